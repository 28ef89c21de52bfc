title: The Dunning Barrows
level: CR 1/4–5
die: d12
with: [distance, reactions]
entries:
  - name: swarms of ravens
    number: 1d2
    tallies: { day: 5, night: 0 }
  - name: grave robbers (thugs)
    one: grave robber (thug)
    number: 1d4
    tallies: { day: 4, night: 1 }
  - name: skeletons
    number: 2d4
    tallies: { day: 0, night: 4 }
  - name: shadows
    number: 1d3
    tallies: { day: 0, night: 3 }
  - name: a bill, cut in a standing stone
    tallies: { day: 3, night: 1 }
  - name: "[[barrow-watch]]"
    tallies: { day: 0, night: 2 }
  - name: the First Lender (wraith)
    number: 1
    pool: 1
    tallies: { day: 0, night: 1 }
