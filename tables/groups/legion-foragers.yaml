kind: group
title: Legion Foragers
members:
  - 2d4 hobgoblins
  - 1d4+1 goblins
  - 2 mules
  - number: 1
    name: hobgoblin quartermaster
    creature: veteran
    level: 1d4+1
    class: { Fighter: 01-50, Rogue: 51-75, Wizard: 76-00 }
