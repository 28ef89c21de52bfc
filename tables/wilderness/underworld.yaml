id: underworld
title: The Underworld
level: CR 0–15
die: d%
note: The Underwriting. Day and night are the tides of warm air that its people wake and sleep by.
with: [close-quarters, reactions]
entries:
  - name: giant fire beetles
    number: 2d4
    tallies: { day: 6, night: 2 }
  - name: deep gnomes
    one: deep gnome
    number: 1d6
    tallies: { day: 5, night: 1 }
  - name: shriekers
    number: 1d4
    tallies: { day: 4, night: 4 }
  - name: duergar
    number: 1d4+2
    tallies: { day: 5, night: 2 }
  - name: grimlocks
    number: 2d4
    tallies: { day: 1, night: 5 }
  - name: "[[drow-factors]]"
    tallies: { day: 1, night: 5 }
  - name: pack lizards (giant lizards)
    one: pack lizard (giant lizard)
    number: 1d4
    tallies: { day: 4, night: 0 }
  - name: darkmantles
    number: 1d4
    tallies: { day: 0, night: 5 }
  - name: gricks
    number: 1d3
    tallies: { day: 3, night: 3 }
  - name: gelatinous cube
    number: 1
    tallies: { day: 2, night: 2 }
  - name: black pudding
    number: 1
    tallies: { day: 2, night: 2 }
  - name: roper
    number: 1
    tallies: { day: 2, night: 2 }
  - name: drider
    number: 1
    tallies: { day: 0, night: 2 }
  - name: cloaker
    number: 1
    tallies: { day: 0, night: 2 }
  - name: aboleth
    number: 1
    tallies: { day: 1, night: 1 }
  - name: purple worm
    number: 1
    tallies: { day: 1, night: 1 }
  - name: bad air; the flames turn blue
    tallies: { day: 5, night: 3 }
  - name: "[[underworld-meetings]]"
    tallies: { day: 7, night: 7 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: underworld-meetings
title: Underworld Locals or NPCs
subtable_of: underworld
die: d%
entries:
  - name: "[[underworld-locals]]"
    roll: 01-50
  - name: "[[npc-parties]]"
    roll: 51-00
---
id: underworld-locals
title: Underworld Locals
subtable_of: underworld
die: d12
entries:
  - name: mushroom farmers (kobolds)
    one: mushroom farmer (kobold)
    number: 1d6
    tallies: 4
  - name: escaped clerks (commoners)
    one: escaped clerk (commoner)
    number: 1d4
    tallies: 3
  - name: blind ferryman (grimlock)
    number: 1
    tallies: 2
  - name: xorn
    number: 1
    tallies: 2
  - name: the Underwriter (lich)
    number: 1
    pool: 1
    tallies: 1
