title: The Water Meadows
level: CR 0–1/2
die: d8
with: [distance, reactions]
entries:
  - name: osier cutters (commoners)
    one: osier cutter (commoner)
    number: 1d3
    tallies: 2
  - name: giant frogs
    number: 1d3
    tallies: 2
  - name: the footbridge is out
    tallies: 2
  - name: reed stalker
    number: 1
    tallies: 1
  - name: lizardfolk
    number: 1d2
    tallies: 1
