id: northern-marsh
title: Northern Marsh
level: CR 0–5
die: d%
note: The Eiders. Ice until midsummer, then mud until the ice.
with: [distance, reactions]
entries:
  - name: fowlers (commoners)
    one: fowler (commoner)
    number: 1d4
    tallies: { day: 8, night: 0 }
  - name: midges (swarms of insects)
    one: midges (swarm of insects)
    number: 1d4
    tallies: { day: 7, night: 4 }
  - name: elk
    number: 1d4
    tallies: { day: 6, night: 3 }
  - name: blood hawks
    number: 1d6
    tallies: { day: 4, night: 0 }
  - name: stirges
    number: 2d4
    tallies: { day: 3, night: 6 }
  - name: mink (giant weasels)
    one: mink (giant weasel)
    number: 1d4
    tallies: { day: 3, night: 5 }
  - name: ice mephits
    number: 1d4
    tallies: { day: 2, night: 5 }
  - name: bog bodies (zombies)
    one: bog body (zombie)
    number: 1d6
    tallies: { day: 0, night: 7 }
  - name: giant boar
    number: 1
    tallies: { day: 2, night: 2 }
  - name: will-o’-wisps
    one: will-o’-wisp
    number: 1d2
    tallies: { day: 0, night: 5 }
  - name: troll
    number: 1
    tallies: { day: 2, night: 3 }
  - name: wraith
    number: 1
    tallies: { day: 0, night: 1 }
  - name: cat ice over deep mud
    tallies: { day: 6, night: 4 }
  - name: "[[northern-marsh-locals]]"
    tallies: { day: 6, night: 4 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-marsh-locals
title: Eider Locals
subtable_of: northern-marsh
die: d12
entries:
  - name: bog-iron rakers (commoners)
    one: bog-iron raker (commoner)
    number: 1d6
    tallies: 4
  - name: outlaws (berserkers)
    one: outlaw (berserker)
    number: 1d4
    tallies: 3
  - name: goose wife (druid)
    number: 1
    tallies: 2
  - name: white dragon wyrmling
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
