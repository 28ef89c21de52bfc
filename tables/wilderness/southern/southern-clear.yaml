id: southern-clear
title: Southern Clear
level: CR 0–4
die: d%
note: The Sluices. Canal country, where water is sold by the minute.
with: [distance, reactions]
entries:
  - name: ditch diggers (commoners)
    number: 2d6
    tallies: { day: 9, night: 2 }
  - name: camels
    number: 1d6
    tallies: { day: 6, night: 0 }
  - name: sluice wardens (guards)
    number: 1d4+1
    tallies: { day: 5, night: 4 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 4, night: 2 }
  - name: locusts (swarms of insects)
    one: locusts (swarm of insects)
    number: 1d4
    tallies: { day: 5, night: 1 }
  - name: poisonous snakes
    number: 1d2
    tallies: { day: 3, night: 5 }
  - name: water thieves (bandits)
    one: water thief (bandit)
    number: 1d6
    tallies: { day: 0, night: 8 }
  - name: hyenas
    number: 2d4
    tallies: { day: 0, night: 6 }
  - name: crocodiles
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: "[[clean-slate-cult]]"
    tallies: { day: 0, night: 4 }
  - name: ankhegs
    number: 1d2
    tallies: { day: 2, night: 3 }
  - name: elephant
    number: 1
    tallies: { day: 1, night: 0 }
  - name: weretiger
    number: 1
    tallies: { day: 0, night: 1 }
  - name: a canal bank gives way
    tallies: { day: 4, night: 4 }
  - name: "[[southern-clear-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-clear-locals
title: Sluice Locals
subtable_of: southern-clear
die: d12
entries:
  - name: date sellers (commoners)
    one: date seller (commoner)
    number: 1d4
    tallies: 4
  - name: water judge (noble)
    number: 1
    tallies: 2
  - name: dowser (druid)
    number: 1
    tallies: 2
  - name: the Kind Landlord (rakshasa)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
