title: "Level 18: The Float"
level: CR 4–23
die: d%
note: A black sea with the treasure fleet still on it, waiting for a wind.
entries:
  - name: chuuls
    number: 2d4+1
    role: guard
    treasure: 40%
    tallies: 8
  - name: giant sharks
    number: 1d4+2
    role: hunter
    tallies: 7
  - name: water elementals
    number: 1d4+2
    role: vermin
    tallies: 6
  - name: hydras
    number: 1d3
    role: hunter
    treasure: 30%
    tallies: 5
  - name: cloakers
    number: 1d4
    role: lurker
    treasure: 30%
    tallies: 5
  - name: aboleths
    number: 1d3
    role: talker
    treasure: 80% +1
    tallies: 5
  - name: storm giants
    number: 1d2
    role: talker
    treasure: 80% +1
    tallies: 3
  - name: adult black dragon
    number: 1
    role: raider
    treasure: 90% +2
    tallies: 3
  - name: dragon turtle
    number: 1
    role: guard
    treasure: 90% +2
    tallies: 2
  - name: kraken
    number: 1
    role: boss
    treasure: 100% +3
    tallies: 1
  - name: a galleon, lamps lit
    tallies: 4
  - name: Special
    special: true
    tallies: 1
