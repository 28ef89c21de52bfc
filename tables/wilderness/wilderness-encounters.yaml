kind: wilderness
title: Wilderness Encounters
chance:
  Settled: { normal: 12%, cautious: 6%, hiding: 3% }
  Wild: { normal: 8%, cautious: 4%, hiding: 2% }
  Desolate: { normal: 4%, cautious: 2%, hiding: 1% }
regions:
  - { terrain: hills, climate: northern, table: northern-hills }
  - { terrain: hills, climate: temperate, table: temperate-hills }
  - { terrain: hills, climate: southern, table: southern-hills }
  - { terrain: low mountains, climate: northern, table: northern-low-mountains }
  - { terrain: low mountains, climate: temperate, table: temperate-low-mountains }
  - { terrain: low mountains, climate: southern, table: southern-low-mountains }
  - { terrain: high mountains, climate: northern, table: northern-high-mountains }
  - { terrain: high mountains, climate: temperate, table: temperate-high-mountains }
  - { terrain: high mountains, climate: southern, table: southern-high-mountains }
  - { terrain: clear, climate: northern, table: northern-clear }
  - { terrain: clear, climate: temperate, table: temperate-clear }
  - { terrain: clear, climate: southern, table: southern-clear }
  - { terrain: grassland, climate: northern, table: northern-grassland }
  - { terrain: grassland, climate: temperate, table: temperate-grassland }
  - { terrain: grassland, climate: southern, table: southern-grassland }
  - { terrain: forest, climate: northern, table: northern-forest }
  - { terrain: forest, climate: temperate, table: temperate-forest }
  - { terrain: forest, climate: southern, table: southern-forest }
  - { terrain: marsh, climate: northern, table: northern-marsh }
  - { terrain: marsh, climate: temperate, table: temperate-marsh }
  - { terrain: marsh, climate: southern, table: southern-marsh }
  - { terrain: swamp, climate: northern, table: northern-swamp }
  - { terrain: swamp, climate: temperate, table: temperate-swamp }
  - { terrain: swamp, climate: southern, table: southern-swamp }
  - { terrain: moor, climate: northern, table: northern-moor }
  - { terrain: moor, climate: temperate, table: temperate-moor }
  - { terrain: badlands, climate: northern, table: northern-badlands }
  - { terrain: badlands, climate: temperate, table: temperate-badlands }
  - { terrain: badlands, climate: southern, table: southern-badlands }
  - { terrain: glacier, climate: northern, table: northern-glacier }
  - { terrain: glacier, climate: temperate, table: temperate-glacier }
  - { terrain: desert, climate: temperate, table: temperate-desert }
  - { terrain: desert, climate: southern, table: southern-desert }
  - { terrain: river or lake, climate: northern, table: northern-river }
  - { terrain: river or lake, climate: temperate, table: temperate-river }
  - { terrain: river or lake, climate: southern, table: southern-river }
  - { terrain: ocean, climate: northern, table: northern-ocean }
  - { terrain: ocean, climate: temperate, table: temperate-ocean }
  - { terrain: ocean, climate: southern, table: southern-ocean }
  - { terrain: underworld, table: underworld }
