import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTableFile } from "../../scripts/core/read/file.ts";
import { load } from "../support/project.ts";
import { tablesIn } from "./support.ts";
import { workbook } from "./workbook.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const lines = (count: number, line: (roll: number) => string) => numbers(count).map(line).join("\n");
const problemsOf = async (file: string, content: string | Uint8Array) =>
  (await readTableFile(file, Buffer.from(content))).problems.map(({ line, code, fact }) => `${line} ${code} ${fact}`);

test.each<[string, string | Uint8Array]>([
  ["t.csv", lines(10_000, (roll) => `${roll},Elk ${roll}`)],
  ["t.md", `| Roll | Name |\n|-|-|\n${lines(10_000, (roll) => `| ${roll} | Elk ${roll} |`)}`],
  ["t.txt", lines(10_000, (roll) => `${roll} Elk ${roll}`)],
  ["t.xlsx", workbook({ Sheet1: numbers(10_000).map((roll) => [roll, `Elk ${roll}`]) })],
  ["t.json", JSON.stringify({ results: numbers(10_000).map((roll) => ({ text: "Elk", range: [roll, roll] })) })],
])("%s holds 10,000 entries", async (file, content) => {
  const project = await load({ [file]: content });
  expect(project.problems).toEqual([]);
  expect(tablesIn(project)[0]!.entries.at(-1)!.ranges).toEqual([[{ low: 10_000, high: 10_000 }]]);
});

test.each<[string, () => string | Uint8Array, string]>([
  [
    "t.csv",
    () => lines(10_001, (roll) => `${roll},Elk ${roll}`),
    "10001 limit This table has 10,001 rows, past the limit of 10,000 entries.",
  ],
  ["t.csv", () => "1,a".repeat(1_001), "1 limit This sheet is past the limit of 1,000 columns."],
  ["t.tsv", () => lines(3_000, () => "1\t".repeat(100)), "1 limit This sheet is past the limit of 250,000 cells."],
  ["t.md", () => "a\n".repeat(100_001), "100000 limit This file is past the limit of 100,000 lines."],
  [
    "t.xlsx",
    () => workbook({ Fen: [] }, { "xl/huge.xml": new Uint8Array(51 * 1024 * 1024) }),
    "1 limit This workbook is past the limit of 50 MB when unpacked.",
  ],
  [
    "t.xlsx",
    () =>
      workbook(
        { Fen: [] },
        { "xl/worksheets/0.xml": Buffer.from(lines(99, (row) => `<c r="XFD${row}"><v>1</v></c>`)) },
      ),
    "1 limit This workbook is past the limit of 250,000 cells.",
  ],
])("%s is refused by the name of its limit (%#)", async (file, content, problem) => {
  expect(await problemsOf(file, content())).toEqual([problem]);
});

describe("any input gives tables or located problems", () => {
  const word = fc.constantFrom(
    ...[
      "",
      "",
      "",
      "1",
      "1",
      "2",
      "2",
      "3",
      "4",
      "0",
      "00",
      "6",
      "11",
      "1-2",
      "1-3",
      "3-4",
      "4-6",
      "5+",
      "-2",
      "1, 6",
      "—",
      "2 ou mais",
      "1 bis 3",
    ],
    ...[
      "3-Jan",
      "45296",
      "50%",
      "1/8",
      "d4",
      "d6",
      "2d6",
      "d66",
      "dice: 1d4",
      "Roll",
      "Name",
      "Weight",
      "Day",
      "Night",
      "Min",
      "Max",
      "Terrain",
    ],
    ...[
      "No.",
      "Total",
      "Elk",
      "Elk",
      "an owl",
      "1. Elk",
      "2. Owl",
      "3-4 Fox",
      "[[a|b]]",
      "**",
      '"',
      "<b>",
      "__proto__",
      "constructor",
      "(x)",
    ],
  );
  const grid = fc
    .integer({ min: 1, max: 5 })
    .chain((width) => fc.array(fc.array(word, { minLength: width - 1, maxLength: width }), { maxLength: 9 }));
  const line = fc.oneof(
    word,
    fc.constantFrom(
      "# T",
      "## U",
      "|",
      "|-|-|",
      "| 1 | a |",
      "```",
      "---",
      "^id",
      "> ",
      "- a",
      "{{wide",
      "}}",
      "<!--",
      "<table>",
      "<tr><td>1<td rowspan=2>a",
      "</table>",
      "### a",
      "d4 T:",
    ),
  );

  async function holds(file: string, content: string | Uint8Array): Promise<void> {
    const { problems } = await readTableFile(file, Buffer.from(content));
    for (const problem of problems) {
      expect(problem.file).toBe(file);
      expect(Math.min(problem.line, problem.column, problem.fact.length, problem.fix.length)).toBeGreaterThan(0);
    }
  }
  const options = { seed: 6, numRuns: Number(process.env.RUNS ?? 300) };

  test.each<[string, (rows: string[][]) => string]>([
    ["t.csv", (rows) => rows.map((row) => row.join(";")).join("\n")],
    ["t.md", (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n")],
    ["t.txt", (rows) => rows.map((row) => row.join(" ")).join("\n")],
  ])("grids in %s", (file, write) =>
    fc.assert(
      fc.asyncProperty(grid, (rows) => holds(file, write(rows))),
      options,
    ),
  );

  test.each(["t.md", "t.txt", "t.csv"])("lines in %s", (file) =>
    fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 12 }), (text) => holds(file, text.join("\n"))),
      options,
    ),
  );

  test.each(["t.csv", "t.md", "t.txt", "t.xlsx"])("bytes in %s", (file) =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 60 }), (bytes) => holds(file, bytes)),
      { ...options, numRuns: options.numRuns / 5 },
    ),
  );

  test("a damaged workbook", () => {
    const bytes = workbook({
      Fen: [
        ["d4", "Name"],
        ["1-4", "Elk"],
      ],
    });
    return fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => holds("t.xlsx", bytes.with(at, byte))),
      options,
    );
  });

  test("any values in a RollTable", () => {
    const value = fc.oneof(word, fc.jsonValue({ maxDepth: 1 }));
    const result = fc.record(
      { type: value, text: value, name: value, documentUuid: value, range: fc.oneof(value, fc.array(fc.integer())) },
      { requiredKeys: [] },
    );
    const table = fc.record({
      formula: value,
      description: value,
      results: fc.array(fc.oneof(result, value), { maxLength: 3 }),
    });
    return fc.assert(
      fc.asyncProperty(table, (json) => holds("t.json", JSON.stringify(json))),
      options,
    );
  });
});
