id: northern-glacier
title: Northern Glacier
level: CR 1/8–14
die: d%
note: The Long Deposit. Whatever the ice takes, it pays out in a thousand years.
with: [distance, reactions]
entries:
  - name: ice mephits
    number: 2d4
    tallies: { day: 7, night: 7 }
  - name: sealers (tribal warriors)
    one: sealer (tribal warrior)
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: polar bear
    number: 1
    tallies: { day: 6, night: 3 }
  - name: thawed dead (zombies)
    one: thawed corpse (zombie)
    number: 1d6
    tallies: { day: 0, night: 7 }
  - name: winter wolves
    number: 1d4
    tallies: { day: 3, night: 7 }
  - name: white dragon wyrmling
    number: 1
    tallies: { day: 3, night: 1 }
  - name: mammoths
    number: 1d2
    tallies: { day: 3, night: 1 }
  - name: wraith
    number: 1
    tallies: { day: 0, night: 3 }
  - name: "[[giant-collectors]]"
    tallies: { day: 3, night: 4 }
  - name: remorhaz
    number: 1
    tallies: { day: 2, night: 2 }
  - name: adult white dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: ice devil
    number: 1
    tallies: { day: 0, night: 1 }
  - name: a crevasse, bridged with snow
    tallies: { day: 7, night: 6 }
  - name: a ship, deep in the ice
    tallies: { day: 4, night: 2 }
  - name: "[[northern-glacier-locals]]"
    tallies: { day: 4, night: 4 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-glacier-locals
title: Ice Locals
subtable_of: northern-glacier
die: d12
entries:
  - name: loose sled dogs (mastiffs)
    number: 2d4
    tallies: 5
  - name: lost explorers (scouts)
    one: lost explorer (scout)
    number: 1d3
    tallies: 3
  - name: white hermit (mage)
    number: 1
    tallies: 2
  - name: "[[ancient-dragons]]"
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 1
