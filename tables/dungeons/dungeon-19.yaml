title: "Level 19: The Run"
level: CR 6–19
die: d%
note: The Abyss came to make a withdrawal, all at once, and is still in the doorway.
entries:
  - name: vrocks
    number: 1d4+3
    role: raider
    treasure: 30%
    tallies: 9
  - name: hezrous
    number: 1d4+1
    role: raider
    treasure: 30%
    tallies: 8
  - name: glabrezus
    number: 1d4
    role: talker
    treasure: 70% +1
    tallies: 6
  - name: horned devils
    number: 1d3
    role: guard
    treasure: 50%
    tallies: 5
  - name: nalfeshnees
    number: 1d2
    role: hunter
    treasure: 60% +1
    tallies: 5
  - name: iron golems
    number: 1d2
    role: guard
    tallies: 3
  - name: marilith
    number: 1
    role: boss
    treasure: 80% +2
    tallies: 3
  - name: "[[adult-dragons]]"
    role: raider
    treasure: 90% +2
    tallies: 3
  - name: balor
    number: 1
    role: boss
    treasure: 90% +3
    tallies: 2
  - name: the walls begin to scream
    tallies: 5
  - name: Special
    special: true
    tallies: 1
