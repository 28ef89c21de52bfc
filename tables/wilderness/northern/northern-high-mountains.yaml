id: northern-high-mountains
title: Northern High Mountains
level: CR 1/4–11
die: d%
note: The Sureties. The giants took them as security, and have moved in.
with: [distance, reactions]
entries:
  - name: giant goats
    number: 1d4
    tallies: { day: 8, night: 3 }
  - name: ice mephits
    number: 1d6
    tallies: { day: 5, night: 6 }
  - name: giant eagles
    number: 1d2
    tallies: { day: 5, night: 0 }
  - name: frozen climbers (zombies)
    one: frozen climber (zombie)
    number: 1d4
    tallies: { day: 0, night: 6 }
  - name: saber-toothed tigers
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: winter wolves
    number: 1d3
    tallies: { day: 3, night: 8 }
  - name: "[[giant-collectors]]"
    tallies: { day: 3, night: 4 }
  - name: air elemental
    number: 1
    tallies: { day: 0, night: 3 }
  - name: young white dragon
    number: 1
    tallies: { day: 2, night: 2 }
  - name: cloud giant
    number: 1
    tallies: { day: 2, night: 0 }
  - name: roc
    number: 1
    tallies: { day: 1, night: 0 }
  - name: avalanche
    tallies: { day: 7, night: 4 }
  - name: whiteout for 1d4 hours
    tallies: { day: 5, night: 6 }
  - name: "[[northern-high-mountains-locals]]"
    tallies: { day: 5, night: 4 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-high-mountains-locals
title: Surety Locals
subtable_of: northern-high-mountains
die: d12
entries:
  - name: runaway thralls (commoners)
    one: runaway thrall (commoner)
    number: 1d4
    tallies: 4
  - name: giants’ porters (ogres)
    one: giants’ porter (ogre)
    number: 1d3
    tallies: 3
  - name: anchorite (priest)
    number: 1
    tallies: 2
  - name: adult silver dragon
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
