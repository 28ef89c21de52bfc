// What only workbooks, Word's documents, web pages and older encodings have.
import { expect, test } from "vitest";
import { isAmbiguity } from "../../scripts/core/read/ambiguity.ts";
import { settle } from "../../scripts/browser/workbench/engine/settle.ts";
import { load } from "../support/project.ts";
import { lineOf, read, tablesIn } from "./support.ts";
import { sheetOfXml, wordDocument, workbook } from "./workbook.ts";

/** A cell that starts with "<" is the XML after its reference. */
const row = (line: number, cells: string[], more = "") =>
  `<row r="${line}" ${more}>${cells
    .map((cell, at) => `<c r="${"ABC"[at]}${line}" ${cell[0] === "<" ? cell.slice(1) : `t="str"><v>${cell}</v>`}</c>`)
    .join("")}</row>`;
const HEADER = row(1, ["d4", "Name", "Worth"]);

test("a cell is shown as its number format shows it", async () => {
  const xml = HEADER + row(2, ["1-3", "Jet", '<s="1"><v>1250</v>']) + row(3, ["4", "Opal", '<s="2"><v>0.25</v>']);
  const [table] = tablesIn(await load({ "t.xlsx": sheetOfXml(xml, '#,##0" gp"', "?/?") }));
  expect(table!.entries.map(({ extra }) => extra)).toEqual([[["1,250 gp"]], [["1/4"]]]);
});

test.each([
  ['<t="e"><v>#REF!</v>', 'shows the error "#REF!"'],
  ["<><f>A1</f>", "has a formula, but no value was saved"],
])("a cell with no value is an error at its place: %s", async (cell, words) => {
  const lines = await read("t.xlsx", sheetOfXml(HEADER + row(2, ["1-4", "Jet", cell])));
  expect(lines.at(-1)).toContain(`t.xlsx:2:3  error  This cell ${words}`);
});

test("merged cells have the value above", async () => {
  const xml = `${HEADER}${row(2, ["1-3", "Jet", "Low"])}${row(3, ["4", "", "High"])}<mergeCell ref="B2:B3"/>`;
  expect(await read("t.xlsx", sheetOfXml(xml))).toEqual(["Fen d4: 1-3 Jet | 4 Jet"]);
});

test("a hidden column is the GM's, and a hidden row is left out with a warning", async () => {
  const rows = row(2, ["1-4", "Jet", "Cursed"]) + row(3, ["5", "Opal", "Fake"], 'hidden="1"');
  const project = await load({ "t.xlsx": sheetOfXml(`<col min="3" max="3" hidden="1"/>${HEADER}${rows}`) });
  expect(tablesIn(project)).toMatchObject([{ extras: ["Worth"], secretExtras: [0], entries: [{ name: "Jet" }] }]);
  expect(project.problems).toMatchObject([{ code: "hidden", line: 3, severity: "warning" }]);
  expect(project.sources.get("t")!.understood).toContain("the column Worth only in the GM's edition");
});

test("Word's hidden text is in no edition", async () => {
  const project = await load({
    "t.docx": wordDocument("Fen", [
      ["d4", "Name", "Mood"],
      ["1-4", "Eel", ".A prince"],
    ]),
  });
  expect(tablesIn(project).map(lineOf)).toEqual(["Fen d4: 1-4 Eel"]);
  expect(JSON.stringify(tablesIn(project))).not.toContain("prince");
});

test("a page's spanned cells, lists and tables within cells are read, and its scripts are not", async () => {
  const inner = "<table><tr><td>1<td>Thick<tr><td>2<td>Thin</table>";
  const table = `<table><tr><th>d4<th>Omen<tr><td>1<td rowspan=2>Owl<tr><td>2<tr><td>3-4<td>Fog${inner}</table>`;
  const page = `<script>1. a</script><h2>Omens</h2>${table}<h2>Sky</h2><ol><li>Sun<li><b>Rain</b></ol>`;
  expect(await read("t.html", page)).toEqual([
    "Omens d4: 1-2 Owl | 3-4 Fog: <omens-fog>",
    "Omens: Fog d2: 1 Thick | 2 Thin",
    "Sky d2: 1 Sun | 2 Rain",
  ]);
});

test.each([
  [
    "t.xlsx",
    workbook({
      Fen: [
        ["Name", "Vikt"],
        ["Elk", 3],
        ["Owl", 1],
      ],
    }),
    "t.csv",
    "Fen d4: 1-3 Elk | 4 Owl",
  ],
  [
    "t.html",
    Buffer.from("<h2>Fen</h2><p>Roll d4: 1 elk, 2 owl, 3-4 fog</p><p>Or not.</p>"),
    "t.md",
    "Fen d4: 1 elk | 2 owl | 3-4 fog",
  ],
])("settling %s gives a file that can hold the line", async (file, bytes, settled, table) => {
  const [doubt] = (await load({ [file]: bytes })).problems.filter(isAmbiguity);
  const files = await settle(file, bytes, doubt!.readings[1]);
  expect(await read(settled, files.get(settled)!)).toEqual([table]);
});

test("a settled workbook's text is no formula in its CSV, and reads back as it was", async () => {
  const bytes = workbook({
    Fen: [
      ["Name", "Vikt"],
      ["=Elk", 3],
      ["+1 sword", 1],
    ],
  });
  const [doubt] = (await load({ "t.xlsx": bytes })).problems.filter(isAmbiguity);
  const csv = (await settle("t.xlsx", bytes, doubt!.readings[1])).get("t.csv")!;
  expect(csv).toContain(`"'=Elk","3"\n"'+1 sword","1"`);
  expect(await read("t.csv", csv)).toEqual(["Fen d4: 1-3 =Elk | 4 +1 sword"]);
});

test.each([
  ["windows-1252", Buffer.from("1-3,F\xe9e\n4,K\xf6nig\x92s man", "latin1")],
  ["UTF-16", Buffer.from("\ufeff1-3,Fée\n4,König’s man", "utf16le")],
])("a short file in %s is read, and check names its encoding", async (encoding, bytes) => {
  const project = await load({ "t.csv": bytes });
  expect(tablesIn(project).map(lineOf)).toEqual(["T d4: 1-3 Fée | 4 König’s man"]);
  expect(project.sources.get("t")!.understood).toContain(`saved as ${encoding}`);
});
