id: temperate-hills
title: Temperate Hills
level: CR 0–5
die: d%
note: The Fleece Downs. Good grazing, mortgaged three times over.
with: [distance, reactions]
entries:
  - name: shepherds (commoners)
    one: shepherd (commoner)
    number: 1d3
    tallies: { day: 8, night: 2 }
  - name: drovers (scouts)
    number: 1d4+1
    tallies: { day: 5, night: 0 }
  - name: bandits
    number: 2d4
    tallies: { day: 4, night: 5 }
  - name: boars
    number: 1d4
    tallies: { day: 4, night: 3 }
  - name: "[[bailiffs]]"
    tallies: { day: 3, night: 0 }
  - name: "[[goblin-raiders]]"
    tallies: { day: 0, night: 7 }
  - name: wolves
    number: 1d6
    tallies: { day: 2, night: 6 }
  - name: kobolds
    number: 2d4
    tallies: { day: 0, night: 5 }
  - name: hippogriffs
    number: 1d2
    tallies: { day: 4, night: 0 }
  - name: ogres
    number: 1d2
    tallies: { day: 3, night: 4 }
  - name: manticore
    number: 1
    tallies: { day: 2, night: 0 }
  - name: werewolf
    number: 1
    tallies: { day: 0, night: 3 }
  - name: hill giant
    number: 1
    tallies: { day: 1, night: 2 }
  - name: bulette
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a chalk figure, newly cut
    tallies: { day: 5, night: 0 }
  - name: fiddle music underground
    tallies: { day: 0, night: 5 }
  - name: "[[temperate-hills-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-hills-locals
title: Downs Locals
subtable_of: temperate-hills
die: d12
entries:
  - name: wool runners (bandits)
    number: 2d4
    tallies: 3
  - name: giant badgers
    number: 1d4
    tallies: 2
  - name: blink dogs
    number: 1d4
    tallies: 2
  - name: the Ram of Ewden (gorgon)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 4
