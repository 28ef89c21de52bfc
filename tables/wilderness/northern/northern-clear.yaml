id: northern-clear
title: Northern Clear
level: CR 0–2
die: d%
note: The Oatlands. Stockaded farms, one bad harvest from empty.
with: [distance, reactions]
entries:
  - name: crofters (commoners)
    number: 2d4
    tallies: { day: 9, night: 1 }
  - name: mastiffs
    number: 1d4
    tallies: { day: 5, night: 2 }
  - name: levy men (guards)
    number: 2d4
    tallies: { day: 5, night: 3 }
  - name: swarms of ravens
    number: 1d2
    tallies: { day: 5, night: 0 }
  - name: "[[bailiffs]]"
    tallies: { day: 4, night: 0 }
  - name: elk
    number: 1d6
    tallies: { day: 3, night: 3 }
  - name: wolves
    number: 2d4
    tallies: { day: 2, night: 9 }
  - name: cattle raiders (bandits)
    number: 2d4
    tallies: { day: 2, night: 6 }
  - name: "[[orc-patrol]]"
    tallies: { day: 0, night: 5 }
  - name: berserkers
    number: 1d4
    tallies: { day: 2, night: 2 }
  - name: ghouls
    number: 1d4
    tallies: { day: 0, night: 4 }
  - name: ogre
    number: 1
    tallies: { day: 1, night: 3 }
  - name: a farm sale, with no bidders
    tallies: { day: 3, night: 0 }
  - name: a barn on fire
    tallies: { day: 0, night: 4 }
  - name: "[[northern-clear-locals]]"
    tallies: { day: 8, night: 7 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-clear-locals
title: Oatland Locals
subtable_of: northern-clear
die: d12
entries:
  - name: fur pedlars (scouts)
    one: fur pedlar (scout)
    number: 1d3
    tallies: 4
  - name: law speaker (noble)
    number: 1
    tallies: 2
  - name: giant weasels
    number: 1d4
    tallies: 2
  - name: Goodman Bruin (werebear)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
