id: forfeit-riders
title: Riders on the Forfeit
level: CR 0–1
die: d20
with: [surprise, distance, reactions]
entries:
  - name: "[[legion-outriders]]"
    tallies: 5
  - name: hobgoblins
    number: 1d4+1
    tallies: 4
  - name: tracker dogs (mastiffs)
    one: tracker dog (mastiff)
    number: 1d4
    tallies: 3
  - name: worgs
    number: 1d3
    tallies: 2
  - name: fugitives (commoners)
    number: 2d4
    tallies: 2
  - name: a signal arrow, close by
    tallies: 2
  - name: warhorse
    number: 1
    tallies: 1
  - name: hippogriff
    number: 1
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
    tallies: 3
  - name: manticores
    number: 1d3
    tallies: 2
  - name: wyvern
    number: 1
    tallies: 1
