kind: group
title: Hag Partnership
members:
  - 2 green hags
  - 1 night hag
  - 1d4+1 giant toads
