id: northern-low-mountains
title: Northern Low Mountains
level: CR 1/4–7
die: d%
note: The Stoops. The passes open for ten weeks, and everyone wants a toll.
with: [distance, reactions]
entries:
  - name: giant goats
    number: 1d6
    tallies: { day: 7, night: 2 }
  - name: "[[dwarf-assayers]]"
    tallies: { day: 5, night: 0 }
  - name: "[[orc-patrol]]"
    tallies: { day: 5, night: 5 }
  - name: swarms of bats
    number: 1d3
    tallies: { day: 0, night: 6 }
  - name: dire wolves
    number: 1d4
    tallies: { day: 3, night: 7 }
  - name: brown bears
    number: 1d2
    tallies: { day: 4, night: 2 }
  - name: bugbears
    number: 1d4
    tallies: { day: 0, night: 5 }
  - name: griffons
    number: 1d2
    tallies: { day: 4, night: 0 }
  - name: ogres
    number: 1d3
    tallies: { day: 3, night: 4 }
  - name: troll
    number: 1
    tallies: { day: 2, night: 4 }
  - name: stone giant
    number: 1
    tallies: { day: 2, night: 0 }
  - name: "[[giant-collectors]]"
    tallies: { day: 1, night: 2 }
  - name: a rope bridge, one rope short
    tallies: { day: 6, night: 2 }
  - name: hammering, far below
    tallies: { day: 0, night: 4 }
  - name: "[[northern-low-mountains-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-low-mountains-locals
title: Stoop Locals
subtable_of: northern-low-mountains
die: d12
entries:
  - name: pass guides (scouts)
    one: pass guide (scout)
    number: 1d4
    tallies: 4
  - name: toll takers (thugs)
    number: 1d4+1
    tallies: 2
  - name: hospice keeper (priest)
    number: 1
    tallies: 2
  - name: werebear
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
