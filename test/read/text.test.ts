import { expect, test } from "vitest";
import { proseOf, read } from "./support.ts";

const text = (...lines: string[]) => read("t.txt", lines.join("\n"));

test.each<[string, string[], ...string[]]>([
  [
    "a wrapped line that starts with a count",
    ["d4 Sight", "1-2 A cart drawn by", "6 mules", "3-4 Smoke"],
    "Sight d4: 1-2 A cart drawn by 6 mules | 3-4 Smoke",
  ],
  ["an instruction and typed dashes", ["Fen", "Roll 1d4", "1-3 -- Eel", "4 --Hag"], "Fen d4: 1-3 Eel | 4 Hag"],
  [
    "a hyphen after each range",
    ["d6 Fen", "1-2 Eel", "3- Hag", "4-5-Imp", "6-Half-orc"],
    "Fen d6: 1-2 Eel | 3 Hag | 4-5 Imp | 6 Half-orc",
  ],
  [
    "ranges on their own lines, over counts",
    ["d100 Fen", "01", "2 Eels", "02-99", "1 Imp", "00", "1 Hag"],
    "Fen d100: 1 2 Eels | 2-99 1 Imp | 100 1 Hag",
  ],
  [
    "spaces on one line among tabs",
    ["Fen:", "1   Eel", ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((roll) => `${roll}\tImp`)],
    "Fen d10: 1 Eel | 2-10 Imp",
  ],
  [
    "a table after one that ends in 00",
    ["d100 Fen", "01-99 Eel", "00 Hag", "d100 Moor", "01-50 Elk", "51-00 Owl"],
    "Fen d100: 1-99 Eel | 100 Hag",
    "Moor d100: 1-50 Elk | 51-100 Owl",
  ],
  ["ranges after their text", ["Sky", "Sun 1-3", "Rain (4-5)", "Fog: 6"], "Sky d6: 1-3 Sun | 4-5 Rain | 6 Fog"],
  [
    "columns of ranges after their text",
    ["Fen", "Beast  Dry day  Night", "Eel 01-40 —", "Old hag 41-00 01-99", "Imp -- 00"],
    "Fen d100: 1-40/— Eel | 41-100/1-99 Old hag | —/100 Imp",
  ],
  [
    "numbers for results, before columns of ranges",
    ["Coins Day Night", "1 1-3 1", "2 4-5 2-4", "3 6 5-6"],
    "T d6: 1-3/1 1 | 4-5/2-4 2 | 6/5-6 3",
  ],
  ["counts after their text", ["Eels 1-4", "Hags 1-3", "Imps 2-8", "Elk 1-6"], expect.stringContaining("2 Hags 1-3")],
  ["text that ends in ranges", ["d4 Age", "1-3 Years 1-3", "4 Years 4-6"], "Age d4: 1-3 Years 1-3 | 4 Years 4-6"],
  ["percentages", ["Eel: 70%", "30% Hag"], "T d100: 1-70 Eel | 71-100 Hag"],
  ["full-width numbers", ["空", "1D4", "１～３：雨", "４：霧"], "空 d4: 1-3 雨 | 4 霧"],
  [
    "a list under its die, after a table",
    ["d2 Sky", "1 Sun", "2 Fog", "", "d3 Beast", "Eel", "Hag", "Imp"],
    "Sky d2: 1 Sun | 2 Fog",
    "Beast d3: 1 Eel | 2 Hag | 3 Imp",
  ],
  [
    "a list with a title and no die, after a table",
    ["d2 Sky", "1 Sun", "2 Fog", "", "Fen encounters:", "Eel", "Hag", "Imp", "Elk"],
    "Sky d2: 1 Sun | 2 Fog",
    "Fen encounters d4: 1 Eel | 2 Hag | 3 Imp | 4 Elk",
  ],
  ["no space after each range", ["Fen", "1-2Eel", "3Hag", "4Imp"], "Fen d4: 1-2 Eel | 3 Hag | 4 Imp"],
  [
    "a count that could be the next roll",
    ["d4 Sight", "1-2 A cart drawn by", "3 mules", "3-4 Smoke"],
    "Sight d4: 1-2 A cart drawn by 3 mules | 3-4 Smoke",
  ],
  [
    "a count after the last roll",
    ["d4 Sight", "1-2 Smoke", "3-4 A cart drawn by", "5 mules"],
    "Sight d4: 1-2 Smoke | 3-4 A cart drawn by 5 mules",
  ],
  [
    "a page of a book",
    [
      "Arctic",
      "d100 Encounter",
      "01 1 owl",
      "02–05 1d6 + 3 half-",
      "elves",
      "92",
      "d100 Encounter",
      "06–99",
      "A trapper",
      "00 1 yeti",
    ],
    "Arctic d100: 1 1 owl | 2-5 1d6 + 3 half-elves | 6-99 A trapper | 100 1 yeti",
  ],
  [
    "a cell on each line",
    ["Coast", "d6", "Encounter", "1", "Crabs", "2", "Gulls", "3-6", "Fog"],
    "Coast d6: 1 Crabs | 2 Gulls | 3-6 Fog",
  ],
  [
    "a column at a time",
    ["d6 Coast", "1", "2", "3-6", "Crabs", "Gulls", "Fog"],
    "Coast d6: 1 Crabs | 2 Gulls | 3-6 Fog",
  ],
  ["halves", ["d4 Mood", "1. Glad 3. Sad", "2. Mad 4. Bad"], "Mood d4: 1 Glad | 2 Mad | 3 Sad | 4 Bad"],
  [
    "day and night",
    ["Moor", "Day Night Encounter", "01-50 01-20 Deer", "— 21-60 An owl", "in a tree", "51-00 61-00 Wolf"],
    "Moor d100: 1-50/1-20 Deer | —/21-60 An owl in a tree | 51-100/61-100 Wolf",
  ],
  [
    "two tables",
    ["d4 Sky", "1-3 Sun", "4 Rain", "d6 Wind", "1-5 Calm", "6 Gale"],
    "Sky d4: 1-3 Sun | 4 Rain",
    "Wind d6: 1-5 Calm | 6 Gale",
  ],
  [
    "a plain list with counts",
    ["Goblins", "6 mules", "1 ogre", "2 wolves"],
    "T d4: 1 Goblins | 2 6 mules | 3 1 ogre | 4 2 wolves",
  ],
  [
    "a plain list under its die",
    ["d4 Smells", "Rot.", "Tar.", "Ash.", "Ale."],
    "Smells d4: 1 Rot. | 2 Tar. | 3 Ash. | 4 Ale.",
  ],
  ["cells from a spreadsheet", ["Name\tWeight", "Elk\t3", "Owl\t1"], "T d4: 1-3 Elk | 4 Owl"],
])("%s", async (_, lines, ...tables) => {
  expect(await text(...lines)).toEqual(tables);
});

test("an overlap is a fault at its line, not a wrapped line", async () => {
  const [table, problem] = await text("d6 Place", "1-3 Mine", "3-6 Lair");
  expect(table).toBe("Place d6: 1-3 Mine | 3-6 Lair");
  expect(problem).toMatch(/^t\.txt:3:1 {2}error {2}Two entries are listed for a roll of 3\./);
});

test("words around a table, and a file of words, are prose", async () => {
  expect(await proseOf("t.txt", "Roll at dusk.\n\nd4 Sky\n1-3 Sun\n4 Rain\n\nThat is all.")).toEqual([
    "Roll at dusk.",
    "(table)",
    "That is all.",
  ]);
  const column = "Random Encounters\nCheck once by day and\ntwice by night, or more\nin the deep fen.";
  expect(await proseOf("t.txt", `${column}\n\nd4 Sky\n1-3 Sun\n4 Rain`)).toEqual([column, "(table)"]);
  const wrapped = "This folder has my tables. They are all for the marsh campaign and\nwere typed by me.";
  expect(await proseOf("t.txt", wrapped)).toEqual([wrapped]);
  expect(await proseOf("README.txt", "My tables\nVersion two")).toEqual(["My tables\nVersion two"]);
});
