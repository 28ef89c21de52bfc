title: "Level 15: The Liquidation"
level: CR 3–17
die: d%
note: Furnaces, where the regalia go in and ingots come out.
entries:
  - name: hell hounds
    number: 2d4+2
    role: hunter
    tallies: 10
  - name: salamanders
    number: 1d4+2
    role: raider
    treasure: 50%
    tallies: 7
  - name: fire elementals
    number: 1d4+1
    role: vermin
    tallies: 6
  - name: fire giants
    number: 1d3
    role: guard
    treasure: 70%
    tallies: 6
  - name: young red dragons
    number: 1d2
    role: raider
    treasure: 80% +1
    tallies: 4
  - name: efreet
    number: 1d2
    role: talker
    treasure: 80% +1
    tallies: 4
  - name: "[[famous-company]]"
    role: raider
    treasure: 90%
    tallies: 4
  - name: iron golem
    number: 1
    role: guard
    tallies: 2
  - name: adult red dragon
    number: 1
    role: boss
    treasure: 90% +3
    tallies: 1
  - name: a river of silver, rising
    tallies: 5
  - name: Special
    special: true
    tallies: 1
