kind: group
title: Cult of the Clean Slate
members:
  - 2d4+2 cultists
  - 1 cult fanatic
  - number: 1
    name: burner of books
    creature: cult fanatic
    level: 1d4+1
    class: { Warlock: 01-55, Cleric: 56-85, Sorcerer: 86-00 }
