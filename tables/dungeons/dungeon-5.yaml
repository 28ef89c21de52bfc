title: "Level 5: The Pipe Rolls"
level: CR 1/2–6
die: d%
note: Nine miles of shelving, and things that nest in parchment.
entries:
  - name: swarms of insects
    number: 1d4+1
    cr: 1/2
    role: vermin
    tallies: 8
  - name: darkmantles
    number: 1d4+2
    cr: 1/2
    role: lurker
    tallies: 7
  - name: "[[clean-slate-cult]]"
    role: raider
    treasure: 60%
    tallies: 6
  - name: gricks
    one: grick
    number: 1d3
    cr: 2
    role: lurker
    treasure: 30%
    tallies: 6
  - name: ettercaps
    one: ettercap
    number: 1d2
    cr: 2
    role: hunter
    treasure: 40%
    tallies: 4
  - name: rugs of smothering
    one: rug of smothering
    number: 1d2
    cr: 2
    role: guard
    tallies: 4
  - name: quasits
    one: quasit
    number: 1d3
    cr: 1
    role: talker
    treasure: 30%
    tallies: 3
  - name: mimics
    one: mimic
    number: 1d2
    cr: 2
    role: lurker
    treasure: 80% +1
    tallies: 3
  - name: "[[npc-parties]]"
    role: talker
    treasure: 80%
    tallies: 2
  - name: phase spider
    number: 1
    cr: 3
    role: hunter
    treasure: 50%
    tallies: 2
  - name: archivist (mage)
    number: 1
    cr: 6
    role: boss
    treasure: 90% +2
    tallies: 1
  - name: shelves topple, one by one
    tallies: 3
  - name: Special
    special: true
    tallies: 1
