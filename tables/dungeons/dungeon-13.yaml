title: "Level 13: Frozen Assets"
level: CR 3–14
die: d%
note: Seized goods, packed in ice. Some were seized while struggling.
entries:
  - name: winter wolves
    number: 1d4+3
    role: hunter
    tallies: 8
  - name: thawed guests (veterans)
    number: 2d4
    role: talker
    treasure: 60%
    tallies: 6
  - name: air elementals
    number: 1d4+1
    role: guard
    tallies: 6
  - name: mammoths
    number: 1d3
    role: lurker
    tallies: 5
  - name: young white dragons
    number: 1d3
    role: raider
    treasure: 70%
    tallies: 5
  - name: "[[giant-collectors]]"
    role: raider
    treasure: 80% +1
    tallies: 6
  - name: remorhazes
    number: 1d2
    role: lurker
    tallies: 4
  - name: adult white dragon
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 3
  - name: ice devil
    number: 1
    role: guard
    treasure: 60% +2
    tallies: 2
  - name: a thaw, and a tapping
    tallies: 4
  - name: Special
    special: true
    tallies: 1
