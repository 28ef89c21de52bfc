kind: group
title: Pilgrims of the Jubilee
members:
  - 3d6 commoners
  - 1d3+1 acolytes
  - 1 mule
  - number: 1
    name: preacher
    creature: priest
    level: 1d4
    class: { Cleric: 01-60, Monk: 61-85, Rogue: 86-00 }
