kind: group
title: Giant Collectors
members:
  - 2 frost giants
  - 1d2+1 ogres
  - 1 winter wolf
  - number: 1
    name: human interpreter
    creature: noble
    level: 1d4
    class: { Bard: 01-70, Wizard: 71-00 }
