title: Passing Sails
level: CR 0–1/8
die: d12
entries:
  - name: merchant crew (commoners)
    number: 2d6
    tallies: 4
  - name: revenue men (guards)
    number: 2d6
    tallies: 3
  - name: "[[pirate-crew]]"
    tallies: 2
  - name: "[[npc-parties]]"
    tallies: 2
  - name: a ship under seal, no one aboard
    tallies: 1
