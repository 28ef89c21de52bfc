id: northern-swamp
title: Northern Swamp
level: CR 0–5
die: d%
note: The Black Larches. The trees lean every way, and nothing here rots.
with: [close-quarters, reactions]
entries:
  - name: moose (elk)
    one: moose (elk)
    number: 1d2
    tallies: { day: 7, night: 2 }
  - name: swarms of ravens
    number: 1d2
    tallies: { day: 6, night: 1 }
  - name: amber diggers (commoners)
    one: amber digger (commoner)
    number: 1d4
    tallies: { day: 5, night: 0 }
  - name: leeches (stirges)
    one: leech (stirge)
    number: 1d6
    tallies: { day: 4, night: 5 }
  - name: black bear
    number: 1
    tallies: { day: 4, night: 2 }
  - name: violet fungi
    number: 1d4
    tallies: { day: 3, night: 4 }
  - name: worgs
    number: 1d4
    tallies: { day: 1, night: 6 }
  - name: shadows
    number: 1d4
    tallies: { day: 0, night: 7 }
  - name: gray ooze
    number: 1
    tallies: { day: 2, night: 2 }
  - name: awakened trees
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: wights
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: trolls
    number: 1d2
    tallies: { day: 2, night: 3 }
  - name: "[[hag-partnership]]"
    tallies: { day: 0, night: 1 }
  - name: a face under the peat water
    tallies: { day: 6, night: 0 }
  - name: a hut that was not there
    tallies: { day: 0, night: 4 }
  - name: "[[northern-swamp-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-swamp-locals
title: Larch Locals
subtable_of: northern-swamp
die: d12
entries:
  - name: exiles (tribal warriors)
    one: exile (tribal warrior)
    number: 1d4
    tallies: 4
  - name: leech doctor (acolyte)
    number: 1
    tallies: 3
  - name: ogre zombies
    number: 1d2
    tallies: 2
  - name: Aunt Rime (night hag)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
