title: "Level 12: The Overdraft"
level: CR 2–15
die: d%
note: Galleries dug in search of more money. A cold wind blows up them.
entries:
  - name: gricks
    number: 2d4+2
    role: vermin
    tallies: 7
  - name: "[[drow-factors]]"
    role: talker
    treasure: 80%
    tallies: 7
  - name: ropers
    number: 1d3
    role: lurker
    treasure: 60%
    tallies: 6
  - name: bulettes
    number: 1d3
    role: hunter
    tallies: 5
  - name: xorn
    number: 1d4
    role: raider
    treasure: 90%
    tallies: 5
  - name: driders
    number: 1d3
    role: hunter
    treasure: 50%
    tallies: 5
  - name: stone giants
    number: 1d3
    role: talker
    treasure: 60%
    tallies: 4
  - name: cloakers
    number: 1d2
    role: lurker
    treasure: 30%
    tallies: 3
  - name: behir
    number: 1
    role: boss
    treasure: 60% +2
    tallies: 2
  - name: purple worm
    number: 1
    role: hunter
    treasure: 50% +3
    tallies: 1
  - name: a pit prop cracks
    tallies: 4
  - name: Special
    special: true
    tallies: 1
