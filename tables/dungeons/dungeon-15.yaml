title: "Level 15: The Liquidation"
level: CR 3–17
die: d%
note: Furnaces, where the regalia go in and ingots come out.
entries:
  - name: hell hounds
    number: 2d4+2
    cr: 3
    role: hunter
    tallies: 10
  - name: salamanders
    number: 1d4+2
    cr: 5
    role: raider
    treasure: 50%
    tallies: 7
  - name: fire elementals
    number: 1d4+1
    cr: 5
    role: vermin
    tallies: 6
  - name: fire giants
    one: fire giant
    number: 1d3
    cr: 9
    role: guard
    treasure: 70%
    tallies: 6
  - name: young red dragons
    one: young red dragon
    number: 1d2
    cr: 10
    role: raider
    treasure: 80% +1
    tallies: 4
  - name: efreet
    one: efreeti
    number: 1d2
    cr: 11
    role: talker
    treasure: 80% +1
    tallies: 4
  - name: "[[famous-company]]"
    role: raider
    treasure: 90%
    tallies: 4
  - name: iron golem
    number: 1
    cr: 16
    role: guard
    tallies: 2
  - name: adult red dragon
    number: 1
    cr: 17
    role: boss
    treasure: 90% +3
    tallies: 1
  - name: a river of silver, rising
    tallies: 5
  - name: Special
    special: true
    tallies: 1
