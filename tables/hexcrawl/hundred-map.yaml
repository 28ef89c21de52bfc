kind: map
title: A Survey of the Hundred
note: Drawn for the creditors, who wished to know what they were owed.
check: pennywort-hundred
key:
  f: Farmland
  g: { name: Common, icon: grass, set: { area: Farmland } }
  c: { name: Coppice, set: { area: Easy Forest } }
  W: { name: Old forest, icon: pines, set: { area: Dangerous Forest } }
  h: { name: Hills, set: { area: Easy Hills } }
  M: { name: Crags, set: { area: Dangerous Hills } }
  b: { name: Heath, set: { area: Easy Hills } }
  m: { name: Water meadow, icon: marsh, set: { area: Easy Marsh } }
  S: { name: Mire, set: { area: Dangerous Marsh } }
  o: { name: Lake, check: none }
  "~": { name: Sea, check: pepper-run }
hexes: |
  M M M W W W W W W W W W c h h M
  M M M h W W W W W W W c c h h h
  M M h h c W W W W c c c b b g g
  M M h h c c c W c c g b b b g ~
  M h h h g c c c c f g g b g g ~
  M h h g f f c f f f f g g g ~ ~
  M M h h f f f f f f g g g g ~ ~
  M h h g f f f f f f m g g ~ ~ ~
  h h o o g f f f f m m m g g ~ ~
  h h o g g f f f m m S m m ~ ~ ~
  h h g g c c g g m S S S S ~ ~ ~
  M h h c c c g m m S S S ~ ~ h ~
  M h g g c g g g m m S ~ ~ ~ ~ ~
  h h g f f g g g g m ~ ~ ~ ~ ~ ~
  h g g f f f g g ~ ~ ~ ~ ~ ~ ~ ~
regions:
  - { name: The Wildwood, hexes: [0501-1102, 0603-0903], note: It has been advancing since the wolves foreclosed. }
  - { name: The Crags, hexes: [0101-0204, 0301-0302] }
  - { name: The Sheepwalks, hexes: [0109-0211, 0212-0312] }
  - name: The Long Overdue
    hexes: [1303-1403, 1204-1404, 1305]
    note: The dead walk the whole heath after dark.
    set: { area: Dunning Barrows, density: x1 }
  - { name: The Widow’s Mire, hexes: [1011-1212] }
  - { name: The Sea of Credit, hexes: [1213-1615] }
places:
  "0203": { name: Remittance’s Seat, icon: cave, lair: Big Remittance (hill giant), roams: 1, active: day }
  "0407":
    name: Quittance Keep
    note: Moll Quits and her sixty. Over the wall, use [[inside-the-keep]].
  "0514": { name: Much Pending, icon: village, note: Its charter is expected any day., check: none }
  "0612": { name: The Hollow Oak, secret: true, lair: 2d4 bugbears, roams: 1, active: night, note: Moll’s way out. Her well leads here. }
  "0705": { name: Widdershins Mill, note: The miller is out whenever his dog is in. }
  "0808": { name: Little Owing, icon: town, note: "Beds, credit, and [[rumours|talk]]." }
  "0902": { name: The Green Vault, icon: ruin, secret: true, lair: Verdigris (young green dragon), roams: 2, active: day }
  "1007": { name: Troll Bridge, note: The troll has the paperwork., check: penny-road }
  "1111": { name: The Widow’s Hut, lair: the Widow (green hag), roams: 1, active: night }
  "1304": { name: Dunning Barrows, note: "The king’s first lenders, still waiting.", set: { density: x2 } }
  "1407": { name: Port Promise, note: "Ships leave for [[pepper-run]], owing harbour dues.", check: none }
  "1512": { name: Last Notice Light, note: Lit only for ships that have paid. }
paths:
  - { type: river, name: The Trickle, through: ["0303", "0504", "0805", "1006", "1007", "1108", "1209", "1310"] }
  - { type: river, name: The Drain, through: ["0409", "0510", "0711", "0812", "0913", "1014"] }
  - { type: road, name: The Penny Road, through: ["1407", "1207", "1007", "0808", "0709", "0610", "0511", "0412", "0314", "0115"] }
  - { type: road, through: ["0808", "0807", "0707", "0705"] }
  - { type: trail, through: ["0808", "0607", "0407"] }
  - { type: trail, through: ["0412", "0514"] }
  - { type: trail, through: ["1207", "1304", "1402", "1401"] }
  - { type: trail, through: ["0808", "1009", "1111"] }
  - { type: trail, secret: true, through: ["0407", "0509", "0612"] }
