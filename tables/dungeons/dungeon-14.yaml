title: "Level 14: The Embassy"
level: CR 1–13
die: d%
note: Hell keeps a permanent mission here. The carpets are wonderful.
entries:
  - name: bearded devils
    number: 2d4
    role: guard
    treasure: 20%
    tallies: 9
  - name: clerks (imps)
    number: 3d4
    role: talker
    treasure: 30%
    tallies: 6
  - name: barbed devils
    number: 1d4+1
    role: guard
    treasure: 40%
    tallies: 6
  - name: envoys (incubi)
    one: envoy (incubus)
    number: 1d4
    role: talker
    treasure: 80%
    tallies: 5
  - name: chain devils
    number: 1d3
    role: hunter
    treasure: 40%
    tallies: 5
  - name: bone devils
    number: 1d2
    role: hunter
    treasure: 50%
    tallies: 4
  - name: assassins
    number: 1d2
    role: lurker
    treasure: 70% +1
    tallies: 3
  - name: horned devil
    number: 1
    role: guard
    treasure: 60% +1
    tallies: 3
  - name: erinyes
    number: 1
    role: hunter
    treasure: 70% +1
    tallies: 2
  - name: rakshasa
    number: 1
    role: boss
    treasure: 90% +3
    tallies: 2
  - name: a contract, nearly fair
    tallies: 4
  - name: Special
    special: true
    tallies: 1
