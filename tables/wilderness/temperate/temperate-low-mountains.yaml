id: temperate-low-mountains
title: Temperate Low Mountains
level: CR 0–7
die: d%
note: The Coppers. Mined hollow, and let to whoever would take the holes.
with: [distance, reactions]
entries:
  - name: miners (commoners)
    number: 2d4
    tallies: { day: 7, night: 1 }
  - name: mules
    number: 1d4+1
    tallies: { day: 5, night: 0 }
  - name: "[[kobold-sappers]]"
    tallies: { day: 3, night: 8 }
  - name: black bear
    number: 1
    tallies: { day: 4, night: 2 }
  - name: giant bats
    number: 1d4
    tallies: { day: 0, night: 6 }
  - name: "[[legion-foragers]]"
    tallies: { day: 4, night: 4 }
  - name: giant eagles
    number: 1d3
    tallies: { day: 3, night: 0 }
  - name: harpies
    number: 1d4
    tallies: { day: 3, night: 2 }
  - name: rust monster
    number: 1
    tallies: { day: 2, night: 3 }
  - name: duergar
    number: 1d4+1
    tallies: { day: 0, night: 4 }
  - name: owlbear
    number: 1
    tallies: { day: 2, night: 4 }
  - name: ettin
    number: 1
    tallies: { day: 2, night: 3 }
  - name: young copper dragon
    number: 1
    tallies: { day: 1, night: 0 }
  - name: an unfenced shaft
    tallies: { day: 6, night: 3 }
  - name: a bell rings in a shut mine
    tallies: { day: 0, night: 3 }
  - name: "[[temperate-low-mountains-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-low-mountains-locals
title: Copper Locals
subtable_of: temperate-low-mountains
die: d12
entries:
  - name: claim jumpers (bandits)
    one: claim jumper (bandit)
    number: 1d6
    tallies: 3
  - name: prospectors (scouts)
    one: prospector (scout)
    number: 1d3
    tallies: 3
  - name: dead colliers (zombies)
    one: dead collier (zombie)
    number: 1d4
    tallies: 2
  - name: xorn
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
