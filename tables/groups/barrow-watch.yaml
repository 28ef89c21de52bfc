kind: group
title: Barrow Watch
members:
  - 1 wight
  - 1 warhorse skeleton
  - 2d4+2 skeletons
