id: forfeit-riders
title: Riders on the Forfeit
level: CR 0–1
die: d20
entries:
  - name: "[[legion-outriders]]"
    tallies: 5
  - name: hobgoblins
    number: 1d4+1
    cr: 1/2
    source: SRD
    tallies: 4
  - name: tracker dogs (mastiffs)
    one: tracker dog (mastiff)
    number: 1d4
    cr: 1/8
    source: SRD
    tallies: 3
  - name: worgs
    one: worg
    number: 1d3
    cr: 1/2
    source: SRD
    tallies: 2
  - name: fugitives (commoners)
    number: 2d4
    cr: 0
    source: SRD
    tallies: 2
  - name: a signal arrow, close by
    tallies: 2
  - name: warhorse
    number: 1
    cr: 1/2
    source: SRD
    tallies: 1
  - name: hippogriff
    number: 1
    cr: 1
    source: SRD
    tallies: 1
---
id: forfeit-hard
title: The Forfeit, Hard
subtable_of: forfeit-riders
level: CR 3–6
die: d6
entries:
  - name: lancers (veterans)
    number: 2d4
    cr: 3
    source: SRD
    tallies: 3
  - name: manticores
    one: manticore
    number: 1d3
    cr: 3
    source: SRD
    tallies: 2
  - name: wyvern
    number: 1
    cr: 6
    source: SRD
    tallies: 1
