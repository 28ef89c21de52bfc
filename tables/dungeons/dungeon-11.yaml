title: "Level 11: The Escrow"
level: CR 1–10
die: d%
note: A forest, held underground until its owners agree. It has its own sun.
entries:
  - name: awakened trees
    number: 2d4
    cr: 2
    role: guard
    tallies: 7
  - name: phase spiders
    number: 1d4+1
    cr: 3
    role: hunter
    treasure: 30%
    tallies: 7
  - name: dryads
    number: 2d4
    cr: 1
    role: talker
    treasure: 30%
    tallies: 5
  - name: wereboars
    one: wereboar
    number: 1d4
    cr: 4
    role: raider
    treasure: 50%
    tallies: 5
  - name: shambling mounds
    one: shambling mound
    number: 1d3
    cr: 5
    role: lurker
    treasure: 30%
    tallies: 6
  - name: trolls
    one: troll
    number: 1d4
    cr: 5
    role: hunter
    treasure: 40%
    tallies: 4
  - name: "[[hag-partnership]]"
    role: talker
    treasure: 90% +1
    tallies: 4
  - name: treants
    one: treant
    number: 1d2
    cr: 9
    role: guard
    treasure: 40%
    tallies: 3
  - name: young green dragon
    number: 1
    cr: 8
    role: boss
    treasure: 90% +2
    tallies: 2
  - name: guardian naga
    number: 1
    cr: 10
    role: talker
    treasure: 70% +2
    tallies: 2
  - name: autumn, all in a minute
    tallies: 4
  - name: Special
    special: true
    tallies: 1
