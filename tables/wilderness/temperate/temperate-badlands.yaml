id: temperate-badlands
title: Temperate Badlands
level: CR 0–5
die: d%
note: The Spoil. Three hundred years of mine waste, carved by the rain.
with: [distance, reactions]
entries:
  - name: slag pickers (commoners)
    number: 2d4
    tallies: { day: 7, night: 1 }
  - name: kobolds
    number: 2d6
    tallies: { day: 5, night: 7 }
  - name: "[[deserters]]"
    tallies: { day: 5, night: 3 }
  - name: dust mephits
    number: 1d4
    tallies: { day: 5, night: 2 }
  - name: giant centipedes
    number: 1d6
    tallies: { day: 3, night: 5 }
  - name: coyotes (jackals)
    one: coyote (jackal)
    number: 1d6
    tallies: { day: 0, night: 6 }
  - name: rust monsters
    number: 1d2
    tallies: { day: 4, night: 3 }
  - name: bugbears
    number: 1d4
    tallies: { day: 0, night: 5 }
  - name: cockatrices
    number: 1d3
    tallies: { day: 3, night: 1 }
  - name: ochre jelly
    number: 1
    tallies: { day: 0, night: 3 }
  - name: manticore
    number: 1
    tallies: { day: 2, night: 1 }
  - name: phase spider
    number: 1
    tallies: { day: 0, night: 2 }
  - name: bulette
    number: 1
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
    tallies: 4
  - name: mine swindler (spy)
    number: 1
    tallies: 3
  - name: copper dragon wyrmling
    number: 1
    tallies: 2
  - name: clay golem
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
