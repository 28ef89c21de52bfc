import { expect, test } from "vitest";
import { read } from "./support.ts";

const markdown = (...lines: string[]) => read("t.md", lines.join("\n"));
const text = (...lines: string[]) => read("t.txt", lines.join("\n"));
const numbered = (length: number) => Array.from({ length }, (_, index) => `${index + 1}. The well is dry.`);
const FEN = ["| d4 | Beast |", "|---|---|", "| 1-4 | Eel |", ""];

test.each<[string, string[], RegExp]>([
  ["a code fence", ["```", "d6  Sky", "1-3 Sun", "4-6 Rain", "```"], /^t\.md:5:1 .*may be rolls of a d6/],
  ["a list in a fence", ["```", "Roll 1d4 and keep one:", ...numbered(4), "```"], /may be rolls of a d4/],
  ["a list within a list", ["- Roll 1d2:", "  1. Sun", "  2. Fog", "- Go on."], /may be rolls of a d2/],
  ["a box", ["┌──┬──┐", "│ d6 │ Sky │", "├──┼──┤", "│ 1-3 │ Sun │", "│ 4-6 │ Rain │", "└──┴──┘"], /rolls of a d6/],
  ["a list that fills a die", ["People say:", "", ...numbered(8)], /^t\.md:7:1 .*may be rolls of a d8/],
  ["a short run of commas", ["## Smells (d4)", "Rot, tar, ash, ale"], /^t\.md:6:1 .*4 entries parted by commas/],
  ["too few commas for the die", ["## Smells (d8)", "Rot, tar, ash, ale, dog, mint, salt"], /7 entries parted/],
  ["commas after a die on their line", ["**Smells (d4):** rot, tar, ash, ale"], /^t\.md:5:1 .*4 entries/],
  ["rolls in a sentence", ["Roll 1d6: 1-2 rain, 3-5 fog, 6 a storm."], /^t\.md:5:1 .*rolls of a d6/],
  ["rolls among counts", ["Roll a d4. (1) 2 elk; (2) 1 hag;", "(3) 2d4 imps; (4) 4 owls."], /rolls of a d4/],
  ["a numbered list on one line", ["## Traps (d4)", "1. Pit 2. Darts 3. Net 4. Gas"], /rolls of a d4/],
  ["bullets under rumours", ["## Rumours", "- Rats", "- Plague", "- War", "- Gold"], /may be a list/],
  ["a list of rumours", ["## Rumours", "People say:", "", ...numbered(5)], /rolls of a d5/],
])("%s that is not rolled is named", async (_, lines, warning) => {
  expect(await markdown(...FEN, ...lines)).toEqual(["T d4: 1-4 Eel", expect.stringMatching(warning)]);
});

test.each<[string, string[], string]>([
  [
    "a heading for each roll",
    ["## Sky", "Throw 1d6", "### 1-4", "Sun.", "### 5-6", "Fog."],
    "Sky d6: 1-4 Sun. | 5-6 Fog.",
  ],
  [
    "numbered headings",
    ["## Sky (d2)", "### 1. Sun", "Warm.", "### 2. Fog", "Cold."],
    "Sky (d2) d2: 1 Sun: Warm. | 2 Fog: Cold.",
  ],
  [
    "a paragraph for each roll",
    ["## Sky", "", "**1-3** Sun", "", "Warm.", "", "**4** Fog", "", "Cold."],
    "Sky d4: 1-3 Sun Warm. | 4 Fog Cold.",
  ],
  ["a list in HTML", ["## Sky (d2)", "<ol>", "<li>Sun</li>", "<li>Fog</li>", "</ol>"], "Sky (d2) d2: 1 Sun | 2 Fog"],
])("%s is a table", async (_, lines, table) => {
  expect(await markdown(...FEN, ...lines)).toEqual(["T d4: 1-4 Eel", table]);
});

test("steps are left as prose without a word", async () => {
  expect(await markdown(...FEN, "Follow these steps:", "", ...numbered(6))).toEqual(["T d4: 1-4 Eel"]);
});

test.each([
  "Roll d6: on a 1-2 it is trapped, on 3-6 it is not.",
  "Roll d6 for each of the 1 guard, 2 dogs and 3 cooks.",
  "The pool is cold, and deeper than it looks. It heals, but leaves a mark. 1d4: 1 a scar, 2-3 a limp, 4 a tail",
  "Dagger (d4): light, and easy to hide",
])("a ruling is left as prose without a word: %s", async (ruling) => {
  expect(await markdown(...FEN, ruling)).toEqual(["T d4: 1-4 Eel"]);
});

test("in pasted text, a paragraph of entries is rolled or named", async () => {
  const paragraphs = ["Smells (d6)\nRot, tar, ash,\nale, dog, mint", "Roll 1d6: 1-2 rain, 3-5 fog, 6 a storm."];
  expect(await text(["d4 Road\n1-2 Elk\n3-4 Rain", ...paragraphs].join("\n\n"))).toEqual([
    "Road d4: 1-2 Elk | 3-4 Rain",
    "Smells d6: 1 Rot | 2 tar | 3 ash | 4 ale | 5 dog | 6 mint",
    expect.stringMatching(/^t\.txt:9:1 .*rolls of a d6/),
  ]);
});

test("a file that is only rolls in a sentence is a table", async () => {
  expect(await markdown("# Sky", "", "Roll 1d6: 1-2 rain, 3-5 fog, 6 a storm.")).toEqual([
    "Sky d6: 1-2 rain | 3-5 fog | 6 a storm.",
  ]);
});

test("under a die, cells that are not ranges are one error", async () => {
  const rows = ["1", "low", "fair", "high"].map((roll) => `| ${roll} | Eel |`);
  const [, ...problems] = await markdown("| d20 | Beast |", "|---|---|", ...rows);
  expect(problems).toEqual([expect.stringContaining(`can't be read as rolls: "low", "fair" and "high"`)]);
});

test("a roll within an entry of pasted text is a subtable", async () => {
  expect(await text("d4 Road", "1 Elk", "2 Folk:", "  1 Monks", "  2 Smiths", "  3 Spies", "3-4 Rain")).toEqual([
    "Road d4: 1 Elk | 2 Folk: <road-folk> | 3-4 Rain",
    "Road: Folk d3: 1 Monks | 2 Smiths | 3 Spies",
  ]);
  expect(await text("d4 Road", "1-2 Elk", "3 Folk, d6:", "1-3 Monks", "4-6 Spies", "4 Rain")).toEqual([
    "Road d4: 1-2 Elk | 3 Folk: <road-folk> | 4 Rain",
    "Road: Folk d6: 1-3 Monks | 4-6 Spies",
  ]);
});

test("a roll in columns beside an entry is named", async () => {
  const lines = await read("t.csv", "d6,Who,d4,Kind\n1-3,Elk,,\n4-5,Folk,1-2,Monks\n,,3-4,Spies\n6,Rain,,");
  expect(lines.at(-1)).toMatch(/^t\.csv:4:3 .*rolled within the entry beside them/);
});

test.each([
  ["Chance", "T d4: 1 Eel | 2-3 Hag | 4 Imp"],
  ["Weight", "T d8: 1 Eel | 2-4 Hag | 5-8 Imp"],
])("odds under %s that may be running totals are named", async (header, table) => {
  const lines = await read("t.csv", `${header},Name\n0.25,Eel\n0.75,Hag\n1,Imp`);
  expect(lines).toEqual([table, expect.stringMatching(/^t\.csv:1:1 .*running totals/)]);
});

test.each(["Weight,Name\n", ""])("a whole number under decimals is not the start of the ranges: %j", async (header) => {
  const [table] = await read("t.csv", `${header}0.5,Eel\n0.5,Hag\n1,Imp`);
  expect(table).toMatch(/Eel.*Hag.*Imp/);
});

const MOODS = ["| Roll | Mood |", "|---|---|", "| 0-5 | Grim |", "| 6-14 | Glad |"];

test("a die that the words above give a bonus is the table's", async () => {
  expect(await markdown("Throw 2d6 plus your rank.", "", ...MOODS)).toEqual(["T 2d6: 0-5 Grim | 6-14 Glad"]);
});

test("a die named above that the ranges run past is not passed over in silence", async () => {
  expect((await markdown("Throw 2d6.", "", ...MOODS)).at(-1)).toMatch(/^t\.md:3:1 .*2d6 with a bonus/);
});

const rolled = (...ranges: string[]) => [
  "| Roll | Mood |",
  "|---|---|",
  ...ranges.map((range, at) => `| ${range} | ${at ? "Shy" : "Sly"} |`),
];

test("ranges that stop short of the die to roll are a gap, and with no die a doubt", async () => {
  expect((await markdown("Roll 1d20:", "", ...rolled("1-9", "10-18"))).at(-1)).toMatch(/error.*roll of 19–20/);
  expect((await markdown(...rolled("1-9", "10-18"))).at(-1)).toMatch(/^t\.md:1:1 .*d20 with rows missing/);
});

test("a 2d6 whose ranges start at 1 is not a d12", async () => {
  expect(await markdown("Roll 2d6.", "", ...rolled("1-6", "7-12"))).toEqual(["T 2d6: 1-6 Sly | 7-12 Shy"]);
});

test("a die named under an earlier heading settles which bell curve it is", async () => {
  const lines = await markdown("Roll d8+d12.", "## Fen", ...rolled("2-9", "10-20"));
  expect(lines).toEqual(["Fen d8+d12: 2-9 Sly | 10-20 Shy"]);
});

test("a die with a bonus under an earlier heading is named at a list that fills no die", async () => {
  const lines = await markdown("Each guest rolls 1d6 + rank.", "## Feast", ...numbered(9));
  expect(lines.at(-1)).toMatch(/^t\.md:3:1 .*d6 with a bonus/);
});

test("a last range with a plus is open", async () => {
  const lines = await markdown("## Feast", "**Roll: 1d6 + rank**", "", ...rolled("1-5", "6-9+"));
  expect(lines).toEqual(["Feast d6: 1-5 Sly | 6 Shy"]);
});

test("damage with a bonus doesn't replace the die that the ranges fill", async () => {
  const lines = await markdown("It deals 1d6 + Strength.", "", ...rolled("1-5", "6-8"));
  expect(lines).toEqual(["T d8: 1-5 Sly | 6-8 Shy", expect.stringContaining("d6 with a bonus")]);
});

test("the range of an attack is not its roll", async () => {
  const rows = ["1,Bite,0", "2,Claw,0", "3,Spit,1", "4,Howl,1"];
  expect(await read("t.csv", ["id,Name,Range", ...rows].join("\n"))).toEqual([
    "T d4: 1 Bite | 2 Claw | 3 Spit | 4 Howl",
  ]);
});

test("a list among pasted tables is named, unless it is steps or credits", async () => {
  const around = (title: string) => text(title, "Rot", "Tar", "Ash", "", "d2 Sky", "1 Sun", "2 Fog");
  expect(await around("Smells")).toEqual([
    "Sky d2: 1 Sun | 2 Fog",
    expect.stringMatching(/^t\.txt:1:1 .*may be a list/),
  ]);
  expect((await around("Rumours\n"))[0]).toMatch(/^Rumours d\d+: .*Rot/);
  expect(await around("Credits")).toEqual(["Sky d2: 1 Sun | 2 Fog"]);
});
