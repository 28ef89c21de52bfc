# "pool: 1" gives an entry a tick box: once met, it is rolled again.
title: Guest Stars
die: d12
entries:
  - name: Mistress Dunn (assassin)
    number: 1
    note: Serves writs. Has one for you.
    pool: 1
    tallies: 2
  - name: Sir Perrin Late (knight)
    number: 1
    note: Riding to a war long over.
    pool: 1
    tallies: 2
  - name: Old Tuppence (troll)
    number: 1
    note: Carries his own bridge.
    pool: 1
    tallies: 2
  - name: Wren (commoner)
    number: 1
    note: Aged nine. Heir to all of it.
    pool: 1
    tallies: 2
  - name: Mr Smallprint (imp)
    number: 1
    note: Offers to consolidate.
    pool: 1
    tallies: 2
  - name: the Auditor (deva)
    number: 1
    note: Has found an error, and is afraid.
    pool: 1
    tallies: 1
  - name: an old acquaintance
    note: Whoever the party last wronged.
    special: true
