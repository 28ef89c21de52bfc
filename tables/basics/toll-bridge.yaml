title: At the Toll Bridge
level: CR 0–5
die: d20
entries:
  - name: carters (commoners)
    number: 1d4+1
    cr: 0
    tallies: 6
  - name: toll keepers (guards)
    one: toll keeper (guard)
    number: 1d4
    cr: 1/8
    tallies: 5
  - name: "[[pilgrims]]"
    tallies: 4
  - name: a queue, and a quarrel
    tallies: 3
  - name: troll
    number: 1
    cr: 5
    tallies: 1
  - name: Special
    special: true
