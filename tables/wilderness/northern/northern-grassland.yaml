id: northern-grassland
title: Northern Grassland
level: CR 1/8–8
die: d%
note: The Bare Pledge. Tundra, and herds that take three days to pass.
with: [distance, reactions]
entries:
  - name: elk
    number: 4d6
    tallies: { day: 9, night: 4 }
  - name: sledders (tribal warriors)
    number: 2d4
    tallies: { day: 5, night: 2 }
  - name: axe beaks
    number: 1d6
    tallies: { day: 5, night: 0 }
  - name: midges (swarms of insects)
    one: midges (swarm of insects)
    number: 1d3
    tallies: { day: 5, night: 1 }
  - name: wolves
    number: 2d6
    tallies: { day: 3, night: 9 }
  - name: giant owls
    number: 1d2
    tallies: { day: 0, night: 5 }
  - name: worg riders (orcs)
    one: worg rider (orc)
    number: 1d6
    tallies: { day: 2, night: 5 }
  - name: saber-toothed tiger
    number: 1
    tallies: { day: 3, night: 4 }
  - name: woolly rhinos (rhinoceroses)
    one: woolly rhino (rhinoceros)
    number: 1d2
    tallies: { day: 3, night: 2 }
  - name: winter wolves
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: mammoths
    number: 1d4
    tallies: { day: 3, night: 2 }
  - name: frost giant
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a tusk, thawing from a bank
    tallies: { day: 4, night: 0 }
  - name: green fire across the sky
    tallies: { day: 0, night: 5 }
  - name: "[[northern-grassland-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-grassland-locals
title: Tundra Locals
subtable_of: northern-grassland
die: d12
entries:
  - name: ivory hunters (scouts)
    one: ivory hunter (scout)
    number: 1d4
    tallies: 4
  - name: giant elk
    number: 1d2
    tallies: 3
  - name: drum singer (druid)
    number: 1
    tallies: 2
  - name: Grandmother Tusk (mammoth)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
