import { expect, test } from "vitest";
import { fromFoundry } from "../../scripts/core/read/foundry/text.ts";
import { load } from "../support/project.ts";
import { lineOf, read, tablesIn } from "./support.ts";

const ID = "AAAAbbbbCCCCdddd";
const text = (words: string, low: number, high = low) => ({ type: 0, text: words, weight: 1, range: [low, high] });
const foundry = (table: object) => read("t.json", JSON.stringify({ name: "Fen", ...table }));

test("odds come from ranges, in order, whatever the weights", async () => {
  expect(await foundry({ formula: "1d6", results: [text("Hag", 6), text("Eel", 1, 5)] })).toEqual([
    "Fen d6: 1-5 Eel | 6 Hag",
  ]);
});

test.each([
  ["", [text("Eel", 2, 6), text("Hag", 7, 12)], "Fen d4: 1-2 Eel | 3-4 Hag"],
  ["1d6*10+1d6", [text("Eel", 11, 26), text("Hag", 31, 66)], "Fen d66: 11-26 Eel | 31-66 Hag"],
  ["1d4 + @abilities.wis.mod", [text("Eel", 1, 4), text("Hag", 5, 9)], "Fen d4: 1-4 Eel | 5-9 Hag"],
  ["1d66", [text("Eel", 1, 9), text("Hag", 10, 66)], "Fen d66: 1-9 Eel | 10-66 Hag"],
  ["", ["Eel", "Hag"], "Fen d4: 1-2 Eel | 3-4 Hag"],
])("the formula %j", async (formula, results, table) => {
  expect(await foundry({ formula, results })).toEqual([table]);
});

test.each([
  ["9", { type: 1, text: "Hags", collection: "RollTable", resultId: ID }],
  ["11", { type: 2, text: "Hags", documentCollection: "world.tables", documentId: ID }],
  ["12", { type: "document", text: "Hags", documentCollection: "RollTable", documentId: ID }],
  ["13", { type: "document", name: "Hags", description: "", documentUuid: `RollTable.${ID}` }],
  ["13, in text", { type: "text", name: "", description: `<p>@UUID[RollTable.${ID}]{Hags}</p>` }],
])("a link of version %s rolls its table, or is its words if the table is missing", async (_, result) => {
  const fen = JSON.stringify({ name: "Fen", formula: "1d4", results: [{ ...result, range: [1, 4] }] });
  const coven = JSON.stringify({ _id: ID, name: "Coven", formula: "1d4", results: [text("Hag", 1, 4)] });
  expect(lineOf(tablesIn(await load({ "a.json": fen, "b.json": coven }))[0]!)).toBe("Fen d4: 1-4 <b>");
  expect(await read("a.json", fen)).toEqual(["Fen d4: 1-4 Hags"]);
});

test.each([
  ["<p>[[/r 1d6 + 6]] <strong>eels </strong>bite</p><p>Hard.</p>", "1d6+6 **eels** bite Hard."],
  ["[[1d4]] @UUID[Compendium.x.y.Actor.abc]{hags} &amp;Reference[poisoned]", "1d4 hags poisoned"],
  ["a [[/save constitution dc=15]] save or [[/damage 5d6 poison]]", "a DC 15 constitution save or 5d6 poison"],
  ["[[/r 2d4]]{some} *stars* &lt;b&gt;<script>run()</script>", "some (2d4) \\*stars\\* \\<b>"],
])("%s", (html, markdown) => {
  expect(fromFoundry(html)).toEqual([markdown, ""]);
});

test("faults are reported at their ranges, in YAML too", async () => {
  const yaml =
    "name: Fen\nformula: 1d6\nresults:\n  - text: Eel\n    range: [1, 3]\n  - text: Hag\n    range: [3, 6]\n  - text: Owl\n    range: []";
  expect((await read("t.yml", yaml.replace(/ {2}- text: Owl[^]*/, ""))).slice(1)).toEqual([
    expect.stringMatching(/^t\.yml:7:12 {2}error {2}Two entries are listed for a roll of 3\./),
  ]);
  expect((await read("t.yml", yaml)).slice(1)).toEqual([
    't.yml:9:12  error  This result has no range of two whole numbers.\n  Give it one, such as "range": [1, 3], or press Normalize in Foundry and export the table again.',
  ]);
});

test("with no formula the weights count, and without replacement it is a deck", async () => {
  const results = [
    { ...text("Eel", 1), weight: 3 },
    { ...text("Hag", 2), weight: 1 },
  ];
  const [table] = tablesIn(
    await load({ "t.json": JSON.stringify({ name: "Fen", formula: "", replacement: false, results }) }),
  );
  expect([lineOf(table!), table!.deck]).toEqual(["Fen d4: 1-3 Eel | 4 Hag", true]);
});

test("before version 13, a linked table's id is in its file's name", async () => {
  const link = { type: 1, text: "Hags", documentCollection: "RollTable", documentId: ID, range: [1, 4] };
  const project = await load({
    "a.json": JSON.stringify({ name: "Fen", formula: "1d4", results: [link] }),
    [`fvtt-RollTable-coven-${ID}.json`]: JSON.stringify({
      name: "Coven",
      formula: "1d4",
      results: [text("Hag", 1, 4)],
    }),
  });
  const [fen, coven] = tablesIn(project);
  expect(lineOf(fen!)).toBe(`Fen d4: 1-4 <${coven!.id}>`);
});

test("a secret section is a column that only the GM's edition has", async () => {
  const results = [text('<p>Eel</p><section class="secret"><p>A prince</p></section>', 1, 4)];
  const [table] = tablesIn(await load({ "t.json": JSON.stringify({ name: "Fen", formula: "1d4", results }) }));
  expect(table).toMatchObject({ secretExtras: [0], entries: [{ name: "Eel", extra: [["A prince"]] }] });
});
