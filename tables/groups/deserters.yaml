kind: group
title: Deserters
members:
  - 2d4 guards
  - 2 scouts
  - number: 1
    name: elected sergeant
    creature: veteran
    level: 1d3+1
    class: { Fighter: 01-75, Barbarian: 76-00 }
