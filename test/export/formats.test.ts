import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Project } from "../../scripts/core/compile/project.ts";
import { exportFiles } from "../../scripts/core/export/formats.ts";
import { tablesAsJson } from "../../scripts/core/export/json.ts";
import { escapeMarkdown } from "../../scripts/core/read/inline.ts";
import { dieOf } from "../../scripts/core/tables/table.ts";
import { plain } from "../../scripts/core/text/pieces.ts";
import { load } from "../support/project.ts";
import { lineOf, tablesIn } from "../read/support.ts";

type Format = Parameters<typeof exportFiles>[1];
const FORMATS: Format[] = ["yaml", "csv", "markdown", "foundry"];

async function exported(files: Record<string, string>, format: Format): Promise<Record<string, string>> {
  const project = await load(files);
  expect(project.problems).toEqual([]);
  return Object.fromEntries(exportFiles(project, format));
}

/** For each column of each table, its chances as text: every roll with the words that it gives. */
function rollsIn(project: Project): string[] {
  const columns = tablesIn(project).flatMap((table) =>
    table.columns.map((_, column) => {
      const rows = table.entries.flatMap(({ ranges, text }) =>
        ranges[column]!.map(({ low, high }) => `${low}..${high} ${plain(text, String)}`),
      );
      return `${dieOf(table, column).notation}: ${rows.sort().join("\n")}`;
    }),
  );
  return columns.sort();
}

describe("exporting and reading back gives the same ranges and text", () => {
  const word = fc.constantFrom(
    ...[
      "wolves",
      "Ogre",
      "2d4",
      "d6",
      "1d4+1",
      "3",
      "1-2",
      "a|b",
      "x,",
      "y;",
      '"quoted"',
      "it's",
      "'=",
      "=SUM(A1)",
      "+1",
      "-",
      "@Macro[x]",
      "#3",
      "###",
    ],
    ...[
      "<b>",
      "<!--",
      "&amp;",
      "*",
      "_x_",
      "[[a]]",
      "`",
      "\\",
      "%%",
      "{{x}}",
      "{:y}",
      "é",
      "狼",
      "50%",
      "Name",
      "Total",
      "^id",
      "a:",
      "!",
    ],
  );
  const name = fc
    .array(word, { minLength: 1, maxLength: 3 })
    .map((words) => escapeMarkdown(words.join(" ")))
    .filter((text) => text !== "-");
  const entries = fc.array(fc.record({ name, day: fc.integer({ min: 1, max: 9 }), night: fc.nat(3) }), {
    minLength: 1,
    maxLength: 6,
  });

  test.each(FORMATS)("%s", (format) =>
    fc.assert(
      fc.asyncProperty(
        entries,
        fc.constantFrom("d6", "d20", "d100", "d66"),
        fc.boolean(),
        async (rows, die, hasColumns) => {
          const written = rows.map(({ name, day, night }, index) => ({
            name,
            tallies: hasColumns ? { day, night: night + Number(!index) } : day,
          }));
          const project = await load({
            "fen.json": JSON.stringify({ title: "Fen", die, fit: "scale", entries: written }),
          });
          expect(project.problems).toEqual([]);
          const back = await load(Object.fromEntries(exportFiles(project, format)));
          expect(back.problems).toEqual([]);
          expect(rollsIn(back)).toEqual(rollsIn(project));
        },
      ),
      { seed: 6, numRuns: Number(process.env.RUNS ?? 60) },
    ),
  );

  const WRITTEN = {
    "sea.yaml": "die: d%\nentries:\n  01-90: Gulls\n  91-00: '**Kraken** and [[fox]]'",
    "fox.yaml": "die: d6\nentries:\n  1, 6: Fox\n  2-5: Hare",
    "mood.yaml": "die: 2d6\nentries:\n  2-6: Cold\n  7+: Warm",
    "bonus.yaml": "die: d20\nmodified: true\nentries:\n  18 or less: Quiet\n  19-24: Ambush\n  25+: War",
  };

  test.each(FORMATS)("written ranges and links in %s", async (format) => {
    const back = await load(await exported(WRITTEN, format));
    expect(back.problems).toEqual([]);
    expect(rollsIn(back).map((rolls) => rolls.replace("and Fox", "and fox"))).toEqual(rollsIn(await load(WRITTEN)));
    expect(lineOf(tablesIn(back).at(-1)!)).toBe("Sea d100: 1-90 Gulls | 91-100 Kraken and <fox>");
  });
});

const FEN = {
  "fen.yaml": `title: Fen
die: d%
note: Check at dusk.
entries:
  - { roll: 01-90, name: eels | toads, number: 2d4, cr: 1/8 }
  - { roll: 91-99, name: "=1+1" }
  - { roll: "00", name: "[[coven]]" }`,
  "coven.yaml": "entries: [Hag]",
};

test("CSV has no cell that a spreadsheet would run or take for a date", async () => {
  expect((await exported(FEN, "csv"))["fen.csv"]!.split("\r\n")).toEqual([
    "\ufeffFen,,,",
    "Check at dusk.,,,",
    "d100,Name,Number,CR",
    '1–90,"eels | toads",2d4,1⁄8',
    "91–99,'=1+1,,",
    "100,[[coven]],,",
    "",
  ]);
});

test("Markdown is in Dice Roller's form", async () => {
  expect((await exported(FEN, "markdown"))["fen.md"]).toBe(`# Fen

Check at dusk.

| dice: 1d100 | Result |
| --- | --- |
| 1-90 | \`dice: 2d4\` eels \\| toads (CR 1/8) |
| 91-99 | =1+1 |
| 100 | \`dice: [[coven#^roll]]\` |
^roll
`);
});

test("Markdown numbers a table with negative rolls from 1", async () => {
  const files = await exported({ "tide.yaml": "die: d6-3\nentries:\n  -2 to -1: Ebb\n  0-3: Flood" }, "markdown");
  expect(files["tide.md"]).toContain("| dice: 1d6 | Result |\n| --- | --- |\n| 1-2 | Ebb |\n| 3-6 | Flood |");
});

test("Foundry gets version 13's shape, with the same ids each time", async () => {
  const files = await exported(FEN, "foundry");
  const [fen, coven] = [JSON.parse(files["fen.json"]!), JSON.parse(files["coven.json"]!)];
  expect(fen).toMatchObject({
    _id: expect.stringMatching(/^[a-z\d]{16}$/),
    formula: "1d100",
    _stats: { coreVersion: "13.341" },
  });
  expect(fen.results).toMatchObject([
    { type: "text", range: [1, 90], description: "[[/r 2d4]] eels | toads (CR 1/8)" },
    { type: "text", range: [91, 99] },
    { type: "document", range: [100, 100], name: "Coven", documentUuid: `RollTable.${coven._id}` },
  ]);
  expect(await exported(FEN, "foundry")).toEqual(files);
});

test("Foundry's macro makes every table with its id, so that links draw, and can be run again", async () => {
  const macro = (await exported({ ...FEN, "t.json": JSON.stringify({ entries: ["`${x}` */ \u2028"] }) }, "foundry"))[
    "import-all.js"
  ];
  const tables = new Map();
  const RollTable = {
    deleteDocuments: async (ids) => ids.forEach((id) => tables.delete(id)),
    async createDocuments(all, { keepId }) {
      for (const table of all) {
        expect(tables.has(table._id)).toBe(false);
        tables.set(keepId ? table._id : "new", table);
      }
    },
  };
  const run = () =>
    runInNewContext(`(async () => {${macro}})()`, {
      RollTable,
      game: { tables },
      ui: { notifications: { info: String } },
    });
  await run();
  await run();
  const link = [...tables.values()].flatMap(({ results }) => results).find(({ documentUuid }) => documentUuid);
  expect(tables.size).toBe(3);
  expect(tables.get(link.documentUuid.replace("RollTable.", "")).name).toBe("Coven");
});

const READY = {
  "cave.yaml": `die: 2d6kh1
deck: true
with: [mood]
entries:
  - { roll: 1-3, name: "1d3x [[gems]]", distinct: true }
  - { roll: 4-6, name: 2d4 orcs, treasure: "60% [[gems]]", with: [gems] }`,
  "gems.yaml":
    "separate: true\nentries:\n  - { name: Jet, extra: { Cut: raw } }\n  - { name: Opal, extra: { Cut: round } }",
  "mood.yaml": "entries: [Calm, Mad]",
};

test("YAML keeps the keys of an encounter, a hoard and a bestiary", async () => {
  const files = {
    ...READY,
    "hoard.yaml": "kind: group\nmembers:\n  - { name: a crown, chance: 25% }",
    "beasts.yaml": "kind: bestiary\ncreatures:\n  - { name: orc, hp: 2d8, stats: { AC: 13 } }",
    "fauna.csv": "Name,AC,HD\nEel,12,1",
  };
  const definitions = (project: Project) =>
    JSON.parse(JSON.stringify([...project.definitions], (key, value) => (key === "place" ? undefined : value)));
  expect(definitions(await load(await exported(files, "yaml")))).toEqual(definitions(await load(files)));
});

test("JSON and CSV keep the keys of an encounter", async () => {
  const [cave, gems] = tablesAsJson(await load(READY));
  expect(cave).toMatchObject({ die: "2d6kh1", deck: true, with: ["mood"], entries: [{ distinct: true }, {}] });
  expect(gems!.separate).toBe(true);
  const back = await load(await exported(READY, "csv"));
  expect(back.problems).toEqual([]);
  const orcs = { treasure: { percent: 60, table: { link: "gems" } }, with: [{ link: "gems" }] };
  expect(tablesIn(back)).toMatchObject([
    { deck: true, entries: [{ repeated: true, distinct: true }, orcs] },
    { separate: true },
    {},
  ]);
});

test.each(["markdown", "foundry"] as const)("%s keeps a deck, and a die that keeps its highest", async (format) => {
  const files = await exported(READY, format);
  expect(tablesIn(await load(files))[0]).toMatchObject({ deck: true, die: { notation: "2d6kh1" } });
  if (format === "markdown") expect(files["cave.md"]).toContain("| `dice: 1d3[[gems#^roll]]` |");
});

test("an author's text is neither HTML nor a command in Foundry", async () => {
  const files = await exported(
    { "t.json": JSON.stringify({ entries: ["<img src=x> @Macro[run] \\[\\[/r 9]]"] }) },
    "foundry",
  );
  expect(JSON.parse(files["t.json"]!).results[0].description).toBe(
    "&lt;img src=x&gt; @Macro\u200b[\u200brun] \u200b[\u200b\u200b[\u200b/r 9]]",
  );
});

test("a link in a night column leads to the other table's night column", async () => {
  const columns = (name: string) => `entries:\n  - { name: "${name}", tallies: { day: 1, night: 1 } }`;
  const files = await exported({ "a.yaml": columns("[[b]]"), "b.yaml": columns("Owl") }, "foundry");
  expect(JSON.parse(files["a.night.json"]!).results[0].documentUuid).toBe(
    `RollTable.${JSON.parse(files["b.night.json"]!)._id}`,
  );
});

test("YAML turns ranges into tallies where they can be, and links into ids", async () => {
  const notes =
    "## Road\n| d20 | Name |\n|-|-|\n| 1-10 | [[Some note]] |\n| 11-16 | `dice: [[#^m]]` |\n| 17-20 | Fog: thick |\n\n## Mood\n| 2d6 | Name |\n|-|-|\n| 2-6 | Cold |\n| 7-12 | Warm |\n^m";
  expect(await exported({ "wild/notes.md": notes }, "yaml")).toEqual({
    "wild/notes.yaml": `id: road
title: Road
die: d20
entries:
  - name: Some note
    tallies: 5
  - name: "[[mood]]"
    tallies: 3
  - name: "Fog: thick"
    tallies: 2
---
id: mood
title: Mood
die: 2d6
entries:
  - name: Cold
    roll: 2-6
  - name: Warm
    roll: 7-12
`,
  });
});

test("YAML keeps procedures and groups", async () => {
  const files = {
    "road.yaml": "kind: frequency\nevery: 1 hour\nnormal: fen",
    "band.yaml":
      "kind: group\nsecret: true\nmembers:\n  - 1d4+4 orcs\n  - { number: 1, name: leader, class: { Cleric: 01-45, Fighter: 46-00 } }",
    "fen.yaml": "entries:\n  - eels: 3\n  - Hag",
  };
  const definitions = (project: Project) =>
    JSON.stringify([...project.definitions], (key, value) => (key === "place" ? undefined : value));
  expect(definitions(await load(await exported(files, "yaml")))).toBe(definitions(await load(files)));
});

test.each(FORMATS)("secrets are still secret, and unnamed, after %s is read back", async (format) => {
  const files = {
    "road.yaml": 'entries:\n  - "[[lair]]"\n  - "Tracks to [[lair]]"',
    "lair.yaml": "title: Wyrm Hole\nsecret: true\nentries: [Gold, Bones]",
    "hoard.yaml": "subtable_of: lair\nentries: [Jet, Opal]",
    "plot.md": "---\nsecret: true\n---\n| d4 | Villain |\n|---|---|\n| 1-4 | The mayor |",
  };
  const written = await exported(files, format);
  const project = await load(written);
  expect(project.problems).toEqual([]);
  expect(tablesIn(project).flatMap(({ title, secret }) => (secret ? [] : title))).toEqual(["Road"]);
  expect(Object.entries(written).find(([name]) => name.startsWith("road"))![1]).not.toContain("Wyrm");
});

test.each(FORMATS)("each column has its own die after %s is read back", async (format) => {
  const entries = "[{ name: Elk, tallies: { day: 2, night: 1 } }, { name: Owl, tallies: { day: 1, night: 3 } }]";
  const files = { "t.yaml": `die: { day: d6, night: d% }\nentries: ${entries}` };
  expect(rollsIn(await load(await exported(files, format)))).toEqual([
    "d100: 1..25 Elk\n26..100 Owl",
    "d6: 1..4 Elk\n5..6 Owl",
  ]);
});

test.each(FORMATS)("one die of 66 faces is not two d6s after %s is read back", async (format) => {
  const results = [
    { text: "Eel", range: [1, 9] },
    { text: "Hag", range: [10, 66] },
  ];
  const project = await load(
    await exported({ "t.json": JSON.stringify({ name: "T", formula: "1d66", results }) }, format),
  );
  expect(project.problems).toEqual([]);
  expect(tablesIn(project).map(lineOf)).toEqual(["T d66: 1-9 Eel | 10-66 Hag"]);
});

test("JSON gives an imported link by its table's id, and one to nothing as its words", async () => {
  const project = await load({
    "tables/a.md": "# Road\n\n|d2|Result|\n|-|-|\n|1|[[Some note|a tinker]]|\n|2|[[b#^x1|the fen]]|",
    "tables/b.md": "## Fen\n\n|d2|Result|\n|-|-|\n|1-2|eels|\n\n^x1",
  });
  const [road, fen] = tablesAsJson(project);
  expect(road!.entries.map(({ name }) => name)).toEqual(["a tinker", `[[${fen!.id}|the fen]]`]);
});
