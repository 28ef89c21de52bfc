title: "Level 2: Dead Letters"
level: CR 1/4–2
die: d%
note: Every demand the Crown declined to open, in drifts to the ceiling.
entries:
  - name: swarms of rats
    number: 1d3
    role: vermin
    tallies: 7
  - name: goblins
    number: 1d4+2
    role: raider
    treasure: 40%
    tallies: 6
  - name: giant centipedes
    number: 1d4+1
    role: vermin
    tallies: 6
  - name: sorters (zombies)
    number: 1d4+1
    role: guard
    treasure: 20%
    tallies: 5
  - name: dust mephits
    number: 1d3
    role: lurker
    treasure: 20%
    tallies: 5
  - name: giant spiders
    number: 1d2
    role: lurker
    treasure: 40%
    tallies: 4
  - name: "[[kobold-sappers]]"
    role: raider
    treasure: 50%
    tallies: 4
  - name: letter thief (spy)
    number: 1
    role: talker
    treasure: 80%
    tallies: 3
  - name: specter
    number: 1
    role: hunter
    tallies: 3
  - name: mimic
    number: 1
    role: lurker
    treasure: 80% +1
    tallies: 2
  - name: imp
    number: 1
    role: talker
    treasure: 50% +1
    tallies: 1
  - name: a letter addressed to you
    tallies: 3
  - name: Special
    special: true
    tallies: 1
