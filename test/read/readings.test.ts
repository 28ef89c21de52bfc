// Files as people type them.
import { describe, expect, test } from "vitest";
import { isAmbiguity } from "../../scripts/core/read/ambiguity.ts";
import { settle } from "../../scripts/browser/workbench/engine/settle.ts";
import { load, problemsIn } from "../support/project.ts";
import { lineOf, piped, proseOf, read, tablesIn, typed } from "./support.ts";

const tableOf = async (form: string, lines: string) => tablesIn(await load({ [`t.${form}`]: typed(lines) }))[0]!;

const SMELLS = ["Smells d6: 1-2 Smoke | 3-4 Rot | 5-6 Tar", "Sounds d4: 1-2 Drips | 3-4 A bell"];
const CROWS = "T d100: 1-40 Crows | 41-100 Rain";
const OMENS = "Omens d4: 1 Moon | 2 Comet | 3 Owl | 4 Fog";
const CAMP = "Camp d4: 1 A fire | 2 A tent | 3 Graves | 4 A goat";
const RARITIES = "T d20: 1-8 Rat | 9-12 Wolf | 13-14 Ogre | 15 Dragon | 16-20 Roll again";
const BY_TIME = "T d6: 1-3/1 Rat | 4-6/2-6 Wolf";

test.each<[form: string, lines: string, ...tables: string[]]>([
  ["csv", "Monster,Rarity / Rat,Common / Wolf,Uncommon / Ogre,Rare / Dragon,Very rare", RARITIES],
  ["csv", "Rat,Common / Wolf,Uncommon / Ogre,Rare / Dragon,Very rare", RARITIES],
  ["txt", "Rat (common) / Wolf (uncommon) / Ogre (rare) / Dragon (very rare)", RARITIES],
  ["csv", "Item,Weight (lb) / Rope,10 / Chalk,1", "T d4: 1-2 Rope | 3-4 Chalk"],
  ["csv", "Item,Length (ft) / Rope,50 / Pole,10", "T d4: 1-2 Rope | 3-4 Pole"],
  ["csv", "Omen,Tallies / Moon,3 / Comet,2 / Total,1", "T d6: 1-3 Moon | 4-5 Comet | 6 Total"],
  ["csv", "Omen,Tallies / Moon,3 / Comet,1 / Total,4", "T d4: 1-3 Moon | 4 Comet"],
  ["csv", "Omen,Tallies / Moon,3 / Comet,1 / ,4", "T d4: 1-3 Moon | 4 Comet"],
  ["csv", ",Roll, / Foe,Day,Night / Rat,1-3,1 / Wolf,4-6,2-6", BY_TIME],
  ["csv", "Roll,, / Day,Night,Foe / 1-3,1,Rat / 4-6,2-6,Wolf", BY_TIME],
  ["csv", "Type,ItemName / Arms,Axe / Arms,Bow / Arms,Pike / Arms,Club", "T d4: 1 Axe | 2 Bow | 3 Pike | 4 Club"],
  ["txt", "Pockets / 1 gp / 2 sp / 3 cp / a button", "Pockets d4: 1 1 gp | 2 2 sp | 3 3 cp | 4 a button"],
  ["txt", "2 wolves / 3 bandits / 4 rats / 1 ogre", "T d4: 1 2 wolves | 2 3 bandits | 3 4 rats | 4 1 ogre"],
  [
    "txt",
    "1-4 goblins / 2-8 wolves / 1-6 orcs / 3-18 rats",
    "T d4: 1 1-4 goblins | 2 2-8 wolves | 3 1-6 orcs | 4 3-18 rats",
  ],
  ["txt", "d6 imps / 2d6 wolves / 1d4 bears / an ogre", "T d4: 1 d6 imps | 2 2d6 wolves | 3 1d4 bears | 4 an ogre"],
  ["txt", "1 fog / 2 rain / 3 snow / 4 hail", "T d4: 1 fog | 2 rain | 3 snow | 4 hail"],
  ["txt", "1-fog / 2-rain / 3-snow / 4-hail", "T d4: 1 fog | 2 rain | 3 snow | 4 hail"],
  ["txt", "(1) Fog / (2) Rain / (3) Snow / (4) Hail", "T d4: 1 Fog | 2 Rain | 3 Snow | 4 Hail"],
  ["txt", "Hush / owls / frogs / wind / rain", "Hush d4: 1 owls | 2 frogs | 3 wind | 4 rain"],
  ["csv", "Foe / Elk / Owl / Hag / Imp", "T d4: 1 Elk | 2 Owl | 3 Hag | 4 Imp"],
  ["csv", "Omen / Elk / Owl / Hag / Imp", "Omen d4: 1 Elk | 2 Owl | 3 Hag | 4 Imp"],
  ["csv", "Name,Luck / Axe,0 / Bow,0", "T d4: 1-2 Axe | 3-4 Bow"],
  ["md", "## Omens / - ***1.*** Moon / - ***2.*** Comet / - ***3.*** Owl / - ***4.*** Fog", OMENS],
  ["txt", "Smells / Smoke / Rot / Tar / ~ / Sounds / Drips / A bell", ...SMELLS],
  ["txt", "Smells: / Smoke / Rot / Tar / Sounds: / Drips / A bell", ...SMELLS],
  ["txt", "Smells / ~ / Smoke / Rot / Tar / ~ / Sounds / ~ / Drips / A bell", ...SMELLS],
  ["txt", "Smells / - Smoke / - Rot / - Tar / Sounds / - Drips / - A bell", ...SMELLS],
  ["txt", "Smells /   Smoke /   Rot /   Tar / Sounds /   Drips /   A bell", ...SMELLS],
  ["txt", "Smells / ====== / Smoke / Rot / Tar / Sounds / ====== / Drips / A bell", ...SMELLS],
  ["txt", "[Smells] / Smoke / Rot / Tar / [Sounds] / Drips / A bell", ...SMELLS],
  ["md", "## Smells / - Smoke / - Rot / - Tar / ## Sounds / - Drips / - A bell", ...SMELLS],
  ["txt", "Smells (d6) / Rot, tar, ash, ale, dog, mint", "Smells d6: 1 Rot | 2 tar | 3 ash | 4 ale | 5 dog | 6 mint"],
  [
    "txt",
    "lairs / Cave,3 / Den,1 / ~ / moods / Calm,1 / Mad,1",
    "lairs d4: 1-3 Cave | 4 Den",
    "moods d4: 1-2 Calm | 3-4 Mad",
  ],
  ["txt", "2d4 frogs ||| / eels |", "T d4: 1-3 2d4 frogs | 4 eels"],
  [
    "txt",
    "Fen / d2 Effect / 1 You meet the / Eel King. / 2 It rains on the / whole fen. / Moor / d2 Effect / 1 Elk / 2 Owl",
    "Fen d2: 1 You meet the Eel King. | 2 It rains on the whole fen.",
    "Moor d2: 1 Elk | 2 Owl",
  ],
  ["csv", "d4+,Rule / 1-4,Elders / 5-8,A mayor", "T d4: 1-4 Elders | 5-8 A mayor"],
  [
    "csv",
    "Mist,The way back is hidden from you. / Pool,It is deep. / Tree,It hums. / Stag,It runs.",
    "T d4: 1 Mist | 2 Pool | 3 Tree | 4 Stag",
  ],
  [
    "csv",
    "d3,d2,Sight / 1,-,A farm / 2,1,Elk / ,2,Owl / 3,1,Fog / ,2,Rain",
    "T d3: 1 A farm | 2 Sight 2: <t-sight-2> | 3 Sight 3: <t-sight-3>",
    "T: Sight 2 d2: 1 Elk | 2 Owl",
    "T: Sight 3 d2: 1 Fog | 2 Rain",
  ],
  ["md", "- Moon / - Comet / - Owl / - Fog", OMENS.replace("Omens", "T")],
  ["md", "Moon / Comet / Owl / Fog", OMENS.replace("Omens", "T")],
  ["md", "Omens / === / 1. Moon / 2. Comet / 3. Owl / 4. Fog", OMENS],
  [
    "md",
    "## Road / 1. Elk / 2. Folk (d2): /    1. Monks /    2. Spies",
    "Road d2: 1 Elk | 2 Folk: <road-folk>",
    "Road: Folk d2: 1 Monks | 2 Spies",
  ],
  ["txt", piped("d4 | Foe", "1-4 | Rat"), "T d4: 1-4 Rat"],
  ["csv", "d20,Name / 45294,Elk / 4月6日,Fox / 7-20,Owl", "T d20: 1-3 Elk | 4-6 Fox | 7-20 Owl"],
  ["csv", "d4,Coins / 1,1 / 2,2 / 3,3 / 4,4", "T d4: 1 1 | 2 2 | 3 3 | 4 4"],
  ["csv", "d2 Sky,d2 Sea / 1. Sun,1. Calm / 2. Fog,2. Wild", "Sky d2: 1 Sun | 2 Fog", "Sea d2: 1 Calm | 2 Wild"],
  [
    "csv",
    "Region,Name / Fen,Eel / Fen,Hag / Moor,Elk / Moor,Owl",
    "Fen d4: 1-2 Eel | 3-4 Hag",
    "Moor d4: 1-2 Elk | 3-4 Owl",
  ],
  ["txt", "01->40 Crows / 41->00 Rain", CROWS],
  ["txt", "01 thru 40 Crows / 41 thru 00 Rain", CROWS],
  ["txt", "01/40 Crows / 41/00 Rain", CROWS],
  ["txt", "d4 Camp / 1 A fire / 2 A tent / 3 Graves / 4 A goat / Roll here when the party stops for the night.", CAMP],
  ["txt", "d4 Camp / Roll here at night. / 1 A fire / 2 A tent / 3 Graves / 4 A goat / * only in summer", CAMP],
  ["md", "## Omens / d1. Moon / d2. Comet / d3. Owl / d4. Fog", OMENS],
  ["md", "## Omens / **d1.** Moon / ~ / **d2.** Comet / ~ / **d3.** Owl / ~ / **d4.** Fog", OMENS],
  ["md", "## Camp / 1. A fire / 2. A tent / 3. Graves / 4. A goat / Roll here when the party stops.", CAMP],
  ["md", "## Omens / d1 Moon / d2 Comet / d3 Owl / d4 Fog", OMENS],
  ["md", "# Omens / - Moon / - Comet / - Owl / - Fog", OMENS],
  ["md", "# Omens / Roll a d4. / ## 1. Moon / ## 2. Comet / ## 3. Owl / ## 4. Fog", OMENS],
  ["md", "# Omens / Roll a d4. / ## Result 1: Moon / ## Result 2: Comet / ## Result 3: Owl / ## Result 4: Fog", OMENS],
  ["markdown", piped("d4 | Foe", "1-4 | Rat"), "T d4: 1-4 Rat"],
  ["md", piped("d4 | Foe", "– | Ghost", "1-2 | Rat", "3-4 | Wolf"), "T d4: — Ghost | 1-2 Rat | 3-4 Wolf"],
  ["txt", "d4 Fen / – Ghost / 1-2 Rat / 3-4 Wolf", "Fen d4: — Ghost | 1-2 Rat | 3-4 Wolf"],
  ["csv", "Foe,Day,Night / Rat,1-3,1 / Ghost,–,– / Wolf,4-6,2-6", "T d6: 1-3/1 Rat | —/— Ghost | 4-6/2-6 Wolf"],
  ["csv", "Foe,Tallies / Ghost,– / Rat,3 / Wolf,1", "T d4: — Ghost | 1-3 Rat | 4 Wolf"],
  ["md", piped("d4 | Foe | Mood", "1-3 | Rat | Calm", "4 | ^ | Mad"), "T d4: 1-3 Rat | 4 Rat"],
  ["md", piped("d4 | Foe", "1 | Nothing", "2 | Nothing", "3 | Nothing", "4 | Rat"), "T d4: 1-3 Nothing | 4 Rat"],
  ["csv", "Weapons,Armour / Axe,Mail / Bow,Hide", "Weapons d4: 1-2 Axe | 3-4 Bow", "Armour d4: 1-2 Mail | 3-4 Hide"],
  ["md", piped("d2/d4 | Foe", "1 | Rat", "2 | Elk", "3-4 | Hag"), "T d2/d4: 1/1 Rat | 2/2 Elk | —/3-4 Hag"],
  ["csv", "Day d6/Night 2d6,Foe / 1-3/2-6,Rat / 4-6/7-12,Elk", "T d6/2d6: 1-3/2-6 Rat | 4-6/7-12 Elk"],
  [
    "md",
    piped("d6/d12 | Foe", "1-4 | Rat", "5-8 | Elk", "9-12 | Hag"),
    "T d6/d12: 1-4/1-4 Rat | 5-6/5-8 Elk | —/9-12 Hag",
  ],
  ["csv", "d2/d4,Roll,Foe / 1,1-5,Rat / 2-4,6,Elk", "T d2/d4/d6: 1/1/1-5 Rat | 2/2-4/6 Elk"],
  ["csv", "Day d2,Night d4,Foe / 1,1-3,Rat / 2,4,Elk", "T d2/d4: 1/1-3 Rat | 2/4 Elk"],
  [
    "md",
    `${piped("d2 | Sky", "1-2 | Sun")} / ~ / ${piped("d2 | Sea", "1-2 | Calm")}`,
    "Sky d2: 1-2 Sun",
    "Sea d2: 1-2 Calm",
  ],
  ["md", piped("dice: 2d6kh | Foe", "1-3 | Rat", "4-6 | Elk"), "T 2d6kh1: 1-3 Rat | 4-6 Elk"],
  [
    "txt",
    "d4 Road / 1 Elk / 2 Traders / d2 Cargo / 1 Salt / 2 Silk / 3 Rain / 4 Fog",
    "Road d4: 1 Elk | 2 Traders Cargo: <road-traders-cargo> | 3 Rain | 4 Fog",
    "Road: Traders Cargo d2: 1 Salt | 2 Silk",
  ],
])("a clear %s file is read with no warning: %s", async (form, lines, ...tables) => {
  expect(await read(`t.${form}`, typed(lines))).toEqual(tables);
});

describe("a file that could mean two things names both, and either line settles it", () => {
  test.each<[form: string, lines: string, taken: string, other: string]>([
    ["csv", "Rat,3 / Wolf,2 / Ogre,1", "T d6: 1-3 Rat | 4-5 Wolf | 6 Ogre", "T d3: 3 Rat | 2 Wolf | 1 Ogre"],
    ["csv", "Name,Vikt / Elk,3 / Owl,1", "T d4: 1-2 Elk | 3-4 Owl", "T d4: 1-3 Elk | 4 Owl"],
    ["csv", "Weapon,Potion / Axe,Speed / Bow,Flight", "T d4: 1-2 Axe | 3-4 Bow", "Weapon d4: 1-2 Axe | 3-4 Bow"],
    ["csv", "Roll,Name / 1-6,Miss / 7+,Hit", "T d8: 1-6 Miss | 7-8 Hit", "T 2d6: 1-6 Miss | 7-12 Hit"],
    [
      "txt",
      "1 ogre / 2 wolves / 3 imps / 4 rats",
      "T d4: 1 1 ogre | 2 2 wolves | 3 3 imps | 4 4 rats",
      "T d4: 1 ogre | 2 wolves | 3 imps | 4 rats",
    ],
    [
      "txt",
      "1 Ogre / 2 Wolves / 3 Imps / 4 Rats",
      "T d4: 1 Ogre | 2 Wolves | 3 Imps | 4 Rats",
      "T d4: 1 1 Ogre | 2 2 Wolves | 3 3 Imps | 4 4 Rats",
    ],
    [
      "md",
      "## Foes / 1 ogre / 2 wolves / 3 imps / 4 rats",
      "Foes d4: 1 1 ogre | 2 2 wolves | 3 3 imps | 4 4 rats",
      "Foes d4: 1 ogre | 2 wolves | 3 imps | 4 rats",
    ],
    ["txt", "Rat: 3 / Ogre: 1", "T d4: 1-3 Rat | 4 Ogre", "T d4: 1-2 Rat: 3 | 3-4 Ogre: 1"],
    [
      "txt",
      "Elk / Owl / Hag / ~ / Imp / Eel / Fox",
      "Elk d4: 1-2 Owl | 3-4 Hag",
      "T d6: 1 Elk | 2 Owl | 3 Hag | 4 Imp | 5 Eel | 6 Fox",
    ],
  ])("%s: %s", async (form, lines, ...meanings) => {
    const file = `t.${form}`;
    const project = await load({ [file]: typed(lines) });
    const doubts = project.problems.filter(isAmbiguity);
    expect(doubts).toMatchObject([{ code: "ambiguous", severity: "warning" }]);
    for (const [index, answer] of doubts[0]!.readings.entries()) {
      expect(`${doubts[0]!.fact} ${doubts[0]!.fix}`).toContain(answer.keyLine);
      const settled = await load(Object.fromEntries(await settle(file, Buffer.from(typed(lines)), answer)));
      expect(settled.problems).toEqual([]);
      expect(lineOf(tablesIn(settled)[0]!)).toBe(meanings[index]);
    }
  });
});

test("twenty numbered sentences are a table, even with no heading", async () => {
  const list = Array.from({ length: 20 }, (_, at) => `${at + 1}. Well ${at} is dry.`).join(" / ");
  expect(await read("t.md", typed(`${list} / ~ / So they say. / ~ / And more.`))).toEqual([
    expect.stringMatching(/^T d20/),
  ]);
});

test("columns of sentences may be a table each", async () => {
  const [wild, mild] = ["A ball of fire bursts", "A candle lights"].map((words) => `${words}${" and so on".repeat(7)}`);
  const lines = await read("t.csv", typed(`wild,mild / ${wild},${mild} / Rain,Dew`));
  expect(lines.at(-1)).toContain("may be a table for each column");
});

test.each([
  ["md", "die: d6 / ~ / Only words. / ~ / ## Sky / 1. Sun / 2. Fog", '"die: d6" is not part of any table'],
  ["csv", "d4,Name / 1-2,Elk / Only at night, / 3-4,Owl", "printed as a note"],
  ["csv", "d4/d8,Foe / 1,Rat / 2,Elk / x,Owl / y,Fox / 3-4,Bat / 5-8,Imp", "can't be read as rolls"],
  ["csv", "1,Elk / 2,Owl / 3,Fox / 1,Rat / 2,Bat / 3,Imp", "a new table was started"],
  ["csv", "d2,1,2 / 1,Elk,Owl / 2,Fox,Rat", "If a second die picks"],
  ["csv", "tallies: Luck / Name,Mood / Elk,Calm / Owl,Mad", 'no column "Luck"'],
  ["csv", "secret,igen / d2,Foe / 1,Rat / 2,Elk", "kept secret"],
  ["txt", "Smells (d6) / Rot / Tar / Ash / Ale", "names a d6, but there are 4"],
  ["txt", "d2 Camp / 1 A fire / 2 A goat stands on the roof of a fallen hut. / Roll here at night.", "may be prose"],
])("what is left over or in doubt in %s is named: %s", async (form, lines, words) => {
  expect(await problemsIn({ [`t.${form}`]: typed(lines) })).toEqual([expect.stringContaining(words)]);
});

test("twenty numbered headings are a d20 table", async () => {
  const entries = Array.from({ length: 20 }, (_, at) => `## ${at + 1}. Omen / It comes ${at} times.`);
  expect(await read("t.md", typed(`# Omens / ${entries.join(" / ")}`))).toEqual([
    expect.stringMatching(/^Omens d20: 1 Omen: It comes 0 times\. .* 20 Omen: It comes 19 times\.$/),
  ]);
});

test("check says how words of rarity were counted", async () => {
  const { sources } = await load({ "t.csv": typed("Monster,Rarity / Rat,Common / Ogre,Rare") });
  expect(sources.get("t")!.understood).toContain("as tallies of 8, 4, 2 and 1");
});

test("the sentence after a table is printed as prose", async () => {
  const lines = "d2 Camp / 1 A fire / 2 A goat / Roll here when the party stops for the night.";
  expect(await proseOf("t.txt", typed(lines))).toEqual(["(table)", "Roll here when the party stops for the night."]);
});

test.each<[string, number | undefined]>([
  ["Roll again", 1],
  ["Roll twice", 2],
  ["Roll twice, ignoring this result", 2],
  ["Roll three times and combine", 3],
  ["Roll again on the Fen table", undefined],
])("an entry %j rolls again %s times", async (words, again) => {
  expect((await tableOf("md", piped("d4 | Foe", "1-3 | Rat", `4 | ${words}`))).entries[1]!.again).toBe(again);
});

test.each(["csv", "txt", "md"])("a line of keys means the same in %s", async (form) => {
  const rows = { csv: "Item,Weight / Rope,3 / Lamp,1", txt: "Item\tWeight / Rope\t3 / Lamp\t1" }[form];
  const lines = rows ?? piped("Item | Weight", "Rope | 3", "Lamp | 1");
  expect(lineOf(await tableOf(form, `tallies: Weight / die: d8 / fit: scale / ${lines}`))).toBe(
    "T d8: 1-6 Rope | 7-8 Lamp",
  );
  expect(await proseOf(`t.${form}`, typed(`prose: true / ${lines}`))).toEqual([
    expect.stringContaining("| Rope | 3 |"),
  ]);
});

test('"Roll once for each column" makes a table separate', async () => {
  const lines = `Roll once for each column. / ~ / ${piped("d2 | Hue | Cut", "1 | Red | Raw", "2 | Blue | Round")}`;
  expect((await tableOf("md", lines)).separate).toBe(true);
});

test("a sheet of stats is a bestiary, unless it has odds", async () => {
  const kindOf = async (lines: string) => (await load({ "t.csv": typed(lines) })).definitions.get("t")!.kind;
  expect(await kindOf("Name,AC,HP / Rat,12,3 / Wolf,13,11")).toBe("bestiary");
  expect(await kindOf("d4,Name,AC,HP / 1-3,Rat,12,3 / 4,Wolf,13,11")).toBe("table");
});

test.each([
  [
    "md",
    piped("d6 | Foe", ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((roll) => `${roll} | Imp ${roll}`)),
    "d6 gives 1 to 6",
  ],
  ["json", '{ "1": { "foe": "Rat" }, "2": { "foe": "Elk" } }', "neither a table"],
  ["csv", "Foe,Tallies / Rat,n/a / Elk,3 / Owl,1", '"Rat" can never be rolled'],
  ["csv", "Foe,Tallies / Rat,lots / Elk,3 / Owl,few / Hag,2", 'as tallies: "lots" and "few"'],
  ["csv", "Foe,Rarity / Rat,Common / Elk,Scarce / Owl,Rare / Hag,Mythic", 'as tallies: "Scarce" and "Mythic"'],
  ...["1d6!", "4dF", "1d6r1", "4d6dl1"].map((die) => [
    "md",
    piped(`dice: ${die} | Foe`, "2-3 | Rat", "4-6 | Elk"),
    `"${die}" is not one`,
  ]),
])("one cause is one error in %s: %s", async (form, lines, words) => {
  expect(await problemsIn({ [`t.${form}`]: typed(lines!) })).toEqual([expect.stringContaining(words!)]);
});

describe("Dice Roller", () => {
  const GRID = `${piped("Hue | Cut", "Red | Raw", "Blue | Round")} / ^gems`;
  const rolled = async (note: string, button: string) => {
    const project = await load({ "n.md": typed(note), "t.md": typed(piped("d2 | Find", `1-2 | \`dice: ${button}\``)) });
    const [entry] = tablesIn(project).find(({ id }) => id === "t")!.entries;
    const { link } = entry!.text.find((piece) => typeof piece === "object" && "link" in piece) ?? {};
    const names = project.definitions.get(link)?.entries.map(({ name }) => name);
    return { entry, names, problems: project.problems.map(({ fact }) => fact) };
  };

  test.each([
    ["Gems. / ~ / - Jet / - Opal / ~ / ^gems / ~ / More.", "[[n^gems]]", ["Jet", "Opal"]],
    [GRID, "[[n^gems]]\\|Cut", ["Raw", "Round"]],
    [GRID, "[[n#^gems]]", ["Red", "Blue"]],
  ])("in %s, %s rolls %j", async (note, button, names) => {
    expect(await rolled(note, button)).toMatchObject({ names, problems: [] });
  });

  test("dice in front of a link are that many rolls", async () => {
    expect((await rolled(GRID, "1d4+1[[n^gems]]")).entry).toMatchObject({
      repeated: true,
      count: { notation: "d4+1" },
    });
  });

  test("a column that the table lacks is an error", async () => {
    expect((await rolled(GRID, "[[n^gems]]\\|Size")).problems).toEqual([expect.stringContaining('column "Size"')]);
  });
});

describe("a file in tables/ that is not read", () => {
  const beside = (files: object) => problemsIn({ "tables/fen.yaml": "entries: [Eel, Hag]", ...files });

  test.each([
    ["a.txt", "output /   [pet] / ~ / pet /   pig^2 /   cow", "Perchance"],
    ["a.txt", "!import-table --Foes --show / !import-table-item --Foes --Rat --3 --", "Roll20"],
    ["a.txt", "Table: Foes / 3:Rat / 1:Ogre", "Inspiration Pad"],
    ["a.ipt", "Table: Foes", "Inspiration Pad"],
    ["a.ods", "PK", ".ods"],
    ["a.pdf", "%PDF-1.7", "PDF"],
    ["a.csv", "PK\x03\x04\x14\0\0\0xl/workbook.xml", "a workbook or other data"],
    ["a.txt", "Rat\0\x05Elk\0\x01Owl / Fox", "a workbook or other data"],
    ["a.xyz", "Rat", "doesn't read this kind of file"],
  ])("is named: %s %s", async (file, lines, words) => {
    expect(await beside({ [`tables/${file}`]: typed(lines) })).toEqual([expect.stringContaining(words)]);
  });

  test("is passed over if it is a picture, a dotfile or a map's hexes", async () => {
    const map = "kind: map\nhexes: land.txt\nterrains:\n  forest: fen";
    const project = await load({
      "tables/a.png": "x",
      "tables/.b": "x",
      "tables/land.txt": "0101 forest\n0102 forest",
      "tables/m.yaml": map,
    });
    expect([...project.definitions.keys()]).toEqual(["m"]);
    expect(project.problems.filter(({ code }) => code === "unknown-form")).toEqual([]);
  });
});

test.each([
  ["csv", "secret,WAHR / d2,Foe / 1,Rat / 2,Elk"],
  ["csv", "secret,igen / d2,Foe / 1,Rat / 2,Elk"],
  ["csv", "Fen,,secret: true / d2,Foe,Mood / 1,Rat,Calm / 2,Elk,Mad"],
  ["csv", "d2,Foe,Secret / 1,Rat, / 2,Elk,x"],
  ["csv", "Fen / secret,igen / 1,Rat / 2,Elk"],
  ["csv", "Secret,IGAZ / Rat,3 / Elk,1"],
  ["csv", "d2,Foe / 1,Rat / 2,Elk / secret,igen"],
  ["csv", "Fen,secret,TRUE / d2,Foe,Mood / 1,Rat,Calm / 2,Elk,Mad"],
  ["csv", "Fen,,secret: igen / d2,Foe / 1,Rat / 2,Elk"],
  ["csv", "secret: true (GM only) / d2,Foe / 1,Rat / 2,Elk"],
  ["csv", "d2,Foe,secret / 1,Rat,FALSE / 2,Elk,TRUE"],
  ["csv", "d2,Foe,secret / 1,Rat,HAMIS / 2,Elk,IGAZ"],
  ["csv", "d3,Foe,GM only / 1,Rat,no / 2,Elk,yes / 3,Owl,maybe"],
  ["md", piped("d2 | Foe | Secret?", "1 | Rat | [ ]", "2 | Elk | [x]")],
  ["md", piped("secret: true | ", "d2 | Foe", "1 | Rat", "2 | Elk")],
  ["md", "secret true / ~ / ## Fen / 1. Rat / 2. Elk"],
  ["md", "## Fen / - secret: true / 1. Rat / 2. Elk"],
  ["txt", "secret true / 1. Rat / 2. Elk"],
  ["txt", "secret,true / Rat / Elk"],
  ["txt", "Secret: ture / Rat / Elk"],
  ["yaml", "publish: off / entries: [Rat, Elk]"],
  ["yaml", "entries: /   Rat: 1 /   Elk: { tallies: 2, secret: WAHR }"],
  ["yaml", "publish: false / entries: [Rat, Elk]"],
  ["yaml", "entries: /   - Rat /   - { name: Elk, secret: true }"],
])("a %s table is secret, even in a draft: %s", async (form, lines) => {
  expect((await tableOf(form, lines)).secret).toBe(true);
});

test.each([
  ["csv", "Secret,Holder / A lost heir,Al / A debt,Bo"],
  ["csv", "secret,weight / A lost heir,3 / A debt,1"],
  ["csv", "d2,Foe,Secret / 1,Rat,A spy / 2,Elk,A prince"],
  ["csv", "secret,FALSE / d2,Foe,Secret / 1,Rat,FALSE / 2,Elk,"],
  ["txt", "Secret door / Secret: the mayor is a rat / Pit"],
  ["yaml", "entries: /   Secret: 1 /   Hidden: 1"],
])("the word alone hides nothing in %s: %s", async (form, lines) => {
  expect((await tableOf(form, lines)).secret).toBeUndefined();
});

test("a title keeps its links, so that a secret's name is in no id", async () => {
  const note = typed(
    `## Up to [[Lair]] / ${piped("d2 | Foe", "1-2 | Rat")} / ## Down / ${piped("d2 | Foe", "1-2 | Elk")}`,
  );
  expect([...(await load({ "t.md": note })).definitions.keys()]).toEqual(["up-to", "down"]);
});

test("a file of exactly 100,000 lines is read", async () => {
  expect(await read("t.txt", `1. Rat\n2. Elk\n${"\n".repeat(99_998)}`)).toEqual(["T d2: 1 Rat | 2 Elk"]);
});
