id: clippings-streets
title: Streets of the Clippings
level: CR 0–3
die: d20
entries:
  - name: beggars (commoners)
    one: beggar (commoner)
    number: 1d4
    cr: 0
    source: SRD
    tallies: 4
  - name: cutpurses (bandits)
    number: 1d4+1
    cr: 1/8
    source: SRD
    tallies: 3
  - name: loan sharks (thugs)
    one: loan shark (thug)
    number: 1d3
    cr: 1/2
    source: SRD
    tallies: 3
  - name: swarms of rats
    one: swarm of rats
    number: 1d2
    cr: 1/4
    source: SRD
    tallies: 2
  - name: "[[bailiffs]]"
    tallies: 2
  - name: slops, from a fourth floor
    tallies: 2
  - name: slumming heir (noble)
    number: 1
    cr: 1/8
    source: SRD
    tallies: 1
  - name: informer (spy)
    number: 1
    cr: 1
    source: SRD
    tallies: 1
  - name: wererats
    one: wererat
    number: 1d2
    cr: 2
    source: SRD
    tallies: 1
  - name: doppelganger
    number: 1
    cr: 3
    source: SRD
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
    cr: 5
    source: SRD
    tallies: 3
  - name: vampire spawn
    one: vampire spawn
    number: 1d2
    cr: 5
    source: SRD
    tallies: 2
  - name: oni
    number: 1
    cr: 7
    source: SRD
    tallies: 2
  - name: assassin
    number: 1
    cr: 8
    source: SRD
    tallies: 1
