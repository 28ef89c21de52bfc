id: temperate-badlands
title: Temperate Badlands
level: CR 0–5
die: d%
note: The Spoil. Three hundred years of mine waste, carved by the rain.
entries:
  - name: slag pickers (commoners)
    number: 2d4
    cr: 0
    tallies: { day: 7, night: 1 }
  - name: kobolds
    number: 2d6
    cr: 1/8
    tallies: { day: 5, night: 7 }
  - name: "[[deserters]]"
    tallies: { day: 5, night: 3 }
  - name: dust mephits
    one: dust mephit
    number: 1d4
    cr: 1/2
    tallies: { day: 5, night: 2 }
  - name: giant centipedes
    one: giant centipede
    number: 1d6
    cr: 1/4
    tallies: { day: 3, night: 5 }
  - name: coyotes (jackals)
    one: coyote (jackal)
    number: 1d6
    cr: 0
    tallies: { day: 0, night: 6 }
  - name: rust monsters
    one: rust monster
    number: 1d2
    cr: 1/2
    tallies: { day: 4, night: 3 }
  - name: bugbears
    one: bugbear
    number: 1d4
    cr: 1
    tallies: { day: 0, night: 5 }
  - name: cockatrices
    one: cockatrice
    number: 1d3
    cr: 1/2
    tallies: { day: 3, night: 1 }
  - name: ochre jelly
    number: 1
    cr: 2
    tallies: { day: 0, night: 3 }
  - name: manticore
    number: 1
    cr: 3
    tallies: { day: 2, night: 1 }
  - name: phase spider
    number: 1
    cr: 3
    tallies: { day: 0, night: 2 }
  - name: bulette
    number: 1
    cr: 5
    tallies: { day: 1, night: 1 }
  - name: flash flood down the gully
    tallies: { day: 5, night: 3 }
  - name: a pool of a lovely blue
    tallies: { day: 3, night: 0 }
  - name: "[[temperate-badlands-locals]]"
    tallies: { day: 6, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-badlands-locals
title: Spoil Locals
subtable_of: temperate-badlands
die: d12
entries:
  - name: bone diggers (scouts)
    one: bone digger (scout)
    number: 1d4
    cr: 1/2
    tallies: 4
  - name: mine swindler (spy)
    number: 1
    cr: 1
    tallies: 3
  - name: copper dragon wyrmling
    number: 1
    cr: 1
    tallies: 2
  - name: clay golem
    number: 1
    cr: 9
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
