kind: dungeon
title: The Exchequer
with: [surprise, close-quarters, reactions]
# The table of treasure for each level. The last one serves for all below it.
treasure:
  - petty-cash
  - petty-cash
  - petty-cash
  - petty-cash
  - strongbox
  - strongbox
  - strongbox
  - strongbox
  - strongbox
  - strongbox
  - reserve
levels:
  - dungeon-1
  - dungeon-2
  - dungeon-3
  - dungeon-4
  - dungeon-5
  - dungeon-6
  - dungeon-7
  - dungeon-8
  - dungeon-9
  - dungeon-10
  - dungeon-11
  - dungeon-12
  - dungeon-13
  - dungeon-14
  - dungeon-15
  - dungeon-16
  - dungeon-17
  - dungeon-18
  - dungeon-19
  - dungeon-20
master:
  - { roll: 01-10, shift: -1, times: 3/2 }
  - { roll: 11-70, shift: 0 }
  - { roll: 71-90, shift: +1, times: 2/3 }
  - { roll: 91-00, shift: +2, times: 1/2 }
