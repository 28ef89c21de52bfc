export const TABLES = {
  woods: "title: Woods\ndie: d4\nentries: [2 wolves, 1 bear, fog, 3 goblins]",
  trolls: "title: Trolls\ndie: d4\nentries: [1 troll, 2 trolls, 3 trolls, 4 trolls]",
  marches: `kind: hexcrawl
title: Marches Crawl
areas:
  - { name: Forest, density: x1, table: woods, level: CR 1-3, time: night }
  - { name: Troll Bridge, density: x3, table: trolls, named: true }
  - { name: Town, density: NO }
`,
  "marches-map": `kind: map
title: The Marches
check: marches
key:
  F: Forest
  H: { name: Hills, icon: hills, colour: "#c9b98a", set: { area: Forest, density: x2 } }
  "~": { name: Sea, check: none }
hexes: |
  F F H H
  F F H ~
  F H ~ ~
regions:
  - { name: The Deep Wood, hexes: [0101-0202], set: { density: x2 } }
places:
  "0302": { name: Troll Bridge, note: A toll of one goat., set: { area: Troll Bridge } }
  "0103": { name: Hag's Hut, secret: true, lair: 1 green hag, roams: 2 }
paths:
  - { type: road, through: [0101, 0302, 0401] }
`,
};

/** The example's files, with some changed. */
export function marchesFiles(tables = {}) {
  return Object.fromEntries(Object.entries({ ...TABLES, ...tables }).map(([id, text]) => [`tables/${id}.yaml`, text]));
}

/** A map of forest alone. */
export function forestOf(columns, rows, more = "") {
  return `kind: map\ntitle: Wide Wood\ncheck: marches\nkey: { F: Forest }\nhexes: |\n${`  ${"F ".repeat(columns)}\n`.repeat(rows)}${more}`;
}
