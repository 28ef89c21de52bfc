title: "Level 3: The Tithe Cellars"
level: CR 0–2
die: d%
note: Taxes paid in kind. The cheese has had time to organise.
entries:
  - name: swarms of beetles
    number: 1d4
    role: vermin
    tallies: 8
  - name: violet fungi
    number: 1d4+1
    role: lurker
    tallies: 6
  - name: shriekers
    number: 1d4
    role: guard
    tallies: 5
  - name: "[[goblin-raiders]]"
    role: raider
    treasure: 50%
    tallies: 6
  - name: wine thieves (thugs)
    number: 1d4+1
    role: raider
    treasure: 60%
    tallies: 5
  - name: bugbears
    number: 1d3
    role: hunter
    treasure: 50%
    tallies: 4
  - name: wererats
    one: wererat
    number: 1d2
    role: talker
    treasure: 70%
    tallies: 4
  - name: ochre jelly
    number: 1
    role: lurker
    tallies: 3
  - name: gelatinous cube
    number: 1
    role: vermin
    treasure: 70%
    tallies: 3
  - name: ogre
    number: 1
    role: talker
    treasure: 50% +1
    tallies: 2
  - name: "[[wyrmlings]]"
    role: boss
    treasure: 80% +2
    tallies: 1
  - name: a vat bursts
    tallies: 2
  - name: Special
    special: true
    tallies: 1
