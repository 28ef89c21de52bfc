import { expect, test } from "vitest";
import { readTableFile } from "../../scripts/core/read/file.ts";
import { load } from "../support/project.ts";
import { lineOf, proseOf, read, tablesIn } from "./support.ts";

const markdown = (...lines: string[]) => read("t.md", lines.join("\n"));
const table = (header: string, ...rows: string[]) => [header, "|---|---|", ...rows].join("\n");

test.each<[string, string[], ...string[]]>([
  [
    "a blank header above the real one",
    ["## Fen", table("| | |", "| **d4** | **Beast** |", "| **1-3** | Eel |", "| **4** | Hag |")],
    "Fen d4: 1-3 Eel | 4 Hag",
  ],
  ["dice in the plural", ["Throw some d2s.", "", "1. An eel.", "2. A hag."], "T d2: 1 An eel. | 2 A hag."],
  ["rolls in words", ["- **On a 1-3:** Eel", "- **On a 4:** Hag"], "T d4: 1-3 Eel | 4 Hag"],
  ["pictures of dice", [table("| d2 | Beast |", "| ⚀ | Eel |", "| ⚁ | Hag |")], "T d2: 1 Eel | 2 Hag"],
  [
    "a row for each face, with no numbers",
    ["Roll 1d3.", "", table("| Beast | Mood |", "| Eel | sly |", "| Hag | shy |", "| Imp | coy |")],
    "T d3: 1 Eel | 2 Hag | 3 Imp",
  ],
  [
    "Pandoc's box, with a cell of two lines",
    [
      "## Sky",
      "+--+--+",
      "| d6 | Sky |",
      "+==+==+",
      "| 1-3 | Weak |",
      "| | sun |",
      "+--+--+",
      "| 4-6 | Rain |",
      "+--+--+",
    ],
    "Sky d6: 1-3 Weak sun | 4-6 Rain",
  ],
  ["no outer bars", ["d4 | Beast", "--- | ---", "1-3 | Eel", "4 | Hag"], "T d4: 1-3 Eel | 4 Hag"],
  [
    "bars in links and text",
    [table("| d4 | Beast |", "| 1-3 | [[eels|Eels]] (1d8) |", "| 4 | this \\| that |")],
    "T d4: 1-3 Eels (1d8) | 4 this | that",
  ],
  [
    "HTML and dice buttons in cells",
    [table("| `dice: 1d4` | Beast |", "| 1-3 | <b>Eels</b><br>&amp; `dice: 1d4|noform` toads |", "| 4 | <name> |")],
    "T d4: 1-3 Eels & 1d4 toads | 4 <name>",
  ],
  ["a caption", ["# Notes", "", "**Table- Fen**", "", table("| d4 | Beast |", "| 1-4 | Eel |")], "Fen d4: 1-4 Eel"],
  ["a callout", ["> [!note]", "> | d4 | Beast |", "> |---|---|", "> | 1-4 | Eel |"], "T d4: 1-4 Eel"],
  [
    "a die named above",
    ["## Mood", "Roll 2d6:", "", table("| Roll | Mood |", "| 6 or less | Cold |", "| 7+ | Warm |")],
    "Mood 2d6: 2-6 Cold | 7-12 Warm",
  ],
  [
    "Homebrewery's page break",
    [
      "{{wide",
      "##### Fen",
      table("| d6 | Beast |", "| 1-3 | Eel |"),
      "}}",
      "\\page",
      table("| d6 | Beast |", "| 4-6 | Hag |"),
    ],
    "Fen d6: 1-3 Eel | 4-6 Hag",
  ],
  [
    "HTML",
    [
      "<table><caption>Loot</caption><tr><th>d4<th>Item",
      "<tr><td>1-2<td>Gold",
      "<tr><td>3<td rowspan=2><i>Gem</i>",
      "<tr><td>4</table>",
    ],
    "Loot d4: 1-2 Gold | 3-4 Gem",
  ],
  [
    "a numbered list alone under a heading",
    ["## Rumours", "1. The mayor is a rat.", "1. The wells", "   are dry.", "1. Nothing."],
    "Rumours d3: 1 The mayor is a rat. | 2 The wells are dry. | 3 Nothing.",
  ],
  [
    "bullets with ranges",
    ["## Mood", "Roll 2d6:", "- **2-6:** Cold", "- **7-12:** Warm"],
    "Mood 2d6: 2-6 Cold | 7-12 Warm",
  ],
  [
    "bullets under a die",
    ["## Smells (d4)", "- Rot", "- Tar", "- Ash", "- Ale"],
    "Smells (d4) d4: 1 Rot | 2 Tar | 3 Ash | 4 Ale",
  ],
  [
    "bullets with percentages",
    ["## Sky", "- **Sun:** 20%", "- **Sleet: 20%**", "- **30%:** Fog", "- Rain (20%): cold", "- 10% chance of hail"],
    "Sky d100: 1-20 Sun | 21-40 Sleet | 41-70 Fog | 71-90 Rain: cold | 91-100 hail",
  ],
  [
    "commas under a die",
    ["## Smells (d6)", "Rot, tar (hot, fresh), ash,", "ale, wet dog, or mint."],
    "Smells (d6) d6: 1 Rot | 2 tar (hot, fresh) | 3 ash | 4 ale | 5 wet dog | 6 mint",
  ],
  ["ranges set as maths", [table("| d4 | Beast |", "| $1-3$ | Eel |", "| 4 | Hag |")], "T d4: 1-3 Eel | 4 Hag"],
  [
    "a bonus given above",
    ["Add +1 at night.", "", table("| d4 | Beast |", "| 1-4 | Eel |", "| 5 | Hag |")],
    "T d4: 1-4 Eel | 5 Hag",
  ],
  ["a bold instruction", ["## Fen", "**Roll 1d2 daily:**", "", "1. Eel", "2. Hag"], "Fen d2: 1 Eel | 2 Hag"],
  [
    "a bold sentence",
    ["## Fen", "**Check once at dusk.**", "", table("| d4 | Beast |", "| 1-4 | Eel |")],
    "Fen d4: 1-4 Eel",
  ],
  [
    "one column alone under a heading",
    ["## Gems", "| Gem |", "|---|", "| Jet |", "| Opal |"],
    "Gems d4: 1-2 Jet | 3-4 Opal",
  ],
  [
    "two tables under a heading",
    ["## Events", table("| d4 | Signs |", "| 1-4 | Tracks |"), "", table("| d6 | Loss |", "| 1-6 | A torch |")],
    "Events: Signs d4: 1-4 Tracks",
    "Events: Loss d6: 1-6 A torch",
  ],
])("%s", async (_, lines, ...tables) => {
  expect(await markdown(...lines)).toEqual(tables);
});

test("Dice Roller's links lead to block ids, in this note or another", async () => {
  const project = await load({
    "road.md": [
      table(
        "| dice: 1d4 | Result |",
        "| 1-2 | `dice: [[moods#^glad]]` |",
        "| 3 | `dice: [[#^own]]` |",
        "| 4 | [[A note|nothing]] |",
      ),
      "",
      "## Own",
      "| Sky |",
      "|---|",
      "| Sun |",
      "| Rain |",
      "",
      "^own",
    ].join("\n"),
    "moods.md": "| Glad |\n|---|\n| merry |\n| jolly |\n^glad",
  });
  expect(project.problems).toEqual([]);
  expect(tablesIn(project).map(lineOf)).toEqual([
    "Moods d4: 1-2 merry | 3-4 jolly",
    "Road d4: 1-2 <moods> | 3 <own> | 4 nothing",
    "Own d4: 1-2 Sun | 3-4 Rain",
  ]);
});

test("a fault is reported at its cell, below front matter and comments", async () => {
  const [, problem] = await markdown(
    "---",
    "tags: [fen]",
    "---",
    "<!-- one",
    "two -->",
    table("| d8 | Beast |", "| 1-3 | Eel |", "|  5-8 | Hag |"),
  );
  expect(problem).toMatch(/^t\.md:9:4 {2}error {2}Nothing is listed for a roll of 4\./);
});

test.each([
  ["levels", table("| Level | Title |", "| 1 | Page |", "| 2 | Squire |", "| 3 | Knight |", "| 4 | Lord |")],
  ["gear", table("| Item | Weight |", "| Rope | 10 |", "| Lamp | 2 |")],
  ["a bow's range", table("| Weapon | Range |", "| Sling | 30 |", "| Bow | 80 |")],
  ["scores", table("| Folk | Nerve |", "| Elk | 4 |", "| Owl | 5 |", "| Hag | 6 |", "| Imp | 1 |", "| Eel | 2 |")],
  ["chances that are not shares", table("| Terrain | Chance |", "| Wood | 20% |", "| Fen | 30% |")],
  ["percentages that are not shares", "- Wood: 20%\n- Fen: 30%\n\nCheck each day."],
  ["percentages within sentences", "- Ale costs 50% more.\n- Rope costs 50% less.\n\nSo it is in town."],
  ["sentences under a die", "## Sling (d4)\n\nIt is cheap, light, and quiet. Stones, too, are free."],
  ["modifiers", "Scores are rolled on 3d6.\n\n- **3-8:** -1\n- **9-12:** 0\n- **13-18:** +1"],
  ["steps", "## Overview\n\n1. Draw the map.\n2. Stock it.\n3. Name it.\n4. Play."],
  ["an example in a fence", "Like so:\n\n```\n| d4 | Beast |\n|---|---|\n| 1-4 | Eel |\n```"],
])("%s stay prose, as written", async (_, text) => {
  expect(await proseOf("t.md", text)).toEqual([text]);
});

test("prose loses what is not text, and the headings that became titles", async () => {
  const text = [
    "---",
    "layout: default",
    "---",
    "# Marsh",
    "Wet. <!-- fix --><p></p>",
    "\\column",
    "## Fen",
    table("| d4 | Beast |", "| 1-4 | Eel |"),
    "",
    "## Bog",
    "Roll at dusk.",
    "",
    table("| d4 | Beast |", "| 1-4 | Hag |"),
    "",
    "<table><tr><th>Pace<th>Miles<tr><td>Slow<td>18</table>",
  ].join("\n");
  expect((await readTableFile("t.md", Buffer.from(text))).title).toBe("Marsh");
  expect((await proseOf("t.md", text)).map((part) => part.trim())).toEqual([
    "Wet.",
    "(table)",
    "## Bog\n\nRoll at dusk.",
    "(table)",
    "| Pace | Miles |\n| --- | --- |\n| Slow | 18 |",
  ]);
});
