id: temperate-forest
title: Temperate Forest
level: CR 0–8
die: d%
note: The King’s Oaks. He sold the timber twice, and the trees have heard.
with: [close-quarters, reactions]
entries:
  - name: deer
    number: 2d4
    tallies: { day: 7, night: 3 }
  - name: woodcutters (commoners)
    one: woodcutter (commoner)
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: boars
    number: 1d4
    tallies: { day: 5, night: 4 }
  - name: "[[toll-gang]]"
    tallies: { day: 4, night: 3 }
  - name: "[[goblin-raiders]]"
    tallies: { day: 2, night: 6 }
  - name: black bear
    number: 1
    tallies: { day: 3, night: 1 }
  - name: sprites
    number: 2d4
    tallies: { day: 2, night: 5 }
  - name: giant spiders
    number: 1d3
    tallies: { day: 0, night: 5 }
  - name: dryad
    number: 1
    tallies: { day: 3, night: 2 }
  - name: bugbears
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: ettercap
    number: 1
    tallies: { day: 2, night: 3 }
  - name: owlbear
    number: 1
    tallies: { day: 2, night: 3 }
  - name: green hag
    number: 1
    tallies: { day: 0, night: 2 }
  - name: unicorn
    number: 1
    tallies: { day: 1, night: 1 }
  - name: young green dragon
    number: 1
    tallies: { day: 1, night: 0 }
  - name: an axe, grown into an oak
    tallies: { day: 4, night: 0 }
  - name: "[[temperate-forest-meetings]]"
    tallies: { day: 7, night: 7 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-forest-meetings
title: Oakwood Locals or NPCs
subtable_of: temperate-forest
die: d%
entries:
  - name: "[[temperate-forest-locals]]"
    roll: 01-50
  - name: "[[npc-parties]]"
    roll: 51-00
---
id: temperate-forest-locals
title: Oakwood Locals
subtable_of: temperate-forest
die: d12
entries:
  - name: colliers (commoners)
    number: 1d4+1
    tallies: 4
  - name: elf wardens (scouts)
    one: elf warden (scout)
    number: 1d4
    tallies: 3
  - name: satyrs
    number: 1d3
    tallies: 2
  - name: pseudodragon
    number: 1
    tallies: 2
  - name: the Plaintiff Oak (treant)
    number: 1
    pool: 1
    tallies: 1
