title: "Level 20: The Bottom Line"
level: CR 10–30
die: d%
note: One vault, one door, and everyone with a prior claim.
entries:
  - name: stone golems
    number: 1d4+1
    role: guard
    tallies: 9
  - name: archmages
    number: 1d3
    role: raider
    treasure: 90% +1
    tallies: 8
  - name: ice devils
    number: 1d3
    role: guard
    treasure: 60% +1
    tallies: 7
  - name: purple worms
    number: 1d2
    role: vermin
    treasure: 40%
    tallies: 6
  - name: planetars
    number: 1d2
    role: guard
    treasure: 50% +1
    tallies: 5
  - name: pit fiend
    number: 1
    role: talker
    treasure: 90% +2
    tallies: 4
  - name: "[[ancient-dragons]]"
    role: boss
    treasure: 100% +3
    tallies: 3
  - name: solar
    number: 1
    role: talker
    treasure: 50% +3
    tallies: 2
  - name: King Aldous (lich)
    number: 1
    role: boss
    treasure: 10%
    pool: 1
    tallies: 2
  - name: the Principal (tarrasque)
    number: 1
    role: boss
    pool: 1
    tallies: 1
  - name: a single penny, on a cushion
    tallies: 2
  - name: Special
    special: true
    tallies: 1
