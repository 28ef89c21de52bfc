title: "Level 4: The Debtors’ Ward"
level: CR 1/8–4
die: d%
note: The doors were never locked. Leaving simply incurred a fee.
entries:
  - name: skeletons
    number: 2d4+2
    role: guard
    treasure: 10%
    tallies: 9
  - name: lifers (bandits)
    number: 2d4
    role: talker
    treasure: 20%
    tallies: 7
  - name: shadows
    number: 1d4+1
    role: lurker
    tallies: 6
  - name: ghouls
    number: 1d4+1
    role: hunter
    treasure: 30%
    tallies: 5
  - name: animated armors
    number: 1d3
    role: guard
    tallies: 4
  - name: "[[bailiffs]]"
    role: raider
    treasure: 60%
    tallies: 4
  - name: ghasts
    number: 1d2
    role: hunter
    treasure: 50%
    tallies: 3
  - name: gibbering mouther
    number: 1
    role: lurker
    treasure: 30%
    tallies: 3
  - name: turnkey (wight)
    number: 1
    role: boss
    treasure: 80% +1
    tallies: 2
  - name: doppelganger
    number: 1
    role: talker
    treasure: 70% +1
    tallies: 2
  - name: ghost
    number: 1
    role: talker
    treasure: 50% +2
    tallies: 1
  - name: tally marks, still appearing
    tallies: 3
  - name: Special
    special: true
    tallies: 1
