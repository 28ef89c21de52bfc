id: southern-swamp
title: Southern Swamp
level: CR 0–8
die: d%
note: The Fevers. Mangroves, warm black water, and temples sunk to the eaves.
with: [close-quarters, reactions]
entries:
  - name: giant crabs
    number: 2d4
    tallies: { day: 7, night: 4 }
  - name: crab divers (commoners)
    one: crab diver (commoner)
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: stirges
    number: 2d6
    tallies: { day: 3, night: 7 }
  - name: constrictor snakes
    number: 1d3
    tallies: { day: 5, night: 4 }
  - name: crocodiles
    number: 1d6
    tallies: { day: 5, night: 5 }
  - name: "[[lizardfolk-hunters]]"
    tallies: { day: 4, night: 2 }
  - name: "[[clean-slate-cult]]"
    tallies: { day: 0, night: 5 }
  - name: swarm of poisonous snakes
    number: 1
    tallies: { day: 2, night: 3 }
  - name: tiger
    number: 1
    tallies: { day: 2, night: 4 }
  - name: gibbering mouther
    number: 1
    tallies: { day: 0, night: 3 }
  - name: chuuls
    number: 1d2
    tallies: { day: 2, night: 2 }
  - name: hydra
    number: 1
    tallies: { day: 1, night: 1 }
  - name: spirit naga
    number: 1
    tallies: { day: 0, night: 1 }
  - name: bad water; fever in 1d4 days
    tallies: { day: 6, night: 0 }
  - name: drums, keeping your pace
    tallies: { day: 0, night: 3 }
  - name: "[[southern-swamp-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-swamp-locals
title: Mangrove Locals
subtable_of: southern-swamp
die: d12
entries:
  - name: bark traders (scouts)
    one: bark trader (scout)
    number: 1d4
    tallies: 4
  - name: marooned pirates (bandits)
    one: marooned pirate (bandit)
    number: 1d6
    tallies: 3
  - name: fever nurse (priest)
    number: 1
    tallies: 2
  - name: adult black dragon
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
