id: northern-river
title: Northern River or Lake
level: CR 0–5
die: d%
note: The Slow Return. A road in winter, a river in summer, and neither in spring.
with: [distance, reactions]
entries:
  - name: log drivers (commoners)
    number: 2d4
    tallies: { day: 8, night: 1 }
  - name: fur traders (scouts)
    one: fur trader (scout)
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: brown bears
    number: 1d2
    tallies: { day: 5, night: 2 }
  - name: otters (giant weasels)
    one: otter (giant weasel)
    number: 1d4
    tallies: { day: 5, night: 4 }
  - name: "[[longship-crew]]"
    tallies: { day: 3, night: 5 }
  - name: wolves
    number: 2d4
    tallies: { day: 0, night: 8 }
  - name: ice mephits
    number: 1d4
    tallies: { day: 2, night: 5 }
  - name: merrow
    number: 1d3
    tallies: { day: 2, night: 5 }
  - name: drowned fiddler (ghost)
    number: 1
    tallies: { day: 0, night: 4 }
  - name: troll
    number: 1
    tallies: { day: 2, night: 3 }
  - name: plesiosaurus
    number: 1
    tallies: { day: 1, night: 2 }
  - name: a log jam, starting to shift
    tallies: { day: 6, night: 3 }
  - name: rapids round the next bend
    tallies: { day: 3, night: 2 }
  - name: "[[northern-river-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-river-locals
title: North Bank Locals
subtable_of: northern-river
die: d12
entries:
  - name: salmon netters (commoners)
    one: salmon netter (commoner)
    number: 1d6
    tallies: 4
  - name: portage gang (thugs)
    one: porter (thug)
    number: 1d4
    tallies: 3
  - name: swan maiden (dryad)
    number: 1
    tallies: 2
  - name: Old Thaw (water elemental)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
