// The habits of published files: what looks like rolls and is not, and rolls that look like something else.
import { expect, test } from "vitest";
import { load, problemsIn } from "../support/project.ts";
import { piped, proseOf, read, tablesIn, typed } from "./support.ts";

const HULL = ["Hull d4: 1-2 Sound | 3-4 Holed", "Crew d6: 1-4 Sober | 5-6 Drunk"];
const CAVES = "T d4: 1-2 Bats | 3 Moss | 4 Bones";
const digits = [1, 2, 3, 4, 5, 6];

test.each<[form: string, lines: string, ...tables: string[]]>([
  ["txt", "d4 Hull / 1-2 Sound / 3-4 Holed / d6 Crew / 1-4 Sober / 5-6 Drunk", ...HULL],
  ["csv", "Hull / d4,State / 1-2,Sound / 3-4,Holed / Crew / d6,State / 1-4,Sober / 5-6,Drunk", ...HULL],
  ["csv", "1-2?Bats / 3?Moss / 4?Bones", CAVES],
  ["txt", "d4    Find    Where / 1-2   Bats    Roof / 3     Moss    Wall / 4     Bones   Floor", CAVES],
  ["txt", "d4 | Find / 1-2 | Bats / 3 | Moss / 4 | Bones", CAVES],
  ["csv", "desc,weight / Bats,2 / Moss,1 / Bones,1", CAVES],
  ["csv", "Find;% / Bats;50,0 / Moss;25,0 / Bones;25,0", "T d100: 1-50 Bats | 51-75 Moss | 76-100 Bones"],
  ["csv", "Bats,Moss,Bones / 1-2,3,4", CAVES],
  ["csv", "d4,Find / 2 ou 1,Bats / 3,Moss / 4,Bones", CAVES],
  ["txt", "4. Bones / 3. Moss / 1-2. Bats", "T d4: 4 Bones | 3 Moss | 1-2 Bats"],
  ["txt", "The cave holds… / 1-2 Bats / 3 Moss / 4 Bones", CAVES.replace("T", "The cave holds…")],
  ["txt", "Caves [d4] / 1-2 Bats / 3 Moss / 4 Bones", CAVES.replace("T", "Caves")],
  [
    "csv",
    "Boat,Tallies,,Bird,Tallies / Punt,3,,Tern,1 / Barge,1,,Gull,1",
    "Boat d4: 1-3 Punt | 4 Barge",
    "Bird d4: 1-2 Tern | 3-4 Gull",
  ],
  ["md", piped("d4 | Foe | Morale", "1-2 | Rat | 1", "3 | Elk | 2", "4 | Hag | 3"), "T d4: 1-2 Rat | 3 Elk | 4 Hag"],
  [
    "md",
    "## Parley / Roll 2d6 plus Charisma. / ~ / - 6 or less: War / - 7-9: Terms / - 10+: Peace",
    "Parley 2d6: 2-6 War | 7-9 Terms | 10-12 Peace",
  ],
  ["csv", ",Roll,, / Level,1-2,3,4 / 1,Bats,Moss,Bones / 2,Imps,Slime,Gold", CAVES],
  [
    "csv",
    "Find,Rarity,Price / Bats,Common,1 gp / Moss,Uncommon,5 gp / Bones,Uncommon,9 gp",
    "T d20: 1-8 Bats | 9-12 Moss | 13-16 Bones | 17-20 Roll again",
  ],
  [
    "html",
    "<table><tr><td>Menu<td><h2>Caves<a href=#c>¶</a></h2><table><tr><th>d4<th>Find<tr><td>1-2<td>Bats<tr><td>3<td>Moss<tr><td>4<td>Bones</table></table>",
    CAVES.replace("T", "Caves"),
  ],
])("%s is read with no warning: %s", async (form, lines, ...tables) => {
  expect(await read(`t.${form}`, typed(lines))).toEqual(tables);
});

test("a square of six by six is a d66, whatever is in its corner", async () => {
  const rows = digits.map((tens) => [tens, ...digits.map((ones) => `Elk ${"abcdef"[tens - 1]}${"abcdef"[ones - 1]}`)]);
  expect(await read("t.csv", typed([["Beast", ...digits], ...rows].join(" / ")))).toEqual([
    expect.stringMatching(/^\w+ d66: 11 Elk aa \| 12 Elk ab .* 66 Elk ff$/),
  ]);
});

test("a code with a leading zero is no count", async () => {
  const [table] = tablesIn(await load({ "t.csv": typed("d2,Name,No. / 1,Elk,0159 / 2,Owl,0204") }));
  expect(table).toMatchObject({ extras: ["No."], entries: [{ extra: [["0159"]] }, { extra: [["0204"]] }] });
});

test.each([
  [
    "a price list",
    piped("Item | Rarity | Price", "Wand | Common | 50 gp", "Ring | Rare | 900 gp", "Orb | Rare | 2 pp"),
  ],
  ["a timetable", piped("Watch | Guard", "6-8 am | Ana", "9-11 am | Bo", "12-2 pm | Cy")],
  ["the ranges of weapons", piped("Weapon | Range", "Dart | 20-60", "Sling | 30-120", "Bow | 80-320")],
  ["the effects of a blow", "It deals 1d4 damage. / ~ / - It stings. / - It swells. / - It itches. / - It heals."],
])("among prose, %s stays prose", async (_, lines) => {
  const note = typed(`# Town / ~ / Words. / ~ / ## Market / ~ / More words. / ~ / ${lines} / ~ / The end.`);
  expect(await read("t.md", note)).toEqual([expect.stringContaining("There are no tables here")]);
  expect(await proseOf("t.md", note)).toEqual([expect.stringContaining(typed(lines))]);
});

test("steps in plain text stay prose", async () => {
  expect(await proseOf("t.txt", typed("Steps / 1. Draw the map. / 2. Stock it. / 3. Name it."))).not.toContain(
    "(table)",
  );
});

test.each([
  ["csv", "d2,Foe / 1,#REF! / 2,#REF!", 'shows the error "#REF!", as do 1 other'],
  ["csv", "Foe,Tallies / Rat,#DIV/0! / Elk,3 / Owl,1", 'shows the error "#DIV/0!"'],
  ["csv", "d4,Foe / #REF!,Rat / 2-3,Elk / #REF!,Owl", 'shows the error "#REF!"'],
  ["csv", "tallies: Odds / Foe,Frequency / Rat,3 / Elk,1", 'no column "Odds"'],
  ["csv", "Foe,% / Rat,50 / Elk,30", "total 80%"],
  ["csv", "Roll,Foe / 1:5:6,Rat / 2:3:4,Elk", "can't be read as rolls"],
  ["csv", "1-40,Rat / 41-90,Elk / 91-120,Hag", "with a bonus"],
  ["csv", "d20,Foe / 1-5,Rat / 6-19,Elk / 10-12,Owl / 13-16,Hag / 17-20,Imp", "Elk"],
  ["csv", "d20,Foe / 1-5,Rat / 16-10,Elk / 11-20,Owl", "16"],
  ["txt", "d4 Camp / 1. A fire / 2. A tent / 3. Graves / 4.", "has no text"],
])("one message names the cause in %s: %s", async (form, lines, words) => {
  expect(await problemsIn({ [`t.${form}`]: typed(lines) })).toEqual([expect.stringContaining(words)]);
});
