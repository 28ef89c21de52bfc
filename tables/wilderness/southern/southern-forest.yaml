id: southern-forest
title: Southern Forest
level: CR 0–8
die: d%
note: The Increase. It grows by a tenth each year, compounded.
with: [close-quarters, reactions]
entries:
  - name: monkeys (baboons)
    number: 2d6
    tallies: { day: 7, night: 1 }
  - name: hunters (tribal warriors)
    number: 2d4
    tallies: { day: 5, night: 1 }
  - name: flying snakes
    number: 1d4
    tallies: { day: 5, night: 2 }
  - name: ants (swarms of insects)
    one: ants (swarm of insects)
    number: 1d4
    tallies: { day: 4, night: 4 }
  - name: constrictor snake
    number: 1
    tallies: { day: 4, night: 4 }
  - name: giant wasps
    number: 1d4
    tallies: { day: 4, night: 0 }
  - name: apes
    number: 1d6
    tallies: { day: 4, night: 1 }
  - name: giant bats
    number: 1d6
    tallies: { day: 0, night: 7 }
  - name: panther
    number: 1
    tallies: { day: 1, night: 6 }
  - name: giant spiders
    number: 1d4
    tallies: { day: 0, night: 5 }
  - name: tiger
    number: 1
    tallies: { day: 2, night: 4 }
  - name: shambling mound
    number: 1
    tallies: { day: 1, night: 3 }
  - name: giant ape
    number: 1
    tallies: { day: 1, night: 1 }
  - name: tyrannosaurus rex
    number: 1
    tallies: { day: 1, night: 1 }
  - name: the path has grown shut
    tallies: { day: 4, night: 0 }
  - name: rain like a dropped lake
    tallies: { day: 0, night: 4 }
  - name: "[[southern-forest-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-forest-locals
title: Jungle Locals
subtable_of: southern-forest
die: d12
entries:
  - name: pepper pickers (commoners)
    one: pepper picker (commoner)
    number: 1d6
    tallies: 4
  - name: awakened shrubs
    number: 2d4
    tallies: 3
  - name: lost surveyor (scout)
    number: 1
    tallies: 2
  - name: guardian naga
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
