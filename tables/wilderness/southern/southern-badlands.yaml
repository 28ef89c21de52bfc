id: southern-badlands
title: Southern Badlands
level: CR 0–11
die: d%
note: The Red Ink. Canyons, cut with the tombs of ministers who saw it coming.
with: [distance, reactions]
entries:
  - name: giant lizards
    number: 1d4
    tallies: { day: 7, night: 1 }
  - name: giant vultures
    number: 1d4
    tallies: { day: 6, night: 0 }
  - name: scorpions
    number: 2d4
    tallies: { day: 3, night: 7 }
  - name: "[[gnoll-pack]]"
    tallies: { day: 4, night: 5 }
  - name: canyon raiders (bandits)
    number: 2d4
    tallies: { day: 4, night: 3 }
  - name: harpies
    number: 1d6
    tallies: { day: 4, night: 1 }
  - name: death dogs
    number: 1d3
    tallies: { day: 0, night: 6 }
  - name: ghouls
    number: 1d4+1
    tallies: { day: 0, night: 5 }
  - name: giant scorpion
    number: 1
    tallies: { day: 2, night: 4 }
  - name: mummies
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: medusa
    number: 1
    tallies: { day: 2, night: 1 }
  - name: chimera
    number: 1
    tallies: { day: 2, night: 1 }
  - name: behir
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a dry well, a new rope
    tallies: { day: 6, night: 0 }
  - name: an echo that answers back
    tallies: { day: 2, night: 4 }
  - name: "[[southern-badlands-locals]]"
    tallies: { day: 6, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-badlands-locals
title: Canyon Locals
subtable_of: southern-badlands
die: d12
entries:
  - name: cliff folk (tribal warriors)
    number: 2d4
    tallies: 4
  - name: tomb wardens (guards)
    one: tomb warden (guard)
    number: 1d4
    tallies: 3
  - name: minotaur
    number: 1
    tallies: 2
  - name: the Examiner (androsphinx)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
