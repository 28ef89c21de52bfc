import { describe, expect, it } from "vitest";
import { seededDice, typedDice } from "../../scripts/core/dice/sources.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { thrownWords } from "../../scripts/core/roll/thrown.ts";
import { load, problemsIn } from "../support/project.ts";
import { only, play } from "../support/rolling.ts";

const reaction = "die: 2d6\nmodified: true\nentries: { 6 or less: hostile, 7+: friendly }";
const distance = only("2d6×10 feet");
const gems = "entries: [ruby, 1d4 opals]";
const shared = { reaction, distance, gems };
const ids = (roll) => roll.with?.map(({ id }) => id);

describe("with", () => {
  it("rolls after an encounter's own dice, if it has a creature", async () => {
    const game = await play({
      ...shared,
      t: "with: [distance, reaction]\nentries: [1d4 orcs, fog, 2d6 gp, { name: a hag, cr: 2 }]",
    });
    expect(game.roll("t", [1, 3, 1, 2, 2, 3, 3])).toMatchObject({
      text: "3 orcs [Distance: 40 feet; Reaction: hostile]",
      brief: "3 orcs",
      creatures: [{ name: "orcs", count: 3 }],
      with: [
        { id: "distance", text: "40 feet" },
        { id: "reaction", text: "hostile" },
      ],
    });
    expect([game.roll("t", [2]), game.roll("t", [3, 1, 1])].map(ids)).toEqual([undefined, undefined]);
    expect(ids(game.roll("t", [4, 1, 1, 1, 1, 1]))).toEqual(["distance", "reaction"]);
  });

  it("takes the innermost: an entry's, its table's, the procedure's", async () => {
    const game = await play({
      ...shared,
      road: "kind: frequency\nevery: 1 hour\nnormal: plain\nhard: own\nwith: gems",
      plain: only("2 orcs"),
      own: "with: distance\nentries: [2 orcs, { name: 2 elves, with: reaction }, { name: 2 ghosts, with: [] }, { name: 2 imps, with: none }]",
    });
    const rolls = [
      [10, 1, 1],
      [19, 1, 1, 1, 1],
      [19, 2, 1, 1],
      [19, 3],
      [19, 4],
    ];
    expect(rolls.map((faces) => ids(game.roll("road", faces)))).toEqual([
      ["gems"],
      ["distance"],
      ["reaction"],
      undefined,
      undefined,
    ]);
  });

  it("rolls once for a group, and once for each of a hexcrawl's encounters, after its advantage die", async () => {
    const game = await play({
      ...shared,
      band: "members: [2 orcs, 3 rats]",
      t: only("[[band]]"),
      crawl: "kind: hexcrawl\nwith: reaction\nareas: [{ name: Fen, density: x2, table: t }]",
    });
    const roll = game.roll("crawl", [18, 20, 1, 6, 1, 1, 1, 1, 6, 6]);
    expect(roll.steps.map(({ die }) => die).join(" ")).toBe("d20 d20 d4 d6 2d6 d4 d6 2d6");
    expect(roll.with.map(({ text }) => text)).toEqual(["hostile", "friendly"]);
  });

  it("takes an input for one of its tables", async () => {
    const game = await play({ ...shared, t: "with: reaction\nentries: [2 orcs]" });
    const roll = game.roll("t", [1, 2, 3], { "reaction.bonus": 2 });
    expect([roll.with[0].text, thrownWords(roll.steps[1])]).toEqual(["friendly", "5 + 2 = 7 (2, 3)"]);
    expect(() => game.roll("t", [], { "distance.bonus": 2 })).toThrow('There is no input "distance.bonus"');
  });

  it("ends when a table is rolled with itself", async () => {
    expect(ids((await play({ t: "with: t\nentries: [2 orcs]" })).roll("t", [1, 1]))).toEqual(["t"]);
  });
});

describe("treasure", () => {
  it("rolls its table on success, and nothing in that is a creature", async () => {
    const game = await play({ ...shared, t: "entries: [{ name: 2 orcs, cr: 1/2, treasure: '60% [[gems]]' }]" });
    expect(game.roll("t", [1, 60, 4, 3], { characters: "4x1" })).toMatchObject({
      text: "2 orcs, with treasure (3 opals)",
      creatures: [{ name: "orcs", count: 2 }],
      difficulty: "low",
    });
    expect(game.roll("t", [1, 61]).text).toBe("2 orcs");
    expect(game.deep("t")).toEqual({ "2 orcs": "1/1", ruby: "3/10", "1d4 opals": "3/10" });
  });

  it("goes by a dungeon's level, to its deepest, and is not multiplied", async () => {
    const game = await play({
      ...shared,
      coins: only("3d6 gp"),
      t: "entries: [{ name: rat, treasure: 50% }, { name: imp, treasure: 50% +3 }]",
      deep: "kind: dungeon\ndie: d2\nlevels: [t]\ntreasure: [coins, gems]\nmaster: [{ roll: 1-2, shift: 0, times: 2 }]",
    });
    expect(game.roll("deep", [1, 1, 50, 1, 1, 2, 3]).text).toBe("rat, with level 1 treasure (6 gp)");
    expect(game.roll("deep", [1, 3, 50, 4, 3]).text).toBe("imp, with level 4 treasure (3 opals)");
    expect(game.deep("deep")).toEqual({ rat: "1/2", imp: "1/2", "3d6 gp": "1/4", ruby: "1/8", "1d4 opals": "1/8" });
  });
});

it("rolls a member's chance before its number", async () => {
  const game = await play({
    ...shared,
    hoard: "members: [{ name: 1d6 gp, chance: 25% }, { name: '2x [[gems]]', chance: 50 }]",
  });
  expect(game.roll("hoard", [25, 4, 50, 1, 2]).text).toBe("4 gp; ruby; ruby");
  expect(game.roll("hoard", [26, 51]).text).toBe("Nothing");
  expect(game.deep("hoard")).toEqual({ Hoard: "1/1", "1d6 gp": "1/4", ruby: "1/2", "1d4 opals": "1/2" });
});

describe("the chart", () => {
  const row = "entries: [{ name: deer, roams: 2, active: day, lair: 2d6 }, { name: owls, active: night }]";
  const pages = (count) =>
    JSON.stringify([..."abcdef"].slice(0, count).map((title) => ({ title, rows: { any: "row" } })));
  const where = { area: "1-2", terrain: "any" };

  it("gives an entry's habits, and rolls again for one that isn't active", async () => {
    const game = await play({ row, chart: `kind: chart\npages: ${pages(6)}` });
    const habits = { roams: "2", active: "day", lair: "2d6" };
    expect(game.roll("chart", [1, 1, 1, 1, 1], where)).toMatchObject({
      ...habits,
      text: "deer (roams 2, active by day, 2d6 in lair)",
      creatures: [{ name: "deer", ...habits }],
    });
    expect(game.roll("chart", [1, 1, 1, 1, 1, 4], { ...where, time: "night" }).text).toBe("owls (active by night)");
    expect(game.deep("chart", { ...where, time: "night" })).toEqual({ owls: "1/1" });
  });

  it("is still a chart, for a draft, when it is unfinished", async () => {
    const { definitions, problems } = await load({
      "tables/row.yaml": row,
      "tables/chart.yaml": `kind: chart\npages: ${pages(2)}`,
    });
    expect(problems).toMatchObject([{ line: 2, fact: expect.stringContaining("this has 2") }]);
    expect(
      definitions
        .get("chart")
        .pages.map(({ title, rows }) => [title, rows.length])
        .slice(1, 3),
    ).toEqual([
      ["b", 1],
      ["Page 3", 0],
    ]);
  });
});

describe("inputs", () => {
  it("add factors up, and refuse any other twice", async () => {
    const game = await play({ ...shared, road: "kind: frequency\nevery: 1 hour\nnormal: gems" });
    const interval = (factor) => game.roll("road", [1], { factor }).interval;
    expect([["minor", "concealment"], ["minor", "minor"], "minor, major"].map(interval)).toEqual([
      "1 hour",
      "5 minutes",
      "1 minute",
    ]);
    expect(() => game.roll("road", [1], { steps: [1, 2] })).toThrow('"steps" is given twice');
  });

  it("change a hexcrawl's density, on any die", async () => {
    const game = await play({
      ...shared,
      crawl: "kind: hexcrawl\ndie: d6\nareas: [{ name: Fen, density: x1, table: gems }]",
    });
    expect(game.odds("crawl")).toEqual({ 0: "5/6", 1: "1/6" });
    expect(game.odds("crawl", { density: "×2" })).toEqual({ 0: "25/36", 1: "5/18", 2: "1/36" });
    expect(game.roll("crawl", [], { density: "NO" }).outcome).toBe("0");
  });
});

it("takes a number too large for one die as a later step's total, and says so", async () => {
  const game = await play({ ...shared, t: "with: reaction\nentries: [1d4 orcs]" });
  const last = (typed) => rollDefinition(...game.ask("t"), typedDice(typed, seededDice("")), new Map()).steps.at(-1);
  expect(last(["1", "2", "9"])).toMatchObject({ total: 9, summed: true });
  expect(
    [
      ["1", "2", "9"],
      ["1", "2", "4", "5"],
    ]
      .map(last)
      .map(thrownWords),
  ).toEqual(["9", "9 (4, 5)"]);
  expect(() => last(["1", "2", "13"])).toThrow("can't show 13");
});

it.each([
  ["with: [gems, nope]\nentries: [a]", '1:14  error  The link "nope" leads to nothing'],
  ["with: crawl\nentries: [a]", '1:7  error  "Crawl" can\'t be rolled by itself'],
  ["entries: [{ name: a, treasure: '160% [[gems]]' }]", '1:32  error  "treasure" can\'t be'],
  ["entries: [{ name: a, treasure: '60% [[nope]]' }]", '1:32  error  The link "nope" leads to nothing'],
  ["entries: [{ name: a, treasure: '100% [[t]]' }]", "1:11  error  These links may never end"],
  ["entries: ['3x [[t]]', a]", "1:11  error  These links may never end"],
  ["members: [{ name: a, chance: often }]", '1:30  error  "chance" can\'t be'],
  ["deck: maybe\nentries: [a]", '1:7  error  "deck" can\'t be'],
  ["die: 2d6kh3\nentries: [a]", '1:6  error  "die" can\'t be'],
])("reports %j at its place", async (text, problem) => {
  const crawl = "kind: hexcrawl\nareas: [{ name: A, density: NO }, { name: B, density: NO }]";
  const problems = await problemsIn({ "tables/t.yaml": text, "tables/gems.yaml": gems, "tables/crawl.yaml": crawl });
  expect(problems).toEqual([expect.stringContaining(`t.yaml:${problem}`)]);
});
