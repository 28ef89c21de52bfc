import { expect, test } from "vitest";
import { read } from "./support.ts";
import { workbook } from "./workbook.ts";

const FIFTH_OF_JANUARY = 45296;

test("each visible sheet is read, with dates as ranges and percentages as they are shown", async () => {
  const bytes = workbook({
    "Read me": [["Made for the marsh."], ["Roll at dusk."]],
    Fen: [
      ["d20", "Encounter"],
      [{ date: FIFTH_OF_JANUARY }, "Eels & hags"],
      [6, "Owl"],
      ["7-20", "Fog"],
    ],
    Odds: [
      [],
      [undefined, "Monster", "Chance"],
      [undefined, "Elk", { percent: 0.35 }],
      [undefined, "Fox", { percent: 0.65 }],
    ],
    ".Scratch": [["a"], ["b"]],
  });
  expect(await read("t.xlsx", bytes)).toEqual([
    "Fen d20: 1-5 Eels & hags | 6 Owl | 7-20 Fog",
    "Odds d100: 1-35 Elk | 36-100 Fox",
    expect.stringContaining("(sheet .Scratch)  warning  This sheet is hidden"),
  ]);
});

test("a fault names its sheet, row and column", async () => {
  const bytes = workbook({
    Sheet1: [
      ["Name", "d4"],
      ["Elk", "1-4"],
    ],
    Bog: [["Name", "d8"], ["Eel", "1-3"], [], ["Hag", "5-8"]],
  });
  const [first, , problem] = await read("t.xlsx", bytes);
  expect(first).toBe("T d4: 1-4 Elk");
  expect(problem).toMatch(/^t\.xlsx:4:2 \(sheet Bog\) {2}error {2}Nothing is listed for a roll of 4\./);
});

test("a file that is no workbook says what to do", async () => {
  expect(await read("t.xlsx", "d4,Name\n1-4,Elk")).toEqual([
    "t.xlsx:1:1  error  This is not a workbook that can be read: it is damaged, locked with a password, or of another kind.\n  Open it, and save it as .xlsx or CSV without a password.",
  ]);
});
