kind: group
title: Bailiffs
members:
  - 1d4+1 guards
  - 2 thugs
  - number: 1
    name: writ server
    creature: spy
    level: 1d3
    class: { Rogue: 01-50, Bard: 51-80, Paladin: 81-00 }
