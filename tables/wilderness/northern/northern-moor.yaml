id: northern-moor
title: Northern Moor
level: CR 0–5
die: d%
note: The Barrow Rents. The dead lent their grave gold, and it is overdue.
with: [distance, reactions]
entries:
  - name: peat cutters (commoners)
    one: peat cutter (commoner)
    number: 1d4
    tallies: { day: 8, night: 1 }
  - name: ponies
    number: 1d6
    tallies: { day: 6, night: 1 }
  - name: blood hawks
    number: 2d4
    tallies: { day: 5, night: 0 }
  - name: barrow robbers (bandits)
    one: barrow robber (bandit)
    number: 1d6
    tallies: { day: 4, night: 4 }
  - name: "[[goblin-raiders]]"
    tallies: { day: 4, night: 5 }
  - name: skeletons
    number: 2d4
    tallies: { day: 0, night: 8 }
  - name: worgs
    number: 1d4
    tallies: { day: 3, night: 5 }
  - name: specters
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: griffons
    number: 1d2
    tallies: { day: 3, night: 0 }
  - name: "[[barrow-watch]]"
    tallies: { day: 0, night: 4 }
  - name: troll
    number: 1
    tallies: { day: 2, night: 3 }
  - name: wraith
    number: 1
    tallies: { day: 0, night: 1 }
  - name: fog for 1d6 hours
    tallies: { day: 7, night: 4 }
  - name: a barrow door, ajar
    tallies: { day: 1, night: 3 }
  - name: "[[northern-moor-locals]]"
    tallies: { day: 6, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-moor-locals
title: Barrow Locals
subtable_of: northern-moor
die: d12
entries:
  - name: grave tenders (acolytes)
    one: grave tender (acolyte)
    number: 1d3
    tallies: 4
  - name: stone watchers (druids)
    one: stone watcher (druid)
    number: 1d3
    tallies: 2
  - name: harpies
    number: 1d4
    tallies: 2
  - name: the Grey Hound (hell hound)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
