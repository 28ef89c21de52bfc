title: Fields and Lanes
level: CR 0–2
die: d12
with: [distance, reactions]
entries:
  - name: reapers (commoners)
    one: reaper (commoner)
    number: 1d6
    tallies: 3
  - name: strayed bull (boar)
    number: 1
    tallies: 2
  - name: bandits
    number: 1d4
    pool: 60 bandits
    tallies: 2
  - name: "[[rumours|a gossip at a stile]]"
    tallies: 2
  - name: giant rats
    number: 1d3
    tallies: 1
  - name: "[[bailiffs]]"
    tallies: 1
  - name: ankheg
    number: 1
    tallies: 1
