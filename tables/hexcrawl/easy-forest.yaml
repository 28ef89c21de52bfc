title: The Coppice
level: CR 0–1/2
die: d20
entries:
  - name: deer
    one: deer
    number: 1d6
    cr: 0
    tallies: { day: 5, night: 2 }
  - name: hurdle makers (commoners)
    one: hurdle maker (commoner)
    number: 1d3
    cr: 0
    tallies: { day: 4, night: 0 }
  - name: boars
    one: boar
    number: 1d2
    cr: 1/4
    tallies: { day: 3, night: 3 }
  - name: bandits
    one: bandit
    number: 1d4
    cr: 1/8
    pool: 60 bandits
    tallies: { day: 2, night: 4 }
  - name: wolves
    one: wolf
    number: 1d4
    cr: 1/4
    tallies: { day: 0, night: 4 }
  - name: stirges
    one: stirge
    number: 1d4
    cr: 1/8
    tallies: { day: 0, night: 3 }
  - name: sprites
    one: sprite
    number: 1d4
    cr: 1/4
    tallies: { day: 2, night: 2 }
  - name: black bear
    number: 1
    cr: 1/2
    tallies: { day: 2, night: 1 }
  - name: a snare, and a warning knot
    tallies: { day: 2, night: 1 }
