id: clippings-streets
title: Streets of the Clippings
level: CR 0–3
die: d20
with: [surprise, reactions]
entries:
  - name: beggars (commoners)
    one: beggar (commoner)
    number: 1d4
    tallies: 4
  - name: cutpurses (bandits)
    number: 1d4+1
    tallies: 3
  - name: loan sharks (thugs)
    one: loan shark (thug)
    number: 1d3
    tallies: 3
  - name: swarms of rats
    number: 1d2
    tallies: 2
  - name: "[[bailiffs]]"
    tallies: 2
  - name: slops, from a fourth floor
    tallies: 2
  - name: slumming heir (noble)
    number: 1
    tallies: 1
  - name: informer (spy)
    number: 1
    tallies: 1
  - name: wererats
    one: wererat
    number: 1d2
    tallies: 1
  - name: doppelganger
    number: 1
    tallies: 1
---
id: clippings-hard
title: The Clippings, Hard
subtable_of: clippings-streets
level: CR 5–8
die: d8
entries:
  - name: prizefighter (gladiator)
    number: 1
    tallies: 3
  - name: vampire spawn
    number: 1d2
    tallies: 2
  - name: oni
    number: 1
    tallies: 2
  - name: assassin
    number: 1
    tallies: 1
