kind: group
title: Reed Raiders
members:
  - 1d4+2 lizardfolk
  - 1 tame crocodile
