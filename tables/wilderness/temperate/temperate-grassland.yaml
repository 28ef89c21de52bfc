id: temperate-grassland
title: Temperate Grassland
level: CR 0–5
die: d%
note: The Great Fallow. It was all wheat once; the furrows still trip horses.
with: [distance, reactions]
entries:
  - name: wild horses (riding horses)
    number: 3d6
    tallies: { day: 8, night: 3 }
  - name: deer
    number: 2d4
    tallies: { day: 6, night: 2 }
  - name: "[[legion-outriders]]"
    tallies: { day: 5, night: 1 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 4, night: 2 }
  - name: wolves
    number: 2d4
    tallies: { day: 2, night: 7 }
  - name: giant wolf spiders
    number: 1d4
    tallies: { day: 0, night: 6 }
  - name: "[[gnoll-pack]]"
    tallies: { day: 3, night: 6 }
  - name: centaurs
    number: 1d4+1
    tallies: { day: 4, night: 2 }
  - name: old soldiers (skeletons)
    number: 2d4
    tallies: { day: 0, night: 5 }
  - name: ankhegs
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: griffon
    number: 1
    tallies: { day: 2, night: 0 }
  - name: bulette
    number: 1
    tallies: { day: 1, night: 2 }
  - name: gorgon
    number: 1
    tallies: { day: 1, night: 0 }
  - name: grass fire, upwind
    tallies: { day: 4, night: 1 }
  - name: a camp, the pot still warm
    tallies: { day: 0, night: 4 }
  - name: "[[temperate-grassland-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-grassland-locals
title: Fallow Locals
subtable_of: temperate-grassland
die: d12
entries:
  - name: horse catchers (scouts)
    one: horse catcher (scout)
    number: 1d4
    tallies: 3
  - name: squatters (commoners)
    number: 2d4
    tallies: 3
  - name: blink dogs
    number: 1d6
    tallies: 2
  - name: warhorse skeletons
    number: 1d2
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
