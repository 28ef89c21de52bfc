title: "Level 19: The Run"
level: CR 6–19
die: d%
note: The Abyss came to make a withdrawal, all at once, and is still in the doorway.
entries:
  - name: vrocks
    number: 1d4+3
    cr: 6
    role: raider
    treasure: 30%
    tallies: 9
  - name: hezrous
    number: 1d4+1
    cr: 8
    role: raider
    treasure: 30%
    tallies: 8
  - name: glabrezus
    one: glabrezu
    number: 1d4
    cr: 9
    role: talker
    treasure: 70% +1
    tallies: 6
  - name: horned devils
    one: horned devil
    number: 1d3
    cr: 11
    role: guard
    treasure: 50%
    tallies: 5
  - name: nalfeshnees
    one: nalfeshnee
    number: 1d2
    cr: 13
    role: hunter
    treasure: 60% +1
    tallies: 5
  - name: iron golems
    one: iron golem
    number: 1d2
    cr: 16
    role: guard
    tallies: 3
  - name: marilith
    number: 1
    cr: 16
    role: boss
    treasure: 80% +2
    tallies: 3
  - name: "[[adult-dragons]]"
    role: raider
    treasure: 90% +2
    tallies: 3
  - name: balor
    number: 1
    cr: 19
    role: boss
    treasure: 90% +3
    tallies: 2
  - name: the walls begin to scream
    tallies: 5
  - name: Special
    special: true
    tallies: 1
