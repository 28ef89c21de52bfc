title: "Level 3: The Tithe Cellars"
level: CR 0–2
die: d%
note: Taxes paid in kind. The cheese has had time to organise.
entries:
  - name: swarms of beetles
    one: swarm of beetles
    number: 1d4
    cr: 1/2
    role: vermin
    tallies: 8
  - name: violet fungi
    number: 1d4+1
    cr: 1/4
    role: lurker
    tallies: 6
  - name: shriekers
    one: shrieker
    number: 1d4
    cr: 0
    role: guard
    tallies: 5
  - name: "[[goblin-raiders]]"
    role: raider
    treasure: 50%
    tallies: 6
  - name: wine thieves (thugs)
    number: 1d4+1
    cr: 1/2
    role: raider
    treasure: 60%
    tallies: 5
  - name: bugbears
    one: bugbear
    number: 1d3
    cr: 1
    role: hunter
    treasure: 50%
    tallies: 4
  - name: wererats
    one: wererat
    number: 1d2
    cr: 2
    role: talker
    treasure: 70%
    tallies: 4
  - name: ochre jelly
    number: 1
    cr: 2
    role: lurker
    tallies: 3
  - name: gelatinous cube
    number: 1
    cr: 2
    role: vermin
    treasure: 70%
    tallies: 3
  - name: ogre
    number: 1
    cr: 2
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
