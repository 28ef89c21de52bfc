# "extra" adds columns of your own.
title: What the Party Is Up To
die: d8
entries:
  - name: setting out
    extra: { Mood: loud, Wants: directions }
    tallies: 2
  - name: limping home
    extra: { Mood: wary, Wants: a healer }
    tallies: 2
  - name: chasing a bounty
    extra: { Mood: brisk, Wants: your names }
    tallies: 1
  - name: dividing the loot
    extra: { Mood: icy, Wants: a referee }
    tallies: 1
  - name: burying a friend
    extra: { Mood: quiet, Wants: a spade }
    tallies: 1
  - name: on your own errand
    extra: { Mood: cordial, Wants: a head start }
    tallies: 1
