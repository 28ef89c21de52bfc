id: pepper-run-waters
title: Pepper Run Waters
level: CR 1/8–1
die: d20
with: [surprise, distance, reactions]
entries:
  - name: "[[passing-sails]]"
    tallies: 5
  - name: "[[pirate-crew]]"
    tallies: 4
  - name: a squall; lose half a day
    tallies: 3
  - name: merfolk
    number: 1d6
    tallies: 2
  - name: reef sharks
    number: 1d4
    tallies: 2
  - name: castaway (noble)
    number: 1
    tallies: 1
  - name: harpies
    number: 1d4
    tallies: 1
  - name: "[[sahuagin-salvors]]"
    tallies: 1
  - name: giant octopus
    number: 1
    tallies: 1
---
id: pepper-run-hard
title: The Pepper Run, Hard
subtable_of: pepper-run-waters
level: CR 5–17
die: d8
entries:
  - name: giant shark
    number: 1
    tallies: 4
  - name: water elementals
    number: 1d2
    tallies: 3
  - name: dragon turtle
    number: 1
    tallies: 1
