title: Southern Ocean
level: CR 0–17
die: d%
note: The Pearl Shallows. The sea folk want every last pearl back.
with: [distance, reactions]
entries:
  - name: pearl divers (commoners)
    number: 2d4
    tallies: { day: 8, night: 1 }
  - name: reef sharks
    number: 1d6
    tallies: { day: 6, night: 4 }
  - name: giant sea horses
    number: 1d4
    tallies: { day: 5, night: 2 }
  - name: merfolk
    number: 2d4
    tallies: { day: 4, night: 3 }
  - name: "[[pirate-crew]]"
    tallies: { day: 5, night: 3 }
  - name: "[[sahuagin-salvors]]"
    tallies: { day: 1, night: 8 }
  - name: giant octopuses
    number: 1d2
    tallies: { day: 0, night: 6 }
  - name: swarm of poisonous snakes
    number: 1
    tallies: { day: 2, night: 3 }
  - name: giant shark
    number: 1
    tallies: { day: 2, night: 4 }
  - name: chuuls
    number: 1d3
    tallies: { day: 0, night: 2 }
  - name: dragon turtle
    number: 1
    tallies: { day: 1, night: 1 }
  - name: dead calm for 1d4 days
    tallies: { day: 6, night: 2 }
  - name: a reef, a fathom down
    tallies: { day: 3, night: 4 }
  - name: the wake burns green
    tallies: { day: 0, night: 3 }
  - name: "[[passing-sails]]"
    tallies: { day: 6, night: 3 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
