title: "Level 10: The Assay Office"
level: CR 2–10
die: d%
note: Everything here is tested, and little is what it is stamped.
entries:
  - name: mimics
    number: 1d4+2
    role: lurker
    treasure: 80%
    tallies: 7
  - name: doppelgangers
    number: 1d4+1
    role: talker
    treasure: 60%
    tallies: 7
  - name: black puddings
    number: 1d2
    role: vermin
    tallies: 6
  - name: earth elementals
    number: 1d3
    role: guard
    tallies: 5
  - name: invisible stalkers
    number: 1d2
    role: hunter
    tallies: 5
  - name: medusas
    number: 1d2
    role: talker
    treasure: 80% +1
    tallies: 4
  - name: "[[npc-parties]]"
    role: raider
    treasure: 80%
    tallies: 4
  - name: oni
    number: 1
    role: lurker
    treasure: 80% +1
    tallies: 3
  - name: clay golem
    number: 1
    role: guard
    tallies: 2
  - name: "[[young-dragons]]"
    role: boss
    treasure: 90% +2
    tallies: 2
  - name: stone golem
    number: 1
    role: guard
    treasure: 50% +3
    tallies: 1
  - name: the floor is a weighing pan
    tallies: 3
  - name: Special
    special: true
    tallies: 1
