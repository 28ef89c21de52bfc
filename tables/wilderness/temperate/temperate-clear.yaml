id: temperate-clear
title: Temperate Clear
level: CR 0–4
die: d%
note: The Home Shires. Hedges, steeples, and a notice nailed to every door.
with: [distance, reactions]
entries:
  - name: farmhands (commoners)
    number: 2d6
    tallies: { day: 9, night: 2 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 6, night: 1 }
  - name: "[[pilgrims]]"
    tallies: { day: 5, night: 0 }
  - name: "[[bailiffs]]"
    tallies: { day: 5, night: 2 }
  - name: watchmen (guards)
    number: 1d4+1
    tallies: { day: 3, night: 5 }
  - name: bandits
    number: 2d4
    tallies: { day: 2, night: 7 }
  - name: giant rats
    number: 2d4
    tallies: { day: 0, night: 6 }
  - name: "[[goblin-raiders]]"
    tallies: { day: 0, night: 5 }
  - name: knight
    number: 1
    tallies: { day: 3, night: 0 }
  - name: ankheg
    number: 1
    tallies: { day: 2, night: 2 }
  - name: wererats
    one: wererat
    number: 1d2
    tallies: { day: 0, night: 3 }
  - name: ghost
    number: 1
    tallies: { day: 0, night: 2 }
  - name: doppelganger
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a wedding, all on credit
    tallies: { day: 5, night: 0 }
  - name: a family flitting by cart
    tallies: { day: 0, night: 6 }
  - name: "[[temperate-clear-locals]]"
    tallies: { day: 8, night: 7 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-clear-locals
title: Shire Locals
subtable_of: temperate-clear
die: d12
entries:
  - name: poachers (scouts)
    one: poacher (scout)
    number: 1d3
    tallies: 3
  - name: ruined squire (noble)
    number: 1
    tallies: 2
  - name: hedge parson (priest)
    number: 1
    tallies: 2
  - name: cockatrices
    number: 1d2
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 4
