id: blank-wanderers
title: Wanderers in the Blank
level: CR 1/4–3
die: d20
with: [surprise, distance, reactions]
entries:
  - name: your own tracks, days old
    tallies: 5
  - name: giant vultures
    number: 1d4
    tallies: 4
  - name: dust mephits
    number: 1d6
    tallies: 3
  - name: map maker (scout)
    number: 1
    tallies: 2
  - name: lost porters (skeletons)
    number: 2d4
    tallies: 2
  - name: a town’s gate, and no town
    tallies: 2
  - name: giant scorpion
    number: 1
    tallies: 1
  - name: hermit (druid)
    number: 1
    tallies: 1
---
id: blank-hard
title: The Blank, Hard
subtable_of: blank-wanderers
level: CR 6–15
die: d6
entries:
  - name: invisible stalker
    number: 1
    tallies: 3
  - name: roc
    number: 1
    tallies: 2
  - name: purple worm
    number: 1
    tallies: 1
