title: "Level 1: The Queue"
level: CR 0–1
die: d%
note: Benches, railings, and people who have been next for sixty years.
entries:
  - name: giant rats
    number: 2d4
    role: vermin
    tallies: 8
  - name: claimants (commoners)
    number: 2d4
    role: talker
    treasure: 10%
    tallies: 7
  - name: kobolds
    number: 1d4+2
    role: raider
    treasure: 30%
    tallies: 6
  - name: touts (bandits)
    number: 1d4+1
    role: talker
    treasure: 50%
    tallies: 5
  - name: stirges
    number: 1d4
    role: hunter
    tallies: 4
  - name: skeletons
    number: 1d4
    role: guard
    treasure: 20%
    tallies: 4
  - name: goblins
    number: 1d4
    role: raider
    treasure: 40%
    tallies: 4
  - name: red tapeworms
    number: 1d2
    role: guard
    tallies: 3
  - name: gray ooze
    number: 1
    role: lurker
    treasure: 20%
    tallies: 2
  - name: animated armor
    number: 1
    role: guard
    tallies: 2
  - name: ghoul
    number: 1
    role: hunter
    treasure: 50% +1
    tallies: 1
  - name: a voice calls a number
    tallies: 3
  - name: Special
    special: true
    tallies: 1
