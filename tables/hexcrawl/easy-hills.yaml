title: The Sheepwalks
level: CR 0–1
die: d10
entries:
  - name: shepherds (commoners)
    one: shepherd (commoner)
    number: 1d2
    cr: 0
    tallies: 3
  - name: kobolds
    one: kobold
    number: 1d4
    cr: 1/8
    tallies: 2
  - name: "a view: map the next hexes"
    tallies: 2
  - name: bandits
    one: bandit
    number: 1d2
    cr: 1/8
    pool: 60 bandits
    tallies: 1
  - name: giant goat
    number: 1
    cr: 1/2
    tallies: 1
  - name: giant eagle
    number: 1
    cr: 1
    tallies: 1
