id: southern-low-mountains
title: Southern Low Mountains
level: CR 0–9
die: d%
note: The Cinders. Warm underfoot, even at midnight.
with: [distance, reactions]
entries:
  - name: vultures
    number: 2d4
    tallies: { day: 7, night: 0 }
  - name: sulphur cutters (commoners)
    number: 2d4
    tallies: { day: 5, night: 1 }
  - name: giant lizards
    number: 1d4
    tallies: { day: 5, night: 3 }
  - name: flying snakes
    number: 1d4
    tallies: { day: 4, night: 2 }
  - name: giant fire beetles
    number: 2d4
    tallies: { day: 0, night: 7 }
  - name: steam mephits
    number: 1d4
    tallies: { day: 4, night: 5 }
  - name: magmins
    number: 1d4
    tallies: { day: 2, night: 5 }
  - name: "[[clean-slate-cult]]"
    tallies: { day: 2, night: 5 }
  - name: azers
    number: 1d3
    tallies: { day: 3, night: 3 }
  - name: hell hounds
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: wyvern
    number: 1
    tallies: { day: 3, night: 0 }
  - name: salamander
    number: 1
    tallies: { day: 1, night: 2 }
  - name: fire giant
    number: 1
    tallies: { day: 1, night: 1 }
  - name: ash, falling like snow
    tallies: { day: 6, night: 2 }
  - name: a red seam opens in the path
    tallies: { day: 0, night: 4 }
  - name: "[[southern-low-mountains-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-low-mountains-locals
title: Cinder Locals
subtable_of: southern-low-mountains
die: d12
entries:
  - name: hot-spring monks (acolytes)
    one: hot-spring monk (acolyte)
    number: 1d4
    tallies: 4
  - name: magma mephits
    number: 1d4
    tallies: 3
  - name: glass trader (spy)
    number: 1
    tallies: 2
  - name: red dragon wyrmling
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
