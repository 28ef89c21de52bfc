kind: group
title: Kobold Sappers
members:
  - 2d4+1 kobolds
  - 1 giant weasel
  - number: 1
    name: kobold engineer
    creature: scout
    level: 1d2
    class: { Rogue: 01-65, Sorcerer: 66-00 }
