id: southern-marsh
title: Southern Marsh
level: CR 0–7
die: d%
note: The Paper Delta. Every promise the Crown made was written on these reeds.
with: [distance, reactions]
entries:
  - name: reed cutters (commoners)
    number: 2d4
    tallies: { day: 8, night: 1 }
  - name: sacred ibises (hawks)
    number: 2d6
    tallies: { day: 6, night: 0 }
  - name: crocodiles
    number: 1d4
    tallies: { day: 6, night: 7 }
  - name: gnats (swarms of insects)
    one: gnats (swarm of insects)
    number: 1d4
    tallies: { day: 2, night: 8 }
  - name: giant poisonous snakes
    number: 1d2
    tallies: { day: 4, night: 3 }
  - name: "[[lizardfolk-hunters]]"
    tallies: { day: 4, night: 3 }
  - name: swarms of quippers
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: hippos (giant boars)
    one: hippo (giant boar)
    number: 1d3
    tallies: { day: 3, night: 5 }
  - name: tomb robbers (bandits)
    number: 2d4
    tallies: { day: 0, night: 5 }
  - name: mummy
    number: 1
    tallies: { day: 0, night: 3 }
  - name: giant crocodile
    number: 1
    tallies: { day: 2, night: 2 }
  - name: young black dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: an island, drifting past
    tallies: { day: 4, night: 0 }
  - name: a funeral barge, uncrewed
    tallies: { day: 0, night: 3 }
  - name: "[[southern-marsh-locals]]"
    tallies: { day: 6, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: southern-marsh-locals
title: Delta Locals
subtable_of: southern-marsh
die: d12
entries:
  - name: paper makers (commoners)
    one: paper maker (commoner)
    number: 1d4
    tallies: 4
  - name: punt pilots (scouts)
    one: punt pilot (scout)
    number: 1d3
    tallies: 3
  - name: crocodile keeper (priest)
    number: 1
    tallies: 2
  - name: water elemental
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
