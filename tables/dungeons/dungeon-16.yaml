title: "Level 16: The Court of Appeal"
level: CR 3–17
die: d%
note: Heaven sent observers. The case is in its sixtieth year.
entries:
  - name: ushers (knights)
    number: 2d4+2
    role: guard
    treasure: 40%
    tallies: 8
  - name: jurors (wraiths)
    number: 1d4+1
    role: lurker
    tallies: 6
  - name: couatls
    number: 1d4
    role: talker
    treasure: 30%
    tallies: 6
  - name: stone golems
    number: 1d3
    role: guard
    tallies: 5
  - name: devas
    number: 1d3
    role: talker
    treasure: 40%
    tallies: 5
  - name: gynosphinxes
    number: 1d2
    role: talker
    treasure: 80% +1
    tallies: 4
  - name: erinyes
    number: 1d2
    role: hunter
    treasure: 60%
    tallies: 4
  - name: counsel (archmage)
    number: 1
    role: talker
    treasure: 90% +1
    tallies: 3
  - name: planetar
    number: 1
    role: guard
    treasure: 50% +2
    tallies: 2
  - name: androsphinx
    number: 1
    role: boss
    treasure: 90% +3
    tallies: 2
  - name: you are called as witnesses
    tallies: 4
  - name: Special
    special: true
    tallies: 1
