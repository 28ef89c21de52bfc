title: The Sheepwalks
level: CR 0–1
die: d10
with: [distance, reactions]
entries:
  - name: shepherds (commoners)
    one: shepherd (commoner)
    number: 1d2
    tallies: 3
  - name: kobolds
    number: 1d4
    tallies: 2
  - name: "a view: map the next hexes"
    tallies: 2
  - name: bandits
    number: 1d2
    pool: 60 bandits
    tallies: 1
  - name: giant goat
    number: 1
    tallies: 1
  - name: giant eagle
    number: 1
    tallies: 1
