id: temperate-desert
title: Temperate Desert
level: CR 0–9
die: d%
note: The Salaries. Salt pans, where the army was once paid in kind.
with: [distance, reactions]
entries:
  - name: salt rakers (commoners)
    number: 2d4
    tallies: { day: 8, night: 1 }
  - name: "[[merchant-caravan]]"
    tallies: { day: 6, night: 3 }
  - name: dust mephits
    number: 1d6
    tallies: { day: 6, night: 2 }
  - name: axe beaks
    number: 1d4
    tallies: { day: 4, night: 0 }
  - name: poisonous snakes
    number: 1d2
    tallies: { day: 3, night: 5 }
  - name: giant wolf spiders
    number: 1d4
    tallies: { day: 0, night: 8 }
  - name: "[[deserters]]"
    tallies: { day: 3, night: 4 }
  - name: salted dead (zombies)
    one: salted corpse (zombie)
    number: 1d6
    tallies: { day: 0, night: 6 }
  - name: shadows
    number: 1d3
    tallies: { day: 0, night: 4 }
  - name: basilisk
    number: 1
    tallies: { day: 2, night: 3 }
  - name: air elemental
    number: 1
    tallies: { day: 2, night: 1 }
  - name: young blue dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a mirage of your home town
    tallies: { day: 8, night: 0 }
  - name: the crust breaks over brine
    tallies: { day: 1, night: 6 }
  - name: "[[temperate-desert-locals]]"
    tallies: { day: 5, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-desert-locals
title: Salt Pan Locals
subtable_of: temperate-desert
die: d12
entries:
  - name: sail-cart racers (scouts)
    one: sail-cart racer (scout)
    number: 1d6
    tallies: 4
  - name: pillar saint (priest)
    number: 1
    tallies: 3
  - name: brass dragon wyrmling
    number: 1
    tallies: 2
  - name: the Paymaster (mummy)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
