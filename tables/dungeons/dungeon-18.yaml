title: "Level 18: The Float"
level: CR 4–23
die: d%
note: A black sea with the treasure fleet still on it, waiting for a wind.
entries:
  - name: chuuls
    number: 2d4+1
    cr: 4
    role: guard
    treasure: 40%
    tallies: 8
  - name: giant sharks
    number: 1d4+2
    cr: 5
    role: hunter
    tallies: 7
  - name: water elementals
    number: 1d4+2
    cr: 5
    role: vermin
    tallies: 6
  - name: hydras
    one: hydra
    number: 1d3
    cr: 8
    role: hunter
    treasure: 30%
    tallies: 5
  - name: cloakers
    one: cloaker
    number: 1d4
    cr: 8
    role: lurker
    treasure: 30%
    tallies: 5
  - name: aboleths
    one: aboleth
    number: 1d3
    cr: 10
    role: talker
    treasure: 80% +1
    tallies: 5
  - name: storm giants
    one: storm giant
    number: 1d2
    cr: 13
    role: talker
    treasure: 80% +1
    tallies: 3
  - name: adult black dragon
    number: 1
    cr: 14
    role: raider
    treasure: 90% +2
    tallies: 3
  - name: dragon turtle
    number: 1
    cr: 17
    role: guard
    treasure: 90% +2
    tallies: 2
  - name: kraken
    number: 1
    cr: 23
    role: boss
    treasure: 100% +3
    tallies: 1
  - name: a galleon, lamps lit
    tallies: 4
  - name: Special
    special: true
    tallies: 1
