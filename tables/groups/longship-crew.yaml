kind: group
title: Longship Crew
members:
  - 2d6+6 tribal warriors
  - 1d2+1 berserkers
  - number: 1
    name: ship’s chief
    creature: gladiator
    level: 1d4+3
    class: { Barbarian: 01-55, Fighter: 56-85, Bard: 86-00 }
