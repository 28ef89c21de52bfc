kind: group
title: Legion Outriders
members:
  - 4 hobgoblins
  - 5 riding horses
  - number: 1
    name: hobgoblin cornet
    creature: bandit captain
    level: 1d3+1
    class: { Fighter: 01-60, Ranger: 61-00 }
