title: "Level 8: The Menagerie"
level: CR 1/2–8
die: d%
note: Live pledges. The keepers left; the pledges bred.
entries:
  - name: cockatrices
    number: 2d4
    role: vermin
    tallies: 8
  - name: harpies
    number: 1d4+2
    role: raider
    treasure: 40%
    tallies: 6
  - name: owlbears
    number: 1d3
    role: hunter
    tallies: 6
  - name: basilisks
    number: 1d3
    role: lurker
    treasure: 30%
    tallies: 5
  - name: manticores
    number: 1d3
    role: talker
    treasure: 40%
    tallies: 5
  - name: minotaurs
    number: 1d3
    role: guard
    treasure: 50%
    tallies: 4
  - name: gorgon
    number: 1
    role: guard
    tallies: 3
  - name: chimera
    number: 1
    role: hunter
    treasure: 50% +1
    tallies: 3
  - name: unicorn
    number: 1
    role: talker
    tallies: 2
  - name: giant ape
    number: 1
    role: boss
    treasure: 30% +1
    tallies: 2
  - name: hydra
    number: 1
    role: lurker
    treasure: 60% +2
    tallies: 1
  - name: the feeding bell
    tallies: 4
  - name: Special
    special: true
    tallies: 1
