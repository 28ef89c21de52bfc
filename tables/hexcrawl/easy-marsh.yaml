title: The Water Meadows
level: CR 0–1/2
die: d8
entries:
  - name: osier cutters (commoners)
    one: osier cutter (commoner)
    number: 1d3
    cr: 0
    tallies: 2
  - name: giant frogs
    one: giant frog
    number: 1d3
    cr: 1/4
    tallies: 2
  - name: the footbridge is out
    tallies: 2
  - name: swarm of insects
    number: 1
    cr: 1/2
    tallies: 1
  - name: lizardfolk
    one: lizardfolk
    number: 1d2
    cr: 1/2
    tallies: 1
