title: Fields and Lanes
level: CR 0–2
die: d12
entries:
  - name: reapers (commoners)
    one: reaper (commoner)
    number: 1d6
    cr: 0
    tallies: 3
  - name: strayed bull (boar)
    number: 1
    cr: 1/4
    tallies: 2
  - name: bandits
    one: bandit
    number: 1d4
    cr: 1/8
    pool: 60 bandits
    tallies: 2
  - name: "[[rumours|a gossip at a stile]]"
    tallies: 2
  - name: giant rats
    one: giant rat
    number: 1d3
    cr: 1/8
    tallies: 1
  - name: "[[bailiffs]]"
    tallies: 1
  - name: ankheg
    number: 1
    cr: 2
    tallies: 1
