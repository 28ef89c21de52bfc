# A member may be a link: each one is rolled on that table.
kind: group
id: hopefuls
title: Hopefuls
members:
  - number: 1d3+2
    name: "[[npc-adventurers]]"
    level: 1d2
  - 1 mule
---
kind: group
id: chartered-company
title: Chartered Company
members:
  - number: 1d3+2
    name: "[[npc-adventurers]]"
    level: 1d4+3
  - number: 1d2+1
    name: "[[npc-hirelings]]"
---
kind: group
id: sole-survivor
title: Sole Survivor
members:
  - number: 1
    name: "[[npc-adventurers]]"
    one: adventurer
    level: 2d4
  - 1d3+2 riding horses
---
kind: group
id: famous-company
title: Famous Company
members:
  - number: 4
    name: "[[npc-adventurers]]"
    level: 1d4+8
  - number: 1d4+2
    name: "[[npc-hirelings]]"
