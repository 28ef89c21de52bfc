title: "Level 12: The Overdraft"
level: CR 2–15
die: d%
note: Galleries dug in search of more money. A cold wind blows up them.
entries:
  - name: gricks
    number: 2d4+2
    cr: 2
    role: vermin
    tallies: 7
  - name: "[[drow-factors]]"
    role: talker
    treasure: 80%
    tallies: 7
  - name: ropers
    one: roper
    number: 1d3
    cr: 5
    role: lurker
    treasure: 60%
    tallies: 6
  - name: bulettes
    one: bulette
    number: 1d3
    cr: 5
    role: hunter
    tallies: 5
  - name: xorn
    one: xorn
    number: 1d4
    cr: 5
    role: raider
    treasure: 90%
    tallies: 5
  - name: driders
    one: drider
    number: 1d3
    cr: 6
    role: hunter
    treasure: 50%
    tallies: 5
  - name: stone giants
    one: stone giant
    number: 1d3
    cr: 7
    role: talker
    treasure: 60%
    tallies: 4
  - name: cloakers
    one: cloaker
    number: 1d2
    cr: 8
    role: lurker
    treasure: 30%
    tallies: 3
  - name: behir
    number: 1
    cr: 11
    role: boss
    treasure: 60% +2
    tallies: 2
  - name: purple worm
    number: 1
    cr: 15
    role: hunter
    treasure: 50% +3
    tallies: 1
  - name: a pit prop cracks
    tallies: 4
  - name: Special
    special: true
    tallies: 1
