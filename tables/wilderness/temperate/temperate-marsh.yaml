id: temperate-marsh
title: Temperate Marsh
level: CR 0–8
die: d%
note: The Levels. Drained with borrowed money; the sea has repossessed.
with: [distance, reactions]
entries:
  - name: eel catchers (commoners)
    one: eel catcher (commoner)
    number: 1d4
    tallies: { day: 8, night: 1 }
  - name: giant frogs
    number: 1d6
    tallies: { day: 6, night: 6 }
  - name: giant crabs
    number: 1d6
    tallies: { day: 5, night: 2 }
  - name: stirges
    number: 2d4
    tallies: { day: 3, night: 7 }
  - name: "[[lizardfolk-hunters]]"
    tallies: { day: 5, night: 3 }
  - name: smugglers (bandits)
    number: 2d4
    tallies: { day: 0, night: 6 }
  - name: poisonous snakes
    number: 1d3
    tallies: { day: 3, night: 1 }
  - name: giant toads
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: ghouls
    number: 1d4
    tallies: { day: 0, night: 4 }
  - name: will-o’-wisps
    one: will-o’-wisp
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: sea hag
    number: 1
    tallies: { day: 2, night: 2 }
  - name: hydra
    number: 1
    tallies: { day: 1, night: 1 }
  - name: the tide, coming in fast
    tallies: { day: 6, night: 3 }
  - name: a drowned steeple, tolling
    tallies: { day: 2, night: 1 }
  - name: "[[temperate-marsh-locals]]"
    tallies: { day: 5, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-marsh-locals
title: Levels Locals
subtable_of: temperate-marsh
die: d12
entries:
  - name: stilt walkers (scouts)
    one: stilt walker (scout)
    number: 1d3
    tallies: 4
  - name: dyke menders (commoners)
    number: 2d4
    tallies: 2
  - name: merrow
    number: 1d2
    tallies: 2
  - name: the Last Engineer (ghost)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
