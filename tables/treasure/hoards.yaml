# A group whose members each have a chance is a hoard.
kind: group
id: petty-cash
title: Petty Cash
level: levels 1–4
members:
  - 3d6×10 sp
  - { name: 2d6×10 gp, chance: 50% }
  - { name: "[[stones]]", chance: 30% }
  - { name: "[[pledges]]", chance: 15% }
---
kind: group
id: strongbox
title: Strongbox
level: levels 5–10
members:
  - 4d6×50 gp
  - { name: "1d3x [[stones]]", chance: 60% }
  - { name: "[[pledges]]", chance: 40% }
---
kind: group
id: reserve
title: Reserve
level: level 11 and below
members:
  - 3d6×500 gp
  - { name: "1d4+1x [[stones]]", distinct: true }
  - { name: "1d2x [[pledges]]", chance: 75% }
