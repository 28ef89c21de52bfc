title: "Level 10: The Assay Office"
level: CR 2–10
die: d%
note: Everything here is tested, and little is what it is stamped.
entries:
  - name: mimics
    number: 1d4+2
    cr: 2
    role: lurker
    treasure: 80%
    tallies: 7
  - name: doppelgangers
    number: 1d4+1
    cr: 3
    role: talker
    treasure: 60%
    tallies: 7
  - name: black puddings
    one: black pudding
    number: 1d2
    cr: 4
    role: vermin
    tallies: 6
  - name: earth elementals
    one: earth elemental
    number: 1d3
    cr: 5
    role: guard
    tallies: 5
  - name: invisible stalkers
    one: invisible stalker
    number: 1d2
    cr: 6
    role: hunter
    tallies: 5
  - name: medusas
    one: medusa
    number: 1d2
    cr: 6
    role: talker
    treasure: 80% +1
    tallies: 4
  - name: "[[npc-parties]]"
    role: raider
    treasure: 80%
    tallies: 4
  - name: oni
    number: 1
    cr: 7
    role: lurker
    treasure: 80% +1
    tallies: 3
  - name: clay golem
    number: 1
    cr: 9
    role: guard
    tallies: 2
  - name: "[[young-dragons]]"
    role: boss
    treasure: 90% +2
    tallies: 2
  - name: stone golem
    number: 1
    cr: 10
    role: guard
    treasure: 50% +3
    tallies: 1
  - name: the floor is a weighing pan
    tallies: 3
  - name: Special
    special: true
    tallies: 1
