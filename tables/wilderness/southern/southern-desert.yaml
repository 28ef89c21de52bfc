id: southern-desert
title: Southern Desert
level: CR 0–16
die: d%
note: The Remainder. Sensible things, merchants included, move only by night.
with: [distance, reactions]
entries:
  - name: camels
    number: 1d6
    tallies: { day: 7, night: 2 }
  - name: vultures
    number: 2d4
    tallies: { day: 7, night: 0 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 1, night: 8 }
  - name: jackals
    number: 2d4
    tallies: { day: 0, night: 7 }
  - name: nomads (tribal warriors)
    number: 2d4
    tallies: { day: 4, night: 6 }
  - name: dust mephits
    number: 1d4
    tallies: { day: 5, night: 1 }
  - name: scarabs (swarms of beetles)
    one: scarabs (swarm of beetles)
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: giant scorpions
    number: 1d2
    tallies: { day: 2, night: 5 }
  - name: mummies
    number: 1d3
    tallies: { day: 0, night: 3 }
  - name: lamia
    number: 1
    tallies: { day: 2, night: 2 }
  - name: fire elemental
    number: 1
    tallies: { day: 3, night: 0 }
  - name: efreeti
    number: 1
    tallies: { day: 1, night: 1 }
  - name: purple worm
    number: 1
    tallies: { day: 1, night: 1 }
  - name: adult blue dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: sandstorm for 1d6 hours
    tallies: { day: 6, night: 2 }
  - name: a street, bared by the wind
    tallies: { day: 4, night: 1 }
  - name: "[[southern-desert-locals]]"
    tallies: { day: 5, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-desert-locals
title: Dune Locals
subtable_of: southern-desert
die: d12
entries:
  - name: well keepers (guards)
    one: well keeper (guard)
    number: 1d4
    tallies: 4
  - name: star guides (scouts)
    one: star guide (scout)
    number: 1d3
    tallies: 3
  - name: gynosphinx
    number: 1
    tallies: 2
  - name: djinni
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
