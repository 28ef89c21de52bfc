kind: group
title: Drow Factors
members:
  - 2d4 drow
  - 2 giant spiders
  - number: 2
    name: drow partners
    creature: mage
    level: 1d4+5
    class: { Wizard: 01-40, Rogue: 41-70, Cleric: 71-00 }
