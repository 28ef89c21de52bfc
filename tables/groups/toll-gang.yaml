kind: group
title: Toll Gang
members:
  - 2d4 bandits
  - 1 mastiff
  - number: 1
    name: self-appointed collector
    creature: thug
    level: 1d3
    class: { Fighter: 01-45, Rogue: 46-90, Bard: 91-00 }
