title: Northern Ocean
level: CR 0–23
die: d%
note: The Grey Margin. Cod, fog, and ice the size of parishes.
with: [distance, reactions]
entries:
  - name: whalers (commoners)
    number: 2d6
    tallies: { day: 8, night: 2 }
  - name: killer whales
    number: 1d4
    tallies: { day: 6, night: 4 }
  - name: "[[longship-crew]]"
    tallies: { day: 5, night: 4 }
  - name: skuas (blood hawks)
    one: skua (blood hawk)
    number: 1d6
    tallies: { day: 4, night: 0 }
  - name: merrow
    number: 1d4
    tallies: { day: 3, night: 5 }
  - name: drowned crew (skeletons)
    number: 2d6
    tallies: { day: 0, night: 7 }
  - name: polar bear
    number: 1
    tallies: { day: 3, night: 1 }
  - name: sea hags
    number: 1d2
    tallies: { day: 0, night: 5 }
  - name: giant octopus
    number: 1
    tallies: { day: 2, night: 4 }
  - name: plesiosauruses
    number: 1d2
    tallies: { day: 2, night: 3 }
  - name: storm giant
    number: 1
    tallies: { day: 1, night: 1 }
  - name: kraken
    number: 1
    tallies: { day: 1, night: 1 }
  - name: an iceberg, close aboard
    tallies: { day: 6, night: 6 }
  - name: spray freezes on the rigging
    tallies: { day: 4, night: 3 }
  - name: "[[passing-sails]]"
    tallies: { day: 4, night: 3 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
