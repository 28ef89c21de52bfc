kind: group
title: Gnoll Pack
members:
  - 1d4+2 gnolls
  - 2d4 hyenas
  - number: 1
    name: gnoll matriarch
    creature: berserker
    level: 1d4+1
    class: { Barbarian: 01-50, Ranger: 51-80, Warlock: 81-00 }
