title: The Coppice
level: CR 0–1/2
die: d20
with: [close-quarters, reactions]
entries:
  - name: deer
    number: 1d6
    tallies: { day: 5, night: 2 }
  - name: hurdle makers (commoners)
    one: hurdle maker (commoner)
    number: 1d3
    tallies: { day: 4, night: 0 }
  - name: boars
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: bandits
    number: 1d4
    pool: 60 bandits
    tallies: { day: 2, night: 4 }
  - name: wolves
    number: 1d4
    tallies: { day: 0, night: 4 }
  - name: stirges
    number: 1d4
    tallies: { day: 0, night: 3 }
  - name: sprites
    number: 1d4
    tallies: { day: 2, night: 2 }
  - name: black bear
    number: 1
    tallies: { day: 2, night: 1 }
  - name: a snare, and a warning knot
    tallies: { day: 2, night: 1 }
