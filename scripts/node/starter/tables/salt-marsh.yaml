# Give each entry tallies: the more it has, the more often it comes up.
title: Salt Marsh
level: CR 0–2
entries:
  - name: eel catchers
    number: 1d4+1
    tallies: 6
  - name: stirges
    number: 2d4
    tallies: 5
  - name: giant frogs
    one: giant frog
    number: 1d3
    tallies: 4
  - name: "[[reed-raiders]]"
    tallies: 3
  - name: a lantern that nobody carries
    tallies: 1
  - name: Special
    special: true
