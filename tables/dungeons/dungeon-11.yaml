title: "Level 11: The Escrow"
level: CR 1–10
die: d%
note: A forest, held underground until its owners agree. It has its own sun.
entries:
  - name: awakened trees
    number: 2d4
    role: guard
    tallies: 7
  - name: phase spiders
    number: 1d4+1
    role: hunter
    treasure: 30%
    tallies: 7
  - name: dryads
    number: 2d4
    role: talker
    treasure: 30%
    tallies: 5
  - name: wereboars
    one: wereboar
    number: 1d4
    role: raider
    treasure: 50%
    tallies: 5
  - name: shambling mounds
    number: 1d3
    role: lurker
    treasure: 30%
    tallies: 6
  - name: trolls
    number: 1d4
    role: hunter
    treasure: 40%
    tallies: 4
  - name: "[[hag-partnership]]"
    role: talker
    treasure: 90% +1
    tallies: 4
  - name: treants
    number: 1d2
    role: guard
    treasure: 40%
    tallies: 3
  - name: young green dragon
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 2
  - name: guardian naga
    number: 1
    role: talker
    treasure: 70% +2
    tallies: 2
  - name: autumn, all in a minute
    tallies: 4
  - name: Special
    special: true
    tallies: 1
