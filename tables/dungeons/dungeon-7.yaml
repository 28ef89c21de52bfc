title: "Level 7: The Mint"
level: CR 1/2–7
die: d%
note: The presses still run, striking coins from whatever falls in.
entries:
  - name: magmins
    number: 2d4
    role: vermin
    tallies: 8
  - name: rust monsters
    number: 1d4+2
    role: vermin
    tallies: 7
  - name: coiners (duergar)
    number: 2d4
    role: raider
    treasure: 70%
    tallies: 6
  - name: azers
    number: 1d4+1
    role: talker
    treasure: 60%
    tallies: 5
  - name: gargoyles
    number: 1d4
    role: guard
    tallies: 5
  - name: hell hounds
    number: 1d3
    role: hunter
    tallies: 4
  - name: xorn
    number: 1d2
    role: talker
    treasure: 90% +1
    tallies: 3
  - name: fire elemental
    number: 1
    role: guard
    tallies: 3
  - name: salamander
    number: 1
    role: boss
    treasure: 70% +1
    tallies: 2
  - name: "[[dwarf-assayers]]"
    role: talker
    treasure: 80%
    tallies: 2
  - name: shield guardian
    number: 1
    role: guard
    treasure: 50% +2
    tallies: 1
  - name: a spill of hot pennies
    tallies: 3
  - name: Special
    special: true
    tallies: 1
