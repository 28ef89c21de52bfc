id: temperate-swamp
title: Temperate Swamp
level: CR 0–7
die: d%
note: The Slough. Debtors run here, because bailiffs sink.
with: [close-quarters, reactions]
entries:
  - name: runaways (commoners)
    number: 2d4
    tallies: { day: 7, night: 3 }
  - name: giant rats
    number: 2d4
    tallies: { day: 5, night: 6 }
  - name: giant frogs
    number: 1d4
    tallies: { day: 6, night: 4 }
  - name: lizardfolk
    number: 1d6
    tallies: { day: 5, night: 3 }
  - name: swarms of centipedes
    number: 1d2
    tallies: { day: 4, night: 2 }
  - name: sunk bailiffs (zombies)
    one: sunk bailiff (zombie)
    number: 1d6
    tallies: { day: 0, night: 6 }
  - name: giant constrictor snake
    number: 1
    tallies: { day: 3, night: 3 }
  - name: ettercaps
    number: 1d2
    tallies: { day: 2, night: 3 }
  - name: will-o’-wisps
    one: will-o’-wisp
    number: 1d3
    tallies: { day: 0, night: 5 }
  - name: green hag
    number: 1
    tallies: { day: 2, night: 3 }
  - name: shambling mound
    number: 1
    tallies: { day: 2, night: 2 }
  - name: otyugh
    number: 1
    tallies: { day: 1, night: 1 }
  - name: young black dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: quickmud, with a hat on it
    tallies: { day: 5, night: 2 }
  - name: "[[temperate-swamp-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-swamp-locals
title: Slough Locals
subtable_of: temperate-swamp
die: d12
entries:
  - name: free debtors (bandits)
    one: free debtor (bandit)
    number: 1d6
    tallies: 4
  - name: forger of receipts (spy)
    number: 1
    tallies: 3
  - name: giant toads
    number: 1d3
    tallies: 2
  - name: the Mayor of Mud (wereboar)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
