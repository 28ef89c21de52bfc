id: southern-clear
title: Southern Clear
level: CR 0–4
die: d%
note: The Sluices. Canal country, where water is sold by the minute.
entries:
  - name: ditch diggers (commoners)
    number: 2d6
    cr: 0
    tallies: { day: 9, night: 2 }
  - name: camels
    one: camel
    number: 1d6
    cr: 1/8
    tallies: { day: 6, night: 0 }
  - name: sluice wardens (guards)
    number: 1d4+1
    cr: 1/8
    tallies: { day: 5, night: 4 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 4, night: 2 }
  - name: locusts (swarms of insects)
    one: locusts (swarm of insects)
    number: 1d4
    cr: 1/2
    tallies: { day: 5, night: 1 }
  - name: poisonous snakes
    one: poisonous snake
    number: 1d2
    cr: 1/8
    tallies: { day: 3, night: 5 }
  - name: water thieves (bandits)
    one: water thief (bandit)
    number: 1d6
    cr: 1/8
    tallies: { day: 0, night: 8 }
  - name: hyenas
    number: 2d4
    cr: 0
    tallies: { day: 0, night: 6 }
  - name: crocodiles
    one: crocodile
    number: 1d2
    cr: 1/2
    tallies: { day: 3, night: 3 }
  - name: "[[clean-slate-cult]]"
    tallies: { day: 0, night: 4 }
  - name: ankhegs
    one: ankheg
    number: 1d2
    cr: 2
    tallies: { day: 2, night: 3 }
  - name: elephant
    number: 1
    cr: 4
    tallies: { day: 1, night: 0 }
  - name: weretiger
    number: 1
    cr: 4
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
    cr: 0
    tallies: 4
  - name: water judge (noble)
    number: 1
    cr: 1/8
    tallies: 2
  - name: dowser (druid)
    number: 1
    cr: 2
    tallies: 2
  - name: the Kind Landlord (rakshasa)
    number: 1
    cr: 13
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
