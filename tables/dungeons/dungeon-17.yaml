title: "Level 17: The Succession"
level: CR 3–21
die: d%
note: Thirty kings lie here, each blaming the next.
entries:
  - name: mummies
    number: 2d4+2
    role: guard
    treasure: 50%
    tallies: 10
  - name: vampire spawn
    number: 1d4+3
    role: hunter
    treasure: 50%
    tallies: 7
  - name: wraiths
    number: 1d4+2
    role: hunter
    treasure: 30%
    tallies: 6
  - name: ghosts
    number: 1d4+1
    role: talker
    treasure: 60%
    tallies: 5
  - name: spirit nagas
    number: 1d3
    role: lurker
    treasure: 70% +1
    tallies: 5
  - name: clay golems
    number: 1d3
    role: guard
    tallies: 4
  - name: vampires
    one: vampire
    number: 1d2
    role: talker
    treasure: 90% +1
    tallies: 4
  - name: mummy lord
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 3
  - name: lich
    number: 1
    role: boss
    treasure: 100% +3
    tallies: 1
  - name: an empty tomb, freshly dusted
    tallies: 4
  - name: Special
    special: true
    tallies: 1
