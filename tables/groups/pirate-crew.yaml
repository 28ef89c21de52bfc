kind: group
title: Pirate Crew
members:
  - 3d6 bandits
  - 1 bandit captain
  - number: 1
    name: wind whistler
    creature: druid
    level: 1d4+1
    class: { Sorcerer: 01-45, Druid: 46-80, Bard: 81-00 }
