// Writes random tables in every layout of the manual, and reads them back.
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../support/project.ts";
import { lineOf, tablesIn } from "./support.ts";
import { wordDocument, workbook } from "./workbook.ts";

const NAMES = ["Eels", "a lone owl", "2d4 wolves", "3 imps", "Old Tom", "Fog, then rain", "Hag's hut", "Élan", "狼"];

const randomTable = fc
  .record({
    faces: fc.constantFrom(6, 8, 12, 20, 100),
    names: fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 5 }),
    cuts: fc.infiniteStream(fc.nat()),
    dash: fc.constantFrom("-", "–", " - "),
    isPadded: fc.boolean(),
  })
  .map(({ faces, names, cuts, dash, isPadded }) => {
    const shares = names.map(() => 1);
    for (let left = faces - names.length; left > 0; left--) shares[cuts.next().value % names.length]++;
    const shown = (roll) => (isPadded && faces === 100 ? String(roll % 100).padStart(2, "0") : roll);
    let high = 0;
    const rows = names.map((name, index) => {
      const low = high + 1;
      high += shares[index];
      const range = low === high ? `${shown(low)}` : `${shown(low)}${dash}${shown(high)}`;
      return { name, low, high, range, share: shares[index] };
    });
    return { die: `d${faces}`, rows };
  });

const csv = (grid, mark = ",") => grid.map((row) => row.map((cell) => `"${cell}"`).join(mark)).join("\n");
const pipes = ([head, ...rest]) =>
  [head, head.map(() => "---"), ...rest].map((row) => `| ${row.join(" | ")} |`).join("\n");
const html = (grid) => `<table>${grid.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("\n")}</table>`;

const GRIDS = {
  "ranges first": ({ die, rows }) => [[die, "Encounter"], ...rows.map(({ range, name }) => [range, name])],
  "ranges last": ({ die, rows }) => [["Encounter", die], ...rows.map(({ range, name }) => [name, range])],
  "lowest and highest": ({ rows }) => [
    ["Min", "Max", "Encounter"],
    ...rows.map(({ low, high, name }) => [low, high, name]),
  ],
  "along a row": ({ die, rows }) => [
    [die, ...rows.map(({ range }) => range)],
    ["Encounter", ...rows.map(({ name }) => name)],
  ],
  "in halves": ({ die, rows }) => {
    const half = Math.ceil(rows.length / 2);
    const cells = (row) => [row?.range ?? "", row?.name ?? ""];
    const body = rows.slice(0, half).map((row, index) => [...cells(row), ...cells(rows[half + index])]);
    return [[die, "Encounter", die, "Encounter"], ...body];
  },
};

const FORMS = {
  csv: (grid) => `Fen\n${csv(grid)}`,
  tsv: (grid) => `Fen\n\n${csv(grid, "\t")}`,
  xlsx: (grid) => workbook({ Fen: grid }),
  md: (grid) => `Some words.\n\n## Fen\n\n${pipes(grid)}\n\nMore words.`,
  html: (grid) => `<h2>Fen</h2>${html(grid)}`,
  docx: (grid) => wordDocument("Fen", grid),
};

const each = (rows, line) => rows.map(line).join("\n");
const LAYOUTS = [
  ...Object.entries(GRIDS).flatMap(([layout, grid]) =>
    Object.entries(FORMS).map(([form, write]) => [layout, form, (table) => write(grid(table))]),
  ),
  [
    "no header",
    "csv",
    ({ rows }) =>
      `Fen\n${csv(
        rows.map(({ range, name }) => [range, name]),
        ";",
      )}`,
  ],
  [
    "tallies",
    "csv",
    ({ die, rows }) =>
      `Fen\ndie: ${die}\n${csv([["Name", "Tallies"], ...rows.map(({ name, share }) => [name, share])])}`,
  ],
  ["pasted lines", "txt", ({ die, rows }) => `${die} Fen\n${each(rows, ({ range, name }) => `${range} ${name}`)}`],
  [
    "wrapped lines",
    "txt",
    ({ die, rows }) => `${die} Fen\n${each(rows, ({ range, name }) => `${range} ${name.replace(/ (?=[a-z])/, "\n")}`)}`,
  ],
  [
    "ranges on lines of their own",
    "txt",
    ({ die, rows }) => `${die} Fen\n${each(rows, ({ range, name }) => `${range}\n${name}`)}`,
  ],
  ["ranges at the ends of lines", "txt", ({ rows }) => `Fen\n${each(rows, ({ range, name }) => `${name} (${range})`)}`],
  [
    "a bulleted list",
    "md",
    ({ die, rows }) => `## Fen\n\nRoll ${die}.\n\n${each(rows, ({ range, name }) => `- **${range}:** ${name}`)}`,
  ],
  [
    "a heading for each",
    "md",
    ({ die, rows }) => `## Fen\n\nRoll ${die}.\n\n${each(rows, ({ range, name }) => `### ${range}. ${name}`)}`,
  ],
  [
    "a RollTable",
    "json",
    ({ die, rows }) =>
      JSON.stringify({
        name: "Fen",
        formula: `1${die}`,
        results: rows.map(({ low, high, name }) => ({ text: name, range: [low, high] })),
      }),
  ],
];

test.each(LAYOUTS)("%s in %s", (_, form, write) =>
  fc.assert(
    fc.asyncProperty(randomTable, async (table) => {
      const project = await load({ [`t.${form}`]: write(table) });
      const rows = table.rows.map(({ low, high, name }) => `${low === high ? low : `${low}-${high}`} ${name}`);
      expect(tablesIn(project).map(lineOf)).toEqual([`Fen ${table.die}: ${rows.join(" | ")}`]);
      // That includes "unused", for any cell or line that became no part of anything.
      expect(project.problems).toEqual([]);
    }),
    { seed: 14, numRuns: Number(process.env.RUNS ?? 12) },
  ),
);
