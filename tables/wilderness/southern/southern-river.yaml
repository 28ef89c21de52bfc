id: southern-river
title: Southern River or Lake
level: CR 0–10
die: d%
note: The Bounty. It floods on the same day each year, the one payment never missed.
with: [distance, reactions]
entries:
  - name: fishers (commoners)
    number: 2d4
    tallies: { day: 8, night: 1 }
  - name: crocodiles
    number: 1d6
    tallies: { day: 6, night: 8 }
  - name: swarms of quippers
    number: 1d3
    tallies: { day: 5, night: 4 }
  - name: canoeists (tribal warriors)
    one: canoeist (tribal warrior)
    number: 1d6
    tallies: { day: 4, night: 1 }
  - name: giant wasps
    number: 1d4
    tallies: { day: 4, night: 0 }
  - name: hippos (giant boars)
    one: hippo (giant boar)
    number: 1d4
    tallies: { day: 3, night: 6 }
  - name: stirges
    number: 2d4
    tallies: { day: 0, night: 7 }
  - name: lizardfolk
    number: 1d6
    tallies: { day: 2, night: 4 }
  - name: giant constrictor snake
    number: 1
    tallies: { day: 2, night: 4 }
  - name: elephants
    number: 1d4
    tallies: { day: 3, night: 1 }
  - name: chuul
    number: 1
    tallies: { day: 0, night: 3 }
  - name: giant crocodile
    number: 1
    tallies: { day: 1, night: 2 }
  - name: aboleth
    number: 1
    tallies: { day: 0, night: 1 }
  - name: a cataract; all must portage
    tallies: { day: 5, night: 2 }
  - name: "[[southern-river-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-river-locals
title: Floodplain Locals
subtable_of: southern-river
die: d12
entries:
  - name: gold panners (commoners)
    one: gold panner (commoner)
    number: 1d6
    tallies: 4
  - name: pleasure boater (noble)
    number: 1
    tallies: 3
  - name: flood reckoner (priest)
    number: 1
    tallies: 2
  - name: young gold dragon
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
