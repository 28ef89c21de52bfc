title: "Level 13: Frozen Assets"
level: CR 3–14
die: d%
note: Seized goods, packed in ice. Some were seized while struggling.
entries:
  - name: winter wolves
    number: 1d4+3
    cr: 3
    role: hunter
    tallies: 8
  - name: thawed guests (veterans)
    number: 2d4
    cr: 3
    role: talker
    treasure: 60%
    tallies: 6
  - name: air elementals
    number: 1d4+1
    cr: 5
    role: guard
    tallies: 6
  - name: mammoths
    one: mammoth
    number: 1d3
    cr: 6
    role: lurker
    tallies: 5
  - name: young white dragons
    one: young white dragon
    number: 1d3
    cr: 6
    role: raider
    treasure: 70%
    tallies: 5
  - name: "[[giant-collectors]]"
    role: raider
    treasure: 80% +1
    tallies: 6
  - name: remorhazes
    one: remorhaz
    number: 1d2
    cr: 11
    role: lurker
    tallies: 4
  - name: adult white dragon
    number: 1
    cr: 13
    role: boss
    treasure: 90% +2
    tallies: 3
  - name: ice devil
    number: 1
    cr: 14
    role: guard
    treasure: 60% +2
    tallies: 2
  - name: a thaw, and a tapping
    tallies: 4
  - name: Special
    special: true
    tallies: 1
