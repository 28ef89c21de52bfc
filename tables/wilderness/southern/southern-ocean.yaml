title: Southern Ocean
level: CR 0–17
die: d%
note: The Pearl Shallows. The sea folk want every last pearl back.
entries:
  - name: pearl divers (commoners)
    number: 2d4
    cr: 0
    tallies: { day: 8, night: 1 }
  - name: reef sharks
    one: reef shark
    number: 1d6
    cr: 1/2
    tallies: { day: 6, night: 4 }
  - name: giant sea horses
    one: giant sea horse
    number: 1d4
    cr: 1/2
    tallies: { day: 5, night: 2 }
  - name: merfolk
    number: 2d4
    cr: 1/8
    tallies: { day: 4, night: 3 }
  - name: "[[pirate-crew]]"
    tallies: { day: 5, night: 3 }
  - name: "[[sahuagin-salvors]]"
    tallies: { day: 1, night: 8 }
  - name: giant octopuses
    one: giant octopus
    number: 1d2
    cr: 1
    tallies: { day: 0, night: 6 }
  - name: swarm of poisonous snakes
    number: 1
    cr: 2
    tallies: { day: 2, night: 3 }
  - name: giant shark
    number: 1
    cr: 5
    tallies: { day: 2, night: 4 }
  - name: chuuls
    one: chuul
    number: 1d3
    cr: 4
    tallies: { day: 0, night: 2 }
  - name: dragon turtle
    number: 1
    cr: 17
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
