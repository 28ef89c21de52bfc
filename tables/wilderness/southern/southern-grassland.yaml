id: southern-grassland
title: Southern Grassland
level: CR 0–5
die: d%
note: The Lion’s Share. Gold grass to the horizon, and something lying in it.
with: [distance, reactions]
entries:
  - name: antelope (deer)
    number: 4d6
    tallies: { day: 8, night: 3 }
  - name: herders (tribal warriors)
    number: 2d4
    tallies: { day: 6, night: 1 }
  - name: vultures
    number: 2d6
    tallies: { day: 5, night: 0 }
  - name: axe beaks
    number: 1d6
    tallies: { day: 4, night: 0 }
  - name: hyenas
    number: 2d6
    tallies: { day: 2, night: 9 }
  - name: lions
    number: 1d4+1
    tallies: { day: 3, night: 7 }
  - name: "[[gnoll-pack]]"
    tallies: { day: 2, night: 6 }
  - name: giant hyenas
    number: 1d4
    tallies: { day: 0, night: 5 }
  - name: rhinoceros
    number: 1
    tallies: { day: 4, night: 2 }
  - name: elephants
    number: 1d6
    tallies: { day: 4, night: 3 }
  - name: triceratops
    number: 1d2
    tallies: { day: 2, night: 1 }
  - name: weretiger
    number: 1
    tallies: { day: 0, night: 2 }
  - name: stampede
    tallies: { day: 3, night: 1 }
  - name: every insect falls silent
    tallies: { day: 0, night: 4 }
  - name: "[[southern-grassland-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-grassland-locals
title: Savannah Locals
subtable_of: southern-grassland
die: d12
entries:
  - name: honey hunters (scouts)
    one: honey hunter (scout)
    number: 1d3
    tallies: 4
  - name: baboons
    number: 2d6
    tallies: 3
  - name: rainmaker (druid)
    number: 1
    tallies: 2
  - name: young brass dragon
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
