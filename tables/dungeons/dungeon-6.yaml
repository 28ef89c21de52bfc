title: "Level 6: The Sinking Fund"
level: CR 1/2–7
die: d%
note: Cisterns. The water rises an inch on every quarter day.
entries:
  - name: swarms of quippers
    number: 1d4+1
    role: vermin
    tallies: 7
  - name: sahuagin
    number: 2d4
    role: raider
    treasure: 50%
    tallies: 7
  - name: giant toads
    number: 1d4+1
    role: hunter
    tallies: 6
  - name: merrow
    number: 1d4
    role: raider
    treasure: 50%
    tallies: 5
  - name: gelatinous cubes
    number: 1d2
    role: lurker
    treasure: 70%
    tallies: 4
  - name: sea hags
    number: 1d2
    role: talker
    treasure: 70% +1
    tallies: 4
  - name: chuuls
    number: 1d2
    role: guard
    treasure: 60% +1
    tallies: 4
  - name: otyugh
    number: 1
    role: talker
    treasure: 40%
    tallies: 3
  - name: water elemental
    number: 1
    role: guard
    tallies: 2
  - name: giant crocodile
    number: 1
    role: hunter
    treasure: 20%
    tallies: 2
  - name: young black dragon
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 1
  - name: a sluice opens upstream
    tallies: 4
  - name: Special
    special: true
    tallies: 1
