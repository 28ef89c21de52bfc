id: pepper-run-waters
title: Pepper Run Waters
level: CR 1/8–1
die: d20
entries:
  - name: "[[passing-sails]]"
    tallies: 5
  - name: "[[pirate-crew]]"
    tallies: 4
  - name: a squall; lose half a day
    tallies: 3
  - name: merfolk
    one: merfolk
    number: 1d6
    cr: 1/8
    source: SRD
    tallies: 2
  - name: reef sharks
    one: reef shark
    number: 1d4
    cr: 1/2
    source: SRD
    tallies: 2
  - name: castaway (noble)
    number: 1
    cr: 1/8
    source: SRD
    tallies: 1
  - name: harpies
    one: harpy
    number: 1d4
    cr: 1
    source: SRD
    tallies: 1
  - name: "[[sahuagin-salvors]]"
    tallies: 1
  - name: giant octopus
    number: 1
    cr: 1
    source: SRD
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
    cr: 5
    source: SRD
    tallies: 4
  - name: water elementals
    one: water elemental
    number: 1d2
    cr: 5
    source: SRD
    tallies: 3
  - name: dragon turtle
    number: 1
    cr: 17
    source: SRD
    tallies: 1
