id: northern-hills
title: Northern Hills
level: CR 0–4
die: d%
note: The Knuckles. Every cairn marks the edge of some giant’s claim.
with: [distance, reactions]
entries:
  - name: goats
    number: 2d6
    tallies: { day: 7, night: 1 }
  - name: herders (tribal warriors)
    one: herder (tribal warrior)
    number: 1d4
    tallies: { day: 5, night: 0 }
  - name: blood hawks
    number: 2d4
    tallies: { day: 4, night: 0 }
  - name: wolves
    number: 2d4
    tallies: { day: 4, night: 8 }
  - name: "[[orc-patrol]]"
    tallies: { day: 4, night: 6 }
  - name: worgs
    number: 1d4+1
    tallies: { day: 0, night: 6 }
  - name: brown bear
    number: 1
    tallies: { day: 4, night: 2 }
  - name: berserkers
    number: 1d3
    tallies: { day: 3, night: 2 }
  - name: ogres
    number: 1d2
    tallies: { day: 3, night: 4 }
  - name: saber-toothed tiger
    number: 1
    tallies: { day: 2, night: 3 }
  - name: wights
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: ettin
    number: 1
    tallies: { day: 1, night: 2 }
  - name: sleet, blowing sideways
    tallies: { day: 5, night: 0 }
  - name: beacons, hill after hill
    tallies: { day: 0, night: 5 }
  - name: "[[northern-hills-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-hills-locals
title: Knuckle Locals
subtable_of: northern-hills
die: d12
entries:
  - name: cairn builders (commoners)
    number: 2d4
    tallies: 3
  - name: giant goats
    number: 1d4
    tallies: 3
  - name: rune reader (druid)
    number: 1
    tallies: 2
  - name: Long Gudrun (stone giant)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
