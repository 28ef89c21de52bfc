id: southern-hills
title: Southern Hills
level: CR 0–6
die: d%
note: The Terraces. Nobody has picked the olives since the tax outgrew the crop.
with: [distance, reactions]
entries:
  - name: baboons
    number: 3d4
    tallies: { day: 7, night: 2 }
  - name: gleaners (commoners)
    number: 2d4
    tallies: { day: 6, night: 0 }
  - name: jackals
    number: 2d4
    tallies: { day: 2, night: 7 }
  - name: poisonous snakes
    number: 1d3
    tallies: { day: 5, night: 2 }
  - name: "[[gnoll-pack]]"
    tallies: { day: 3, night: 6 }
  - name: cockatrices
    number: 1d3
    tallies: { day: 4, night: 0 }
  - name: satyrs
    number: 1d3
    tallies: { day: 2, night: 5 }
  - name: lions
    number: 1d4
    tallies: { day: 3, night: 6 }
  - name: harpies
    number: 1d4
    tallies: { day: 3, night: 0 }
  - name: giant hyenas
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: basilisk
    number: 1
    tallies: { day: 2, night: 1 }
  - name: lamia
    number: 1
    tallies: { day: 0, night: 3 }
  - name: chimera
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a statue, caught mid-stride
    tallies: { day: 4, night: 0 }
  - name: lamps in an empty villa
    tallies: { day: 0, night: 5 }
  - name: "[[southern-hills-locals]]"
    tallies: { day: 7, night: 7 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-hills-locals
title: Terrace Locals
subtable_of: southern-hills
die: d12
entries:
  - name: beekeepers (commoners)
    one: beekeeper (commoner)
    number: 1d4
    tallies: 4
  - name: swarms of wasps
    number: 1d3
    tallies: 2
  - name: centaurs
    number: 1d4
    tallies: 2
  - name: the Sculptress (medusa)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
