id: temperate-river
title: Temperate River or Lake
level: CR 0–8
die: d%
note: The Current Account, to bargemen. The maps call it the Lend.
with: [distance, reactions]
entries:
  - name: bargees (commoners)
    number: 1d4+1
    tallies: { day: 9, night: 2 }
  - name: excise men (guards)
    number: 1d4+1
    tallies: { day: 6, night: 2 }
  - name: "[[pilgrims]]"
    tallies: { day: 4, night: 0 }
  - name: river pirates (bandits)
    number: 2d4
    tallies: { day: 2, night: 7 }
  - name: giant frogs
    number: 1d4
    tallies: { day: 4, night: 5 }
  - name: swarms of rats
    number: 1d3
    tallies: { day: 0, night: 6 }
  - name: old pike (reef shark)
    number: 1
    tallies: { day: 4, night: 2 }
  - name: merfolk
    number: 1d4
    tallies: { day: 3, night: 2 }
  - name: wererats
    one: wererat
    number: 1d3
    tallies: { day: 0, night: 5 }
  - name: green hag
    number: 1
    tallies: { day: 0, night: 3 }
  - name: troll
    number: 1
    tallies: { day: 2, night: 3 }
  - name: young bronze dragon
    number: 1
    tallies: { day: 1, night: 0 }
  - name: a chain across the river
    tallies: { day: 6, night: 2 }
  - name: candles, floating downstream
    tallies: { day: 0, night: 4 }
  - name: "[[temperate-river-locals]]"
    tallies: { day: 8, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-river-locals
title: Towpath Locals
subtable_of: temperate-river
die: d12
entries:
  - name: ferryman (commoner)
    number: 1
    tallies: 4
  - name: boat gamblers (spies)
    one: boat gambler (spy)
    number: 1d4
    tallies: 2
  - name: towing oxen (draft horses)
    one: towing ox (draft horse)
    number: 1d2
    tallies: 2
  - name: Jenny Weir (sea hag)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
