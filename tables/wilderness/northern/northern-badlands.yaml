id: northern-badlands
title: Northern Badlands
level: CR 0–11
die: d%
note: The Scrapings. Lava and black gravel that even the giants sent back.
with: [distance, reactions]
entries:
  - name: ravens
    number: 1d6
    tallies: { day: 7, night: 0 }
  - name: giant goats
    number: 1d4
    tallies: { day: 6, night: 2 }
  - name: steam mephits
    number: 1d4
    tallies: { day: 5, night: 5 }
  - name: orcs
    number: 2d4
    tallies: { day: 4, night: 6 }
  - name: outcasts (berserkers)
    one: outcast (berserker)
    number: 1d3
    tallies: { day: 4, night: 2 }
  - name: duergar
    number: 1d4+1
    tallies: { day: 0, night: 7 }
  - name: dire wolves
    number: 1d3
    tallies: { day: 2, night: 6 }
  - name: gargoyles
    number: 1d2
    tallies: { day: 3, night: 3 }
  - name: minotaur skeletons
    number: 1d2
    tallies: { day: 0, night: 4 }
  - name: basilisk
    number: 1
    tallies: { day: 2, night: 1 }
  - name: ettin
    number: 1
    tallies: { day: 2, night: 3 }
  - name: earth elemental
    number: 1
    tallies: { day: 1, night: 1 }
  - name: remorhaz
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a geyser, nearly due
    tallies: { day: 7, night: 3 }
  - name: "[[northern-badlands-locals]]"
    tallies: { day: 5, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: northern-badlands-locals
title: Scrapings Locals
subtable_of: northern-badlands
die: d12
entries:
  - name: flint knappers (commoners)
    one: flint knapper (commoner)
    number: 1d4
    tallies: 4
  - name: "[[dwarf-assayers]]"
    tallies: 3
  - name: sleeping boulder (troll)
    number: 1
    tallies: 2
  - name: young red dragon
    number: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2
