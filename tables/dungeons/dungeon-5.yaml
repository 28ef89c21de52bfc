title: "Level 5: The Pipe Rolls"
level: CR 1/2–6
die: d%
note: Nine miles of shelving, and things that nest in parchment.
entries:
  - name: swarms of insects
    number: 1d4+1
    role: vermin
    tallies: 8
  - name: darkmantles
    number: 1d4+2
    role: lurker
    tallies: 7
  - name: "[[clean-slate-cult]]"
    role: raider
    treasure: 60%
    tallies: 6
  - name: gricks
    number: 1d3
    role: lurker
    treasure: 30%
    tallies: 6
  - name: ettercaps
    number: 1d2
    role: hunter
    treasure: 40%
    tallies: 4
  - name: rugs of smothering
    number: 1d2
    role: guard
    tallies: 4
  - name: quasits
    number: 1d3
    role: talker
    treasure: 30%
    tallies: 3
  - name: mimics
    number: 1d2
    role: lurker
    treasure: 80% +1
    tallies: 3
  - name: "[[npc-parties]]"
    role: talker
    treasure: 80%
    tallies: 2
  - name: phase spider
    number: 1
    role: hunter
    treasure: 50%
    tallies: 2
  - name: archivist (mage)
    number: 1
    role: boss
    treasure: 90% +2
    tallies: 1
  - name: shelves topple, one by one
    tallies: 3
  - name: Special
    special: true
    tallies: 1
