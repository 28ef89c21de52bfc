title: At the Toll Bridge
level: CR 0–5
die: d20
with: [distance, reactions]
entries:
  - name: carters (commoners)
    number: 1d4+1
    tallies: 6
  - name: toll keepers (guards)
    one: toll keeper (guard)
    number: 1d4
    tallies: 5
  - name: "[[pilgrims]]"
    tallies: 4
  - name: a queue, and a quarrel
    tallies: 3
  - name: troll
    number: 1
    tallies: 1
  - name: Special
    special: true
