kind: group
title: Sahuagin Salvors
members:
  - 2d4+1 sahuagin
  - 1d2+1 reef sharks
  - number: 1
    name: sahuagin wreck-warden
    creature: merrow
    level: 1d4+2
    class: { Fighter: 01-55, Cleric: 56-00 }
