kind: group
title: Goblin Raiders
members:
  - 2d4 goblins
  - 1 worg
  - number: 1
    name: goblin boss
    creature: bugbear
    level: 1d3
    class: { Rogue: 01-55, Fighter: 56-85, Sorcerer: 86-00 }
