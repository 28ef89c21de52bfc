kind: group
title: Merchant Caravan
members:
  - 1 noble
  - 2d4 commoners
  - 1d4+2 guards
  - 2d6 mules
  - number: 1
    name: caravan master
    creature: veteran
    level: 1d4+1
    class: { Fighter: 01-55, Ranger: 56-85, Wizard: 86-00 }
