kind: group
title: Dwarf Assayers
members:
  - 1d4+2 dwarves (guards)
  - 1d3+1 ponies
  - number: 2
    name: dwarf valuers
    creature: priest
    level: 1d4+1
    class: { Cleric: 01-40, Fighter: 41-75, Wizard: 76-00 }
