import { describe, expect, it } from "vitest";
import { problemsIn } from "../support/project.ts";
import { play } from "../support/rolling.ts";

const doubled = "kind: dungeon\ndie: d2\nlevels: [t]\nmaster: [{ roll: 1-2, shift: 0, times: 2 }]";
const entry = (written) => `entries:\n  - ${written.startsWith("{") ? written : JSON.stringify(written)}`;
const pairs = ({ creatures }) => creatures.map(({ name, count }) => `${count}: ${name}`);

/** One entry, rolled in a dungeon at ×2. */
async function twice(written, faces) {
  const game = await play({ t: entry(written), dungeon: doubled, gems: "entries: [ruby, opal]" });
  return game.roll("dungeon", [1, 1, ...faces], { characters: "4x1" });
}

describe("several counts in one entry", () => {
  it.each([
    ["1d4 orcs and 1d6 goblins", [3, 4], "6 orcs and 8 goblins", ["6: orcs", "8: goblins"]],
    ["1d4 orcs, 1d6 rats, and 2-5 eels", [1, 2, 3], "2 orcs, 4 rats, and 8 eels", ["2: orcs", "4: rats", "8: eels"]],
    ["**1d4** orcs & **1d6** rats", [1, 2], "2 orcs & 4 rats", ["2: orcs", "4: rats"]],
    ["a troll and 1d4 goblins", [2], "a troll and 4 goblins", ["1: a troll", "4: goblins"]],
    ["orcs (1d4) and goblins (1d6)", [1, 5], "2 orcs and 10 goblins", ["2: orcs", "10: goblins"]],
    ["1d4-2 orcs and 1d6 goblins", [1, 2], "4 goblins", ["4: goblins"]],
    ["1d4 orcs with 2d6 arrows", [3, 1, 2], "6 orcs with 2d6 (3) arrows", ["6: orcs with 2d6 arrows"]],
    ["1d4 orcs and 2d6 gp", [3, 1, 2], "6 orcs and 2d6 (3) gp", ["6: orcs"]],
    ["1d4 orcs, 1d2 of them asleep", [3, 1], "6 orcs, 1d2 (1) of them asleep", ["6: orcs"]],
    ["tracks, 1d6 hours old", [3], "tracks, 1d6 (3) hours old", ["1: tracks, 1d6 hours old"]],
  ])("%s", async (written, faces, text, creatures) => {
    const roll = await twice(written, faces);
    expect([roll.text, pairs(roll)]).toEqual([text, creatures]);
  });

  it("gives cr, one and pool to the first", async () => {
    const game = await play({ t: entry("{ name: 1d4 orcs and 1d6 rats, one: orc, cr: 1, pool: 3 }") });
    const drawn = new Map();
    expect(game.roll("t", [1, 1, 1], { characters: "4x1" }, drawn)).toMatchObject({
      text: "1 orc and rats ×1",
      xp: 200,
      difficulty: "unrated",
    });
    expect(game.roll("t", [1, 4, 6], {}, drawn).text).toBe("2 orcs and 6 rats");
  });
});

describe("a measure", () => {
  it.each([
    ...["10 foot pit", "10 ft. deep pit", "10' pit", "30 metre cliff", "20 feet of rope", "5 lb cheese"],
    ...["5 pounds of salt", "50 gp", "100 gold", "20 silver pieces", "2 hour delay", "3 days of food"],
    ...[
      "1 1/2 miles of bog",
      "1 in 6 chance of rain",
      "30 pieces of silver",
      "20 crowns",
      "40 ell rope",
      "2 o'clock bell",
    ],
    ...["10 Meter tiefe Grube", "50 pièces d'or", "3 días de lluvia", "20 po"],
  ])("%s is not multiplied, and is no creature", async (written) => {
    expect(await twice(written, [])).toMatchObject({ text: written, difficulty: "none" });
  });

  it.each([
    ["2d6 gp", [3, 4], "7 gp"],
    ["1d4 hours of rain", [1], "1 hour of rain"],
    ["1d4 days' rations", [1], "1 days' rations"],
    ["2-5 miles of bog", [2], "3 miles of bog"],
  ])("%s is rolled, and left so", async (written, faces, text) => {
    expect(await twice(written, faces)).toMatchObject({ text, difficulty: "none" });
  });

  it.each(["gold dragons", "stone giants", "night hags", "foot soldiers", "yard dogs", "m'lords", "crown agents"])(
    "is not 3 %s",
    async (name) => {
      expect(pairs(await twice(`3 ${name}`, []))).toEqual([`6: ${name}`]);
    },
  );
});

describe("a range as a count", () => {
  it.each([
    ["2-5 goblins", "d4+1", [4], 10],
    ["2-8 eels", "2d4", [1, 2], 6],
    ["3–18 crabs", "3d6", [1, 2, 3], 12],
    ["2 to 7 bats", "d6+1", [1], 4],
    ["bats (2-12)", "2d6", [6, 6], 24],
    ["{ name: bats, number: 2-20 }", "2d10", [1, 1], 4],
  ])("%s is %s", async (written, die, faces, count) => {
    const { steps, creatures } = await twice(written, faces);
    expect([steps.at(-1).die, creatures[0].count]).toEqual([die, count]);
    expect(steps.at(-1).says).toContain(/\d+(?:[-–]| to )\d+/.exec(written)[0]);
  });

  it("is a roll where such ranges fill a die, with a warning", async () => {
    const game = await play({ t: "entries:\n  - 1-3 goblins\n  - 4-5 orcs\n  - 6 ogre" });
    expect(game.project.problems).toMatchObject([{ severity: "warning", code: "missing-colon", line: 2 }]);
    expect(game.odds("t")).toEqual({ goblins: "1/2", orcs: "1/3", ogre: "1/6" });
  });
});

describe("dice that keep some", () => {
  it("are rolled in text", async () => {
    expect((await twice("4d6kh3 orcs", [1, 5, 3, 6])).text).toBe("28 orcs");
    expect((await twice("a lock of DC 2d20kl1", [17, 4])).text).toBe("a lock of DC 2d20kl1 (4)");
  });

  it("are a table's die, with exact odds", async () => {
    const game = await play({
      stats: "die: 4d6kh3\nentries: { 3: worst, 4-17: middling, 18: best }",
      luck: "die: 2d20kl1\nentries: { 1-10: bad, 11-20: good }",
    });
    expect(game.odds("stats")).toEqual({ worst: "1/1296", middling: "637/648", best: "7/432" });
    expect(game.odds("luck")).toEqual({ bad: "3/4", good: "1/4" });
    expect(game.roll("luck", [20, 9]).text).toBe("bad");
  });
});

describe("whatever looks like dice", () => {
  it.each([
    "4d6dl1",
    "4d6kh5",
    "3d6!",
    "2d6r1",
    "4dF",
    "1d6/2",
    "0d6",
    "5d10>7",
    "2 d6",
    "(1d4)d6",
    "2d+1",
    "1d6+",
    "4d6 kh3",
    "x2d4",
  ])("%s gets a warning", async (dice) => {
    const problems = await problemsIn({ "tables/t.yaml": entry(`${dice} orcs`) });
    expect(problems).toEqual([expect.stringContaining(`t.yaml:2:5  warning  "${dice}" looks like dice`)]);
  });

  it.each(["two d6s", "room D12a", "`4d6dl1`", "ale, 2d a pint", "a 3D map", "1d6 orcs!"])(
    "%s gets none",
    async (words) => {
      expect(await problemsIn({ "tables/t.yaml": entry(words) })).toEqual([]);
    },
  );
});

it.each([
  ["0.125", "1/8"],
  ["'0,25'", "1/4"],
  [".5", "1/2"],
  ["2.0", "2"],
  ["1/3", "1/3"],
])("reads a CR of %s as %s", async (cr, shown) => {
  const { project } = await play({ t: entry(`{ name: rats, cr: ${cr} }`) });
  expect(project.definitions.get("t").entries[0].cr).toBe(shown);
});

it.each(["roll: —", "tallies: –", "tallies: { day: –, night: – }"])(
  "keeps a row with %s, and never rolls it",
  async (odds) => {
    const game = await play({ t: `entries:\n  - { name: rumour, ${odds} }\n  - rats\n  - bats` });
    expect(game.odds("t")).toEqual({ rumour: "0/1", rats: "1/2", bats: "1/2" });
  },
);
