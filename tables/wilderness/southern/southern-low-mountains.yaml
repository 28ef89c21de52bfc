id: southern-low-mountains
title: Southern Low Mountains
level: CR 0–9
die: d%
note: The Cinders. Warm underfoot, even at midnight.
entries:
  - name: vultures
    number: 2d4
    cr: 0
    tallies: { day: 7, night: 0 }
  - name: sulphur cutters (commoners)
    number: 2d4
    cr: 0
    tallies: { day: 5, night: 1 }
  - name: giant lizards
    one: giant lizard
    number: 1d4
    cr: 1/4
    tallies: { day: 5, night: 3 }
  - name: flying snakes
    one: flying snake
    number: 1d4
    cr: 1/8
    tallies: { day: 4, night: 2 }
  - name: giant fire beetles
    number: 2d4
    cr: 0
    tallies: { day: 0, night: 7 }
  - name: steam mephits
    one: steam mephit
    number: 1d4
    cr: 1/4
    tallies: { day: 4, night: 5 }
  - name: magmins
    one: magmin
    number: 1d4
    cr: 1/2
    tallies: { day: 2, night: 5 }
  - name: "[[clean-slate-cult]]"
    tallies: { day: 2, night: 5 }
  - name: azers
    one: azer
    number: 1d3
    cr: 2
    tallies: { day: 3, night: 3 }
  - name: hell hounds
    one: hell hound
    number: 1d3
    cr: 3
    tallies: { day: 0, night: 4 }
  - name: wyvern
    number: 1
    cr: 6
    tallies: { day: 3, night: 0 }
  - name: salamander
    number: 1
    cr: 5
    tallies: { day: 1, night: 2 }
  - name: fire giant
    number: 1
    cr: 9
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
    cr: 1/4
    tallies: 4
  - name: magma mephits
    one: magma mephit
    number: 1d4
    cr: 1/2
    tallies: 3
  - name: glass trader (spy)
    number: 1
    cr: 1
    tallies: 2
  - name: red dragon wyrmling
    number: 1
    cr: 4
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
