title: "Level 9: The Pensions"
level: CR 1–8
die: d%
note: Crown servants were promised an income for life, and dispute the wording.
entries:
  - name: specters
    number: 2d4
    role: hunter
    tallies: 7
  - name: ghasts
    number: 1d4+2
    role: raider
    treasure: 30%
    tallies: 7
  - name: "[[barrow-watch]]"
    role: guard
    treasure: 60%
    tallies: 6
  - name: minotaur skeletons
    number: 1d4+1
    role: guard
    tallies: 5
  - name: mummies
    number: 1d4
    role: guard
    treasure: 70% +1
    tallies: 5
  - name: ghosts
    number: 1d2
    role: talker
    treasure: 40%
    tallies: 4
  - name: wraiths
    number: 1d2
    role: hunter
    treasure: 40%
    tallies: 4
  - name: vampire spawn
    number: 1d2
    role: lurker
    treasure: 70%
    tallies: 3
  - name: flesh golem
    number: 1
    role: guard
    tallies: 2
  - name: night hag
    number: 1
    role: talker
    treasure: 80% +2
    tallies: 2
  - name: spirit naga
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 1
  - name: a retirement party, silent
    tallies: 3
  - name: Special
    special: true
    tallies: 1
