title: "Level 20: The Bottom Line"
level: CR 10–30
die: d%
note: One vault, one door, and everyone with a prior claim.
entries:
  - name: stone golems
    number: 1d4+1
    cr: 10
    role: guard
    tallies: 9
  - name: archmages
    one: archmage
    number: 1d3
    cr: 12
    role: raider
    treasure: 90% +1
    tallies: 8
  - name: ice devils
    one: ice devil
    number: 1d3
    cr: 14
    role: guard
    treasure: 60% +1
    tallies: 7
  - name: purple worms
    one: purple worm
    number: 1d2
    cr: 15
    role: vermin
    treasure: 40%
    tallies: 6
  - name: planetars
    one: planetar
    number: 1d2
    cr: 16
    role: guard
    treasure: 50% +1
    tallies: 5
  - name: pit fiend
    number: 1
    cr: 20
    role: talker
    treasure: 90% +2
    tallies: 4
  - name: "[[ancient-dragons]]"
    role: boss
    treasure: 100% +3
    tallies: 3
  - name: solar
    number: 1
    cr: 21
    role: talker
    treasure: 50% +3
    tallies: 2
  - name: King Aldous (lich)
    number: 1
    cr: 21
    role: boss
    treasure: 10%
    pool: 1
    tallies: 2
  - name: the Principal (tarrasque)
    number: 1
    cr: 30
    role: boss
    pool: 1
    tallies: 1
  - name: a single penny, on a cushion
    tallies: 2
  - name: Special
    special: true
    tallies: 1
