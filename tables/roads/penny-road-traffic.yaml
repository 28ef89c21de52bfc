id: penny-road-traffic
title: Penny Road Traffic
level: CR 0–3
die: d20
with: [surprise, distance, reactions]
entries:
  - name: carters (commoners)
    number: 1d4+1
    tallies: 4
  - name: "[[toll-gang]]"
    tallies: 3
  - name: "[[merchant-caravan]]"
    tallies: 3
  - name: "[[pilgrims]]"
    tallies: 2
  - name: wolves
    number: 1d4+1
    tallies: 2
  - name: a milestone, chalked with names
    tallies: 2
  - name: post rider (scout)
    number: 1
    tallies: 1
  - name: "[[goblin-raiders]]"
    tallies: 1
  - name: ogre
    number: 1
    tallies: 1
  - name: knight
    number: 1
    tallies: 1
---
id: penny-road-hard
title: The Penny Road, Hard
subtable_of: penny-road-traffic
level: CR 3–5
die: d6
entries:
  - name: owlbears
    number: 1d2
    tallies: 3
  - name: troll
    number: 1
    tallies: 2
  - name: hill giant
    number: 1
    tallies: 1
