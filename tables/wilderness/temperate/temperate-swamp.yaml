id: temperate-swamp
title: Temperate Swamp
level: CR 0–7
die: d%
note: The Slough. Debtors run here, because bailiffs sink.
entries:
  - name: runaways (commoners)
    number: 2d4
    cr: 0
    tallies: { day: 7, night: 3 }
  - name: giant rats
    number: 2d4
    cr: 1/8
    tallies: { day: 5, night: 6 }
  - name: giant frogs
    one: giant frog
    number: 1d4
    cr: 1/4
    tallies: { day: 6, night: 4 }
  - name: lizardfolk
    one: lizardfolk
    number: 1d6
    cr: 1/2
    tallies: { day: 5, night: 3 }
  - name: swarms of centipedes
    one: swarm of centipedes
    number: 1d2
    cr: 1/2
    tallies: { day: 4, night: 2 }
  - name: sunk bailiffs (zombies)
    one: sunk bailiff (zombie)
    number: 1d6
    cr: 1/4
    tallies: { day: 0, night: 6 }
  - name: giant constrictor snake
    number: 1
    cr: 2
    tallies: { day: 3, night: 3 }
  - name: ettercaps
    one: ettercap
    number: 1d2
    cr: 2
    tallies: { day: 2, night: 3 }
  - name: will-o’-wisps
    one: will-o’-wisp
    number: 1d3
    cr: 2
    tallies: { day: 0, night: 5 }
  - name: green hag
    number: 1
    cr: 3
    tallies: { day: 2, night: 3 }
  - name: shambling mound
    number: 1
    cr: 5
    tallies: { day: 2, night: 2 }
  - name: otyugh
    number: 1
    cr: 5
    tallies: { day: 1, night: 1 }
  - name: young black dragon
    number: 1
    cr: 7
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
    cr: 1/8
    tallies: 4
  - name: forger of receipts (spy)
    number: 1
    cr: 1
    tallies: 3
  - name: giant toads
    one: giant toad
    number: 1d3
    cr: 1
    tallies: 2
  - name: the Mayor of Mud (wereboar)
    number: 1
    cr: 4
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
