import { beforeAll, describe, expect, it } from "vitest";
import { chartOf } from "../support/books.ts";
import { only, play } from "../support/rolling.ts";

const LEVELS = "levels: [dungeon-1, dungeon-2, dungeon-3, dungeon-4, dungeon-5, dungeon-6]";
let game;

beforeAll(async () => {
  game = await play({
    ...Object.fromEntries(["carts", "trolls", "stars"].map((name) => [name, only(name)])),
    ...Object.fromEntries([1, 2, 3, 4].map((level) => [`dungeon-${level}`, only(`4 rats of level ${level}`)])),
    "dungeon-5":
      "entries:\n  - 01-50: '[[patrol]]'\n  - { roll: 51-60, name: gricks, one: grick, number: 1d3 }\n  - { roll: 61-00, name: ogre, treasure: 80% +3 }",
    "dungeon-6": only("6 wights"),
    forest: "entries:\n  - deer: { day: 1 }\n  - owls: { night: 1 }",
    road: "kind: frequency\nevery: 1 hour\nnormal: carts\nhard: trolls\nspecial: stars",
    lane: "kind: frequency\nevery: 60 min\nnormal: carts\nspecial: stars",
    crypt:
      "kind: frequency\ndie: d6\nevery: 1 turn\nladder: [1 turn, 3 turns]\nfactors: { spiked door: -1 }\nnormal: carts",
    march:
      "kind: hexcrawl\nareas:\n  - { name: Forest, density: x1, time: night, table: forest }\n  - { name: Hills, density: x2, table: carts }\n  - { name: Redfang Camp, named: true, density: x3, table: trolls }\n  - { name: Town, density: NO }",
    fight: "kind: quick-fight",
    "easy-fight": "kind: quick-fight\nbands: { no cost: 15, light: 8 }",
    deep: `kind: dungeon\n${LEVELS}\nmaster:\n  - { roll: 01-10, shift: -1, times: 3/2 }\n  - { roll: 11-70, shift: 0 }\n  - { roll: 71-90, shift: +1, times: 2/3 }\n  - { roll: 91-00, shift: +2, times: 1/2 }`,
    published: `kind: dungeon\ndie: d20\n${LEVELS}\nmaster:\n  1: [{ roll: 1-20, level: 1 }]\n  2-3: [{ roll: 1-5, level: 1, times: 2 }, { roll: 6-20, level: 3 }]`,
    wilds:
      "kind: wilderness\nchance:\n  Wild: { normal: 8%, cautious: 4%, hiding: 2% }\nregions:\n  - { terrain: forest, climate: northern, table: forest }\n  - { terrain: forest, climate: southern, table: carts }\n  - { terrain: underdark, table: trolls }",
    patrol:
      "kind: group\ntitle: Orc Patrol\nmembers:\n  - 1d4+4 orcs\n  - { number: 1d2, name: barbarians, level: 1d3 }\n  - { number: 1, name: leader, level: 1d4+2, class: { Barbarian: 01-30, Cleric: 31-45, Fighter: 46-00 } }",
    party: "kind: group\nmembers:\n  - { number: 1d3, name: '[[forest]]' }",
    chart: chartOf((page, _, row) =>
      [`page ${page + 1} ${row} common: 3`, "rare: 2"].map((entry) => Object.fromEntries([entry.split(": ")])),
    ),
  });
});

describe("frequency", () => {
  it("gives the highest tier that the file has", () => {
    expect(game.odds("road")).toEqual({ none: "9/20", normal: "9/20", hard: "1/20", special: "1/20" });
    expect(game.odds("lane")).toEqual({ none: "9/20", normal: "1/2", special: "1/20" });
    expect([[9], [10, 1], [19, 1], [20, 1]].map((faces) => game.roll("road", faces).text)).toEqual([
      "No encounter",
      "carts",
      "trolls",
      "stars",
    ]);
    expect(game.odds("crypt")).toEqual({ none: "5/6", normal: "1/6" });
  });

  it.each([
    [{}, "1 hour"],
    [{ factor: "minor blunder" }, "10 minutes"],
    [{ factor: "major" }, "5 minutes"],
    [{ factor: "catastrophe" }, "1 minute"],
    [{ factor: "concealment", steps: -1 }, "12 hours"],
    [{ steps: 99 }, "1 round"],
    [{ steps: -99 }, "1 week"],
  ])("moves along the ladder with %j", (given, interval) =>
    expect(game.roll("road", [1], given).interval).toBe(interval),
  );

  it("checks once for each whole interval, and at least once", () => {
    expect(game.odds("road", { for: "150 minutes" })).toEqual({ none: "81/400", encounter: "319/400" });
    expect(game.odds("road", { for: "1 round" })).toEqual({ none: "9/20", encounter: "11/20" });
    expect(game.roll("road", [3, 12, 1, 4], { for: "3 hours" })).toMatchObject({
      outcome: "encounter",
      text: "Check 2: carts",
    });
    expect(game.roll("road", Array(10).fill(1), { for: "1 minute", steps: 5 }).outcome).toBe("none");
    expect(game.deep("crypt", { for: "6 turns", factor: "spiked door" })).toEqual({ carts: "1/3" });
  });
});

describe("hexcrawl", () => {
  it("brings at least one encounter 15%, 27.75% or 38.5875% of the time", () => {
    expect(["town", "forest", "hills", "redfang"].map((area) => game.odds("march", { area })[0])).toEqual([
      "1/1",
      "17/20",
      "289/400",
      "4913/8000",
    ]);
    expect(game.odds("march", { area: "Redfang Camp" })).toEqual({
      0: "4913/8000",
      1: "2601/8000",
      2: "459/8000",
      3: "27/8000",
    });
  });

  it("rolls the d20s, then each encounter's table and its d6", () => {
    const { outcome, text, creatures } = game.roll("march", [18, 17, 20, 1, 1, 1, 6], { area: "redfang" });
    expect([outcome, text]).toEqual([
      "2",
      "trolls (The party has the advantage); trolls (The other side has the advantage)",
    ]);
    expect(creatures).toHaveLength(2);
  });

  it("uses the area's time of day unless told another", () => {
    expect([game.deep("march", { area: "forest" }), game.deep("march", { area: "forest", time: "day" })]).toEqual([
      { owls: "3/20" },
      { deer: "3/20" },
    ]);
  });

  it.each([
    ["cautious", 3],
    ["normal", 4],
    ["fast", 5],
  ])("makes a %s day %i hexes, and a check for each rest", (pace, hexes) => {
    expect(game.odds("march", { area: "forest", pace, rests: 1 }).none).toBe(
      `${17 ** (hexes + 1)}/${20 ** (hexes + 1)}`,
    );
  });
});

describe("quick fight", () => {
  it("has exact odds, in which edges cancel and don't stack", () => {
    const even = { "no cost": "3/20", light: "9/20", heavy: "7/20", dire: "1/20" };
    expect([game.odds("fight"), game.odds("fight", { advantages: 3, disadvantages: 1 })]).toEqual([even, even]);
    expect(game.odds("fight", { advantages: 2 })).toEqual({
      "no cost": "111/400",
      light: "9/16",
      heavy: "63/400",
      dire: "1/400",
    });
    expect(game.odds("fight", { disadvantages: 1 }).dire).toBe("39/400");
    expect(game.odds("easy-fight")).toEqual({ "no cost": "2/5", light: "7/20", heavy: "1/5", dire: "1/20" });
  });

  it("deals the costs out to the party", () => {
    const text = (faces, more) => game.roll("fight", faces, { party: "Ash, Bo, Cy", ...more }).text;
    expect(text([9, 2])).toBe("Light: Bo loses a hit die");
    expect(text([8, 3, 1, 3, 1])).toBe("Heavy: Ash loses 2 hit dice, Cy loses a hit die");
    expect(text([20, 1, 3], { proficiency: 20, disadvantages: 1 })).toBe(
      "Dire: Everyone loses a hit die, and Cy makes a death save",
    );
  });
});

describe("dungeon", () => {
  it("works the example: level 4, 72, 52, 2 is one grick", () => {
    expect(game.roll("deep", [72, 52, 2], { level: 4 })).toMatchObject({
      outcome: "dungeon-5",
      text: "1 grick",
      creatures: [{ name: "gricks", count: 1 }],
    });
  });

  it("stops a shift at the ends, with the multiplier of the shift really made", () => {
    const text = (level, face) => game.roll("deep", [face, 1], { level }).text;
    expect([text(2, 5), text(1, 5), text(4, 95), text(5, 95), text(6, 95)]).toEqual([
      "6 rats of level 1",
      "4 rats of level 1",
      "3 wights",
      "4 wights",
      "6 wights",
    ]);
    expect(game.odds("deep", { level: 1 })).toEqual({ "dungeon-1": "7/10", "dungeon-2": "1/5", "dungeon-3": "1/10" });
  });

  it("multiplies a group, and gives treasure by the base level", () => {
    expect(game.roll("deep", [72, 1, 2, 1, 3, 1, 40], { level: 4 }).creatures.map(({ count }) => count)).toEqual([
      4, 1, 1,
    ]);
    expect([80, 81].map((face) => game.roll("deep", [72, 70, face], { level: 4 }).treasureLevel)).toEqual([
      7,
      undefined,
    ]);
  });

  it("takes a master table by base level", () => {
    expect(game.odds("published", { level: 3 })).toEqual({ "dungeon-1": "1/4", "dungeon-3": "3/4" });
    expect(game.roll("published", [5, 1], { level: 2 }).text).toBe("8 rats of level 1");
    expect(() => game.odds("published")).toThrow("This needs a value for level.");
  });
});

describe("wilderness", () => {
  const place = { terrain: "forest", climate: "northern" };

  it("goes by stance, and a fire is never hidden", () => {
    const chances = [{}, { stance: "cautious" }, { stance: "hiding" }, { stance: "hiding", fire: "yes" }, { hours: 2 }];
    expect(chances.map((more) => game.odds("wilds", { ...place, ...more }).encounter)).toEqual([
      "2/25",
      "1/25",
      "1/50",
      "1/25",
      "96/625",
    ]);
  });

  it("finds the region's table and its column", () => {
    expect(game.roll("wilds", [9, 8, 1], { ...place, time: "night", hours: 2 }).text).toBe("Hour 2: owls");
    expect(game.roll("wilds", [1, 1], { terrain: "underdark", climate: "southern" }).text).toBe("trolls");
    expect(() => game.odds("wilds", { terrain: "forest" })).toThrow("The terrain forest needs a climate.");
  });
});

describe("group", () => {
  it("rolls each member's number, then each individual's level and class", () => {
    expect(game.roll("patrol", [3, 2, 1, 3, 2, 31]).text).toBe(
      "7 orcs; 2 barbarians (level 1, level 3); 1 leader (level 4 Cleric)",
    );
    expect(game.roll("party", [2, 1, 1]).text).toBe("deer; deer");
    expect(game.deep("dungeon-5")).toEqual({ "Orc Patrol": "1/2", gricks: "1/10", ogre: "2/5" });
  });
});

describe("chart", () => {
  it("gives the pages 91, 61, 37, 19, 7 and 1 times in 216", () => {
    expect(Object.values(game.odds("chart", { area: "County", terrain: "hills" }))).toEqual(
      [91, 61, 37, 19, 7, 1].map((ways) => `${ways}/216`),
    );
  });

  it("reads the dice singly, then the row, then along it", () => {
    const text = (faces, area, terrain = "hills") => game.roll("chart", faces, { area, terrain }).text;
    expect(text([3, 5, 1, 3, 60], "vale")).toBe("page 5 high common");
    expect(text([6, 2, 6, 5, 1], "4-5-3")).toBe("page 2 any common");
    expect(text([1, 1, 1, 4, 61], "6", "peaks")).toBe("rare");
  });
});

it.each([
  ["road", { for: "2 hours" }],
  ["march", { area: "redfang" }],
  ["fight", { advantages: 1, proficiency: 4 }],
  ["deep", { level: 3 }],
  ["wilds", { terrain: "underdark", hours: 5 }],
  ["patrol", {}],
  ["chart", { area: "vale", terrain: "hills" }],
])("many seeded rolls of %s agree with its exact odds", (id, given) => {
  const rolls = game.rollMany(id, 10_000, given);
  for (const [outcome, written] of Object.entries(game.odds(id, given))) {
    const [top, bottom] = written.split("/").map(Number);
    const [chance, seen] = [top / bottom, rolls.filter((roll) => roll.outcome === outcome).length / rolls.length];
    expect(Math.abs(seen - chance), outcome).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / rolls.length));
  }
});
