kind: group
title: Moon Hunt
members:
  - 2 werewolves
  - 1 dire wolf
  - 1d4+2 wolves
