id: temperate-moor
title: Temperate Moor
level: CR 0–6
die: d%
note: Gibbet Heath. The coach road crosses it as quickly as it can.
with: [distance, reactions]
entries:
  - name: tinkers (commoners)
    number: 2d4
    tallies: { day: 7, night: 2 }
  - name: swarms of ravens
    number: 1d2
    tallies: { day: 6, night: 0 }
  - name: adders (poisonous snakes)
    one: adder (poisonous snake)
    number: 1d2
    tallies: { day: 5, night: 1 }
  - name: highwaymen (thugs)
    one: highwayman (thug)
    number: 1d4
    tallies: { day: 4, night: 7 }
  - name: "[[bailiffs]]"
    tallies: { day: 4, night: 1 }
  - name: giant badgers
    number: 1d3
    tallies: { day: 3, night: 5 }
  - name: hanged men (zombies)
    one: hanged man (zombie)
    number: 1d4
    tallies: { day: 0, night: 6 }
  - name: death dogs
    number: 1d2
    tallies: { day: 1, night: 5 }
  - name: hippogriffs
    number: 1d2
    tallies: { day: 3, night: 0 }
  - name: "[[moon-hunt]]"
    tallies: { day: 0, night: 4 }
  - name: ogre
    number: 1
    tallies: { day: 2, night: 2 }
  - name: nightmare
    number: 1
    tallies: { day: 0, night: 2 }
  - name: wyvern
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a gibbet, with a vacancy
    tallies: { day: 6, night: 2 }
  - name: a coach with no horses
    tallies: { day: 0, night: 5 }
  - name: "[[temperate-moor-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-moor-locals
title: Heath Locals
subtable_of: temperate-moor
die: d12
entries:
  - name: broom makers (commoners)
    one: broom maker (commoner)
    number: 1d4
    tallies: 4
  - name: sprites
    number: 2d4
    tallies: 2
  - name: thief taker (veteran)
    number: 1
    tallies: 2
  - name: Polite Tom (wight)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 3
