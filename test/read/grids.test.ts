import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { load } from "../support/project.ts";
import { read, tablesIn } from "./support.ts";

const csv = (...lines: string[]) => read("t.csv", lines.join("\n"));

describe("a table saved as CSV", () => {
  const ROWS = [
    ["d6", "Encounter"],
    ["1–3", "Wolves, in the café’s yard"],
    ["4–6", "Bears"],
  ];
  const saved = (separator: string, end = "\n") =>
    ROWS.map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator) + end).join(
      "",
    );

  test.each<[string, string | Uint8Array]>([
    ["commas and a last empty line", `${saved(",")}\n`],
    ["semicolons", saved(";")],
    ["tabs", saved("\t")],
    ["bars", saved("|")],
    ["Windows line ends and a byte order mark", `\ufeff${saved(",", "\r\n")}`],
    ["old Mac line ends", saved(",", "\r")],
    ["a line that names the separator", `sep=;\n${saved(";")}`],
    ["spaces after the separators", saved(",").replace(/^([^,]*),/gm, "$1, ")],
    ["empty rows and columns", `,,,\n${saved(",", ",,\n,,,\n").replace(/^(?=.)/gm, ",")}`],
    ["details of the export above it", `# Exported: 2024-03-01\n${saved(",")}`],
    ["accents as separate characters", saved(",").normalize("NFD")],
    ["UTF-16", iconv.encode(saved("\t"), "utf16")],
    ["Windows-1252", iconv.encode(saved(";"), "win1252")],
  ])("reads the same with %s", async (_, content) => {
    expect(await read("t.csv", content)).toEqual(["T d6: 1-3 Wolves, in the café’s yard | 4-6 Bears"]);
  });

  test("reads a Russian spreadsheet's encoding and its letter for dice", async () => {
    const bytes = iconv.encode("к6;Встреча\n1-3;Волки\n4-6;Разбойники\n", "win1251");
    expect(await read("t.csv", bytes)).toEqual(["T d6: 1-3 Волки | 4-6 Разбойники"]);
  });
});

describe("shapes", () => {
  test.each<[string, string[], ...string[]]>([
    ["no header", ["1,Elk", '2,"Tinker, drunk"', "3-4,Owl"], "T d4: 1 Elk | 2 Tinker, drunk | 3-4 Owl"],
    ["a comma without quotes", ["1,Elk", "2,Tinker, drunk", "3-4,Owl"], "T d4: 1 Elk | 2 Tinker, drunk | 3-4 Owl"],
    ["a title row", ["Salt Marsh,", ",", "d4,Encounter", "1-3,Eels", "4,Hag"], "Salt Marsh d4: 1-3 Eels | 4 Hag"],
    ["ranges last", ["Encounter,d12 + d8", "Elk,2-10", "Owl,11-20"], "T d12+d8: 2-10 Elk | 11-20 Owl"],
    ["a last 00", ["01-90,Gulls", "91-00,Kraken"], "T d100: 1-90 Gulls | 91-100 Kraken"],
    ["negative ranges", ["d6-3,Tide", "-2 - -1,Ebb", "0-3,Flood"], "T d6-3: -2--1 Ebb | 0-3 Flood"],
    ["lists of rolls", ["d6;Animal", "1,6;Fox", "2–5;Hare"], "T d6: 1,6 Fox | 2-5 Hare"],
    ["digit dice", ["11-26,Mud", "31-66,Dust"], "T d66: 11-26 Mud | 31-66 Dust"],
    ["2d6 read as digits", ["2d6,Ground", "11-26,Mud", "31-66,Dust"], "T d66: 11-26 Mud | 31-66 Dust"],
    ["a bonus", ["d20 + CHA,Mood", "5 or less,Cold", "6-20,Fair", "21+,Warm"], "T d20: 1-5 Cold | 6-20 Fair | 21 Warm"],
    [
      "German words",
      ["W20;Begegnung;Anzahl", "01 bis 05;Wölfe;1W6", "06 bis 20;Räuber;2"],
      "T d20: 1-5 Wölfe | 6-20 Räuber",
    ],
    [
      "Portuguese open ends",
      ["Rolagem,Reação", "2 ou menos,Ataca", "3 a 11,Espera", "12 ou mais,Ajuda"],
      "T 2d6: 2 Ataca | 3-11 Espera | 12 Ajuda",
    ],
    ["a word that means or", ["d6,Bête", "1 ou 6,Renard", "2 à 5,Lièvre"], "T d6: 1,6 Renard | 2-5 Lièvre"],
    [
      "dates",
      ["d20,Encounter", "3-Jan,Elk", "04. Jun,Owl", "7,Fox", "12/8/2024,Rat", "13-20,Bat"],
      "T d20: 1-3 Elk | 4-6 Owl | 7 Fox | 8-12 Rat | 13-20 Bat",
    ],
    [
      "a date of month and year",
      ["d%,Encounter", "10-Jan,Elk", "Nov-50,Owl", "51-00,Fox"],
      "T d100: 1-10 Elk | 11-50 Owl | 51-100 Fox",
    ],
    ["lowest and highest", ["Min,Max,Result", "1,5,Elk", "6,6,Owl"], "T d6: 1-5 Elk | 6 Owl"],
    ["ranges stuck to their text", ["1 – 5 • Slip, and fall", "6 • Drop it"], "T d6: 1-5 Slip, and fall | 6 Drop it"],
    ["day and night ranges", ["Day,Night,Creature", "1-6,—,Deer", "—,1-6,Owl"], "T d6: 1-6/— Deer | —/1-6 Owl"],
    ["day and night tallies", ["Creature,Day,Night", "Deer,2,1", "Owl,0,2"], "T d6: 1-6/1-2 Deer | —/3-6 Owl"],
    ["weights", ["#,Name,Weight", "1,Elk,5", "2,Owl,3", "3,Fox,2"], "T d10: 1-5 Elk | 6-8 Owl | 9-10 Fox"],
    ["weights that rise like rolls", ["Name,Weight", "Elk,1", "Owl,2", "Fox,3"], "T d6: 1 Elk | 2-3 Owl | 4-6 Fox"],
    ["thousands", ["Name,Weight", 'Elk,"3,000"', "Owl,1000"], "T d1000: 1-750 Elk | 751-1000 Owl"],
    [
      "percentages and a total",
      ["Monster;Chance", "Elk;35%", "Owl;65,0 %", "Total;100%"],
      "T d100: 1-35 Elk | 36-100 Owl",
    ],
    ["a plain list", ["Elk", "Tinker, drunk", "Owl", "Fox"], "T d4: 1 Elk | 2 Tinker, drunk | 3 Owl | 4 Fox"],
    ["a list under its title", ["Forest Encounters", "Elk", "Owl"], "Forest Encounters d4: 1-2 Elk | 3-4 Owl"],
    ["numbers in every cell", ["1. Ant,2. Ape", "3. Bat,4. Bee"], "T d4: 1 Ant | 2 Ape | 3 Bat | 4 Bee"],
    ["halves", ["d4,Beast,d4,Beast", "1,Elk,3,Fox", "2,Owl,4,Rat"], "T d4: 1 Elk | 2 Owl | 3 Fox | 4 Rat"],
    ["halves read across", ["1,Elk,2,Owl", "3,Fox,4,Rat"], "T d4: 1 Elk | 2 Owl | 3 Fox | 4 Rat"],
    [
      "halves under a title",
      ["Hair,,,", "1,Bald,4,Long", "2,Curly,5,Oily", "3,Grey,6,Wavy"],
      "Hair d6: 1 Bald | 2 Curly | 3 Grey | 4 Long | 5 Oily | 6 Wavy",
    ],
    [
      "tables side by side",
      ["Sky,,,Mood,", "d4,Name,,d6,Name", "1-3,Sun,,1-2,Glad", "4,Rain,,3-5,Sad", ",,,6,Mad"],
      "Sky d4: 1-3 Sun | 4 Rain",
      "Mood d6: 1-2 Glad | 3-5 Sad | 6 Mad",
    ],
    ["ranges along a row", ["d6,1-2,3-5,6", "Sky,Sun,Rain,Fog"], "T d6: 1-2 Sun | 3-5 Rain | 6 Fog"],
    [
      "a row of ranges for each level",
      ["Level,Rats,Orcs,Trolls", "1,1-5,6,—", "2,1-2,3-5,6"],
      "T d6: 1-5/1-2 Rats | 6/3-5 Orcs | —/6 Trolls",
    ],
    [
      "stacked tables",
      [
        "Wood",
        "d4,Encounter",
        "1-2,Elk",
        "3-4,Owl",
        "",
        "Sand",
        "d6,Encounter",
        "1-3,Asp",
        "4-6,Djinn",
        "Fen",
        "1-2,Eel",
        "3-8,Hag",
      ],
      "Wood d4: 1-2 Elk | 3-4 Owl",
      "Sand d6: 1-3 Asp | 4-6 Djinn",
      "Fen d8: 1-2 Eel | 3-8 Hag",
    ],
    [
      "stacked tallies",
      ["Wood", "Name,Weight", "Elk,1", "Owl,3", "", "Sand", "Name,Weight", "Asp,4", "Djinn,2"],
      "Wood d4: 1 Elk | 2-4 Owl",
      "Sand d6: 1-4 Asp | 5-6 Djinn",
    ],
    [
      "a repeated header",
      ["d4,Beast", "1,Elk", "2,Owl", "", "d4,Beast", "3,Fox", "4,Rat"],
      "T d4: 1 Elk | 2 Owl | 3 Fox | 4 Rat",
    ],
    [
      "a key",
      ["Terrain,Roll,Encounter", "Wood,1-3,Elk", "Wood,4-6,Owl", "Sand,1-2,Asp", ",3-4,Djinn"],
      "Wood d6: 1-3 Elk | 4-6 Owl",
      "Sand d4: 1-2 Asp | 3-4 Djinn",
    ],
    ["a die for each column", ["Day (d4),Night (d6),Name", "1-4,1,Elk", ",2-6,Owl"], "T d4/d6: 1-4/1 Elk | —/2-6 Owl"],
    [
      "a square on two dice",
      ["d66,1-3,4-6", "1-5,Elk,Owl", "6,Fox,Rat"],
      "T d66: 11-13,21-23,31-33,41-43,51-53 Elk | 14-16,24-26,34-36,44-46,54-56 Owl | 61-63 Fox | 64-66 Rat",
    ],
  ])("%s", async (_, lines, ...tables) => {
    expect(await csv(...lines)).toEqual(tables);
  });
});

test("headers become an entry's keys where every cell suits, and the author's own columns otherwise", async () => {
  const project = await load({
    "t.csv": "d4,MONSTER,No.,CR,Mood,Treasure\n1-3,wolves,2d4,4-Jan,hungry,Type A\n4,ogre,1,2,bored,—",
    "old.csv": "d4,Monster,No.\n1-3,orcs,2-8\n4,rats,3-18",
  });
  const [old, table] = tablesIn(project);
  expect(table).toMatchObject({ heading: "MONSTER", extras: ["Mood", "Treasure"] });
  expect(table!.entries[0]).toMatchObject({ count: { notation: "2d4" }, cr: "1/4", extra: [["hungry"], ["Type A"]] });
  expect(old!.entries[0]).toMatchObject({ count: { notation: "2d4" }, writtenCount: "2-8" });
  expect(project.sources.get("t")!.understood).toBe("ranges from the column d4");
});

describe("what can't be read for sure is named", () => {
  const problems = async (...lines: string[]) => (await csv(...lines)).filter((line) => line.startsWith("t.csv"));

  test("a gap, at its cell, after a cell of two lines", async () => {
    expect(await problems("Name,d8", '"Elk,', 'old",1-3', '"A ""big"" owl", 5-8')).toEqual([
      expect.stringMatching(/^t\.csv:4:18 {2}error {2}Nothing is listed for a roll of 4\./),
    ]);
  });

  test.each([
    [
      ["d20,Name", "1-3,Elk", "6-May,Owl", "7-20,Fox"],
      't.csv:3:1  error  A spreadsheet has turned this range into the date "6-May", and the rows around it don\'t show what it was.\n  Format the column as Text, and type the range again. It may have been 5-6.',
    ],
    [
      ["1,Elk", '2,"Owl', "3,Fox"],
      't.csv:2:3  error  This quote mark is never closed.\n  Close it with another ". A quote mark inside quotes is written twice: "".',
    ],
    [
      ["Name,Chance", "Elk,30%", "Owl,20%"],
      't.csv:1:6  warning  The percentages under "Chance" total 50%, so they were read as shares of that.\n  Make them total 100%, with an entry for nothing if need be.',
    ],
    [
      ["d4,Name", "1-2,A cart and", ",six mules", "3-4,Owl"],
      't.csv:3:2  warning  "six mules" has no range, so it was read as more of the entry above.\n  If it is an entry of its own, give it a range.',
    ],
    [
      ["d4,Name"],
      "t.csv:1:1  error  This file has no entries.\n  Give each entry a row, with its range or tallies in one column and its text in another.",
    ],
  ])("%j", async (lines, message) => {
    expect(await problems(...lines)).toContain(message);
  });

  test("words in a range that its neighbours don't explain", async () => {
    expect(await problems("d8,Name", "1-3,Elk", "4 eller så,Owl", "6-8,Fox")).toEqual([
      expect.stringMatching(/^t\.csv:3:1 {2}error .*4 eller så/),
    ]);
  });
});

test("a sheet of one row is a list", async () => {
  expect(await csv("Eel,Hag,Imp,Elk")).toEqual(["T d4: 1 Eel | 2 Hag | 3 Imp | 4 Elk"]);
});

test("lists of many lengths are a table each, whatever heads them", async () => {
  expect((await csv("Sky,Terrain,Beast", "Sun,Fen,Eel", "Fog,,Hag", ",,Imp", ",,Elk")).slice(0, 3)).toEqual([
    "Sky d4: 1-2 Sun | 3-4 Fog",
    "Terrain d4: 1-4 Fen",
    "Beast d4: 1 Eel | 2 Hag | 3 Imp | 4 Elk",
  ]);
});
