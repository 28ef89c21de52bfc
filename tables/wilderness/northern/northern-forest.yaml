id: northern-forest
title: Northern Forest
level: CR 1/8–9
die: d%
note: Wolfsdue. The pines were pawned by the acre, and the wolves hold the ticket.
with: [close-quarters, reactions]
entries:
  - name: elk
    number: 2d4
    tallies: { day: 7, night: 2 }
  - name: trappers (scouts)
    one: trapper (scout)
    number: 1d3
    tallies: { day: 6, night: 0 }
  - name: wolves
    number: 2d4
    tallies: { day: 4, night: 8 }
  - name: brown bear
    number: 1
    tallies: { day: 4, night: 2 }
  - name: "[[orc-patrol]]"
    tallies: { day: 4, night: 5 }
  - name: giant weasels
    number: 1d3
    tallies: { day: 3, night: 2 }
  - name: giant owls
    number: 1d2
    tallies: { day: 0, night: 5 }
  - name: owlbear
    number: 1
    tallies: { day: 3, night: 4 }
  - name: dryads
    number: 1d2
    tallies: { day: 3, night: 1 }
  - name: dire wolves
    number: 1d4
    tallies: { day: 2, night: 5 }
  - name: "[[moon-hunt]]"
    tallies: { day: 0, night: 3 }
  - name: troll
    number: 1
    tallies: { day: 1, night: 3 }
  - name: treant
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a line of sprung traps
    tallies: { day: 4, night: 0 }
  - name: howling, on three sides
    tallies: { day: 0, night: 3 }
  - name: "[[northern-forest-locals]]"
    tallies: { day: 7, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-forest-locals
title: Wolfsdue Locals
subtable_of: northern-forest
die: d12
entries:
  - name: tar burners (commoners)
    number: 1d4+1
    tallies: 4
  - name: awakened trees
    number: 1d3
    tallies: 2
  - name: giant elk
    number: 1
    tallies: 2
  - name: the Grey Widow (winter wolf)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
