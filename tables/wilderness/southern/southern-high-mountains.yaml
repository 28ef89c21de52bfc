id: southern-high-mountains
title: Southern High Mountains
level: CR 1/8–11
die: d%
note: The Sun’s Stair. Eleven thousand steps, and a shrine on every hundredth.
with: [distance, reactions]
entries:
  - name: stair sweepers (acolytes)
    number: 2d4
    tallies: { day: 7, night: 1 }
  - name: giant vultures
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: apes
    number: 1d6
    tallies: { day: 5, night: 2 }
  - name: blood hawks
    number: 1d6
    tallies: { day: 5, night: 0 }
  - name: panther
    number: 1
    tallies: { day: 1, night: 7 }
  - name: giant bats
    number: 1d6
    tallies: { day: 0, night: 7 }
  - name: shrine dead (skeletons)
    number: 2d4
    tallies: { day: 0, night: 6 }
  - name: gargoyles
    number: 1d3
    tallies: { day: 3, night: 4 }
  - name: mummy
    number: 1
    tallies: { day: 0, night: 4 }
  - name: air elemental
    number: 1
    tallies: { day: 3, night: 2 }
  - name: wyvern
    number: 1
    tallies: { day: 2, night: 1 }
  - name: roc
    number: 1
    tallies: { day: 2, night: 0 }
  - name: gynosphinx
    number: 1
    tallies: { day: 1, night: 1 }
  - name: thin air; rest or sicken
    tallies: { day: 8, night: 4 }
  - name: one star too many
    tallies: { day: 0, night: 5 }
  - name: "[[southern-high-mountains-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-high-mountains-locals
title: Stair Locals
subtable_of: southern-high-mountains
die: d12
entries:
  - name: chair bearers (commoners)
    one: chair bearer (commoner)
    number: 1d4
    tallies: 4
  - name: runners (tribal warriors)
    one: runner (tribal warrior)
    number: 1d3
    tallies: 3
  - name: oracle (priest)
    number: 1
    tallies: 2
  - name: couatl
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
