kind: group
title: Orc Patrol
members:
  - 1d4+2 orcs
  - number: 2
    name: orc trackers
    creature: scout
    level: 1d2
    class: { Ranger: 01-70, Rogue: 71-00 }
  - number: 1
    name: orc captain
    creature: berserker
    level: 1d4+1
    class: { Barbarian: 01-45, Fighter: 46-80, Druid: 81-00 }
