const chartPage = (title) => `
  - title: ${title}
    rows:
      flat: [{ name: ${title} deer, tallies: 3 }, { name: ${title} wolves, tallies: 2 }]
      any: [{ name: ${title} pedlars, tallies: 1 }]`;

/** A small book with one definition of each kind. */
export const BOOK = {
  "content/booklet.yaml": "title: The Fens\nsubtitle: A wet book\n",
  "content/01-welcome.md": "# Welcome\n\nStart on [[marsh]].\n\n![[weather]]\n\n![[omens]]\n",
  "tables/marsh.yaml": `title: Salt Marsh
level: CR 1–3
die: d%
entries:
  - { name: stirges, number: 2d4, roll: { day: 01-50, night: 01-10 } }
  - { name: "[[patrol]]", roll: { day: 51-75, night: 11-20 } }
  - { name: "[[locals]]", roll: { day: 76-99, night: 21-99 } }
  - { name: The Heron King, roll: { day: "00", night: "00" } }
`,
  "tables/locals.yaml": "title: Locals\ndie: d4\nentries:\n  - 1d6 eel catchers: 3\n  - Éowyn the hermit: 1\n",
  "tables/patrol.yaml": "kind: group\ntitle: Orc Patrol\nmembers:\n  - 1d4+4 orcs\n  - 1d2 wolves\n",
  "tables/weather.yaml": "title: Weather\ndie: 2d6\nentries:\n  - 2-6: Rain\n  - 7: Fog\n  - 8-12: Sun\n",
  "tables/omens.yaml": "title: Omens\ndie: d66\nentries:\n  - 11-36: Crows\n  - 41-66: Comets\n",
  "tables/camp.yaml": `title: Bandit Camp
die: d4
entries:
  - { name: bandits, number: 1d6, pool: 8 bandits, tallies: 2 }
  - { name: The chief, pool: 1, tallies: 1 }
  - { name: A cold fire, tallies: 1 }
`,
  "tables/lair.yaml": `title: Lair
die: d4
entries:
  - { name: "[[patrol]]", pool: 1, tallies: 1 }
  - { name: rats, number: 1d4, pool: 10, tallies: 2 }
  - { name: Old Mother Grey (wolf), pool: 1, tallies: 1 }
`,
  "tables/road.yaml": "kind: frequency\ntitle: Old Road\nevery: 1 hour\nnormal: locals\nhard: marsh\n",
  "tables/hexes.yaml": `kind: hexcrawl
title: Hexes
areas:
  - { name: Town, density: "NO" }
  - { name: Fen, density: x2, table: marsh }
`,
  "tables/fight.yaml": "kind: quick-fight\ntitle: Quick Fight\n",
  "tables/depths.yaml": `kind: dungeon
title: The Depths
levels: [camp, locals]
master:
  - { roll: 01-70, shift: 0 }
  - { roll: 71-00, shift: -1, times: 2 }
`,
  "tables/wilds.yaml": `kind: wilderness
title: The Wilds
chance:
  Wild: { normal: 8%, cautious: 4%, hiding: 2% }
regions:
  - { terrain: marsh, climate: northern, table: marsh }
  - { terrain: marsh, climate: southern, table: locals }
  - { terrain: hills, climate: northern, table: camp }
`,
  "tables/chart.yaml": `kind: chart
title: Big Chart
areas: { County: 1-2-3, Vale: 4-5-3 }
terrain: { Plain: [flat] }
pages:${["Tame", "Natural", "Frontier", "Legend", "Evil", "Savage"].map(chartPage).join("")}
`,
};
