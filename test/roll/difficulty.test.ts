import { describe, expect, it } from "vitest";
import { only, play } from "../support/rolling.ts";

// Four of level 1 have budgets of 200, 300 and 400 XP. An orc is worth 100.
const party = { characters: "4x1" };
const orcs = (number, more = "") => `{ name: orcs, number: ${number}, cr: 1/2 ${more} }`;
const share = (fraction) => fraction.split("/").reduce((top, bottom) => top / bottom);

describe("a roll", () => {
  const creatures =
    "kind: bestiary\ncreatures: [{ name: orc, hp: 2d4-3, cr: 1/2, stats: { AC: 13, Bite: 1d6 } }, { name: rat, hp: 2, xp: 5 }]";

  it("has stats, hit points after all other dice, XP and a difficulty", async () => {
    const game = await play({
      creatures,
      mood: "entries: [calm, cross]",
      t: "with: mood\nentries: [1d4 orcs and 1d2 rats]",
    });
    expect(game.roll("t", [1, 2, 1, 4, 1, 1, 4, 4], party)).toMatchObject({
      with: [{ text: "cross" }],
      creatures: [
        { count: 2, hp: [1, 5], stats: { name: "orc", cr: "1/2", xp: 100, AC: "13", Bite: "1d6" } },
        { count: 1, hp: [2], stats: { name: "rat", xp: 5 } },
      ],
      xp: 205,
      difficulty: "moderate",
    });
  });

  it("has hit points for 100 individuals at most, and no difficulty without a party", async () => {
    const [roll] = (await play({ creatures, t: only("150x [[horde]]"), horde: only("500 orcs") })).rollMany("t", 1);
    expect([roll.creatures.length, roll.creatures[0].hp.length, roll.difficulty]).toEqual([150, 100, undefined]);
  });
});

describe("the odds of each difficulty", () => {
  it.each([
    ["counts", `[${orcs("1d6")}]`, { low: "1/3", moderate: "1/6", high: "1/6", beyond: "1/3" }],
    [
      "things that are no creature",
      "[fog, 2d6 gp, 1d4 ghosts, { name: 3 statues, creature: none }]",
      { none: "3/4", unrated: "1/4" },
    ],
    ["a count of none", `[${orcs("1d4-2")}]`, { none: "1/2", low: "1/2" }],
    ["one roll, multiplied", "['2 [[pair]]']", { low: "1/2", high: "1/2" }],
    ["separate rolls", "['2x [[pair]]']", { low: "1/4", moderate: "1/2", high: "1/4" }],
    ["distinct rolls", "[{ name: '2x [[pair]]', distinct: true }]", { moderate: "1/1" }],
    ["a group's chances", "['[[band]]']", { low: "3/4", high: "1/4" }],
    ["a pool", `[${orcs("1d6", ", pool: 3")}]`, { low: "1/3", moderate: "2/3" }],
    ["rolling again", `[${orcs(2)}, { name: Twice, again: 2 }]`, { low: "1/2", high: "1/2" }],
    ["treasure", `[${orcs(2, ", treasure: '[[pair]]'")}]`, { low: "1/1" }],
    [
      "a count of bare names",
      "['1d2 [[names]]', { name: '3 [[names]]', cr: 1/2 }]",
      { moderate: "1/2", unrated: "1/2" },
    ],
    ["a loop that passes the roll on", `[${orcs(3)}, '[[back]]']`, { none: "1/3", moderate: "2/3" }],
  ])("go through %s", async (_, entries, odds) => {
    const game = await play({
      t: `entries: ${entries}`,
      pair: `entries: [${orcs(1)}, ${orcs(2)}]`,
      band: `members: [${orcs(2)}, ${orcs(2, ", chance: 25%")}]`,
      names: "entries: [red, green]",
      back: "entries: [fog, '[[t]]']",
    });
    expect(game.difficulty("t", party)).toEqual(odds);
  });

  it("go through a procedure's multiplier and its repeats", async () => {
    const game = await play({
      t: `entries: [${orcs(2)}]`,
      deep: "kind: dungeon\ndie: d4\nlevels: [t]\nmaster: [{ roll: 1, shift: 0, times: 2 }, { roll: 2-4, shift: 0 }]",
      road: "kind: frequency\nevery: 1 hour\ndie: d6\nnormal: t",
    });
    expect(game.difficulty("deep", party)).toEqual({ low: "3/4", high: "1/4" });
    expect(game.difficulty("road", { ...party, for: "2 hours" })).toEqual({ none: "25/36", low: "5/18", high: "1/36" });
    expect(game.difficulty("deep", { characters: "1,2" })).toEqual({ moderate: "3/4", beyond: "1/4" });
  });

  it("allow for a treasure that draws on the creatures' deck", async () => {
    const game = await play({
      t: only("[[chest]] and [[pair]]"),
      chest: `entries: [${orcs(1, ", treasure: '50% [[pair]]'")}]`,
      pair: `deck: true\ndie: d4\nentries: [${orcs(1, ", roll: 1-3")}, ${orcs(2, ", roll: 4")}]`,
    });
    expect(game.difficulty("t", party)).toEqual({ low: "1/2", moderate: "1/2" });
  });

  it("are an estimate where a loop adds to itself", async () => {
    const game = await play({
      t: `entries: [${orcs(2)}, { name: '2 orcs and [[t]]', cr: 1/2 }]`,
      outer: "entries: [fog, '[[t]]']",
    });
    const { isEstimate, none, low, high } = game.difficulty("outer", party);
    expect([isEstimate, none]).toEqual([true, "1/2"]);
    expect(share(low)).toBeCloseTo(1 / 4, 1.7);
    expect(share(high)).toBeCloseTo(1 / 8, 1.7);
  });

  it("are exact down a long chain", async () => {
    const chain = Array.from({ length: 1000 }, (_, index) => `id: t${index}\nentries: ['[[t${index + 1}]]']\n---\n`);
    const game = await play({ chain: `${chain.join("")}id: t1000\nentries: [${orcs(3)}]` });
    expect(game.difficulty("t0", party)).toEqual({ moderate: "1/1" });
  });

  it("need a party", async () => {
    const game = await play({ t: only("fog") });
    expect(() => game.difficulty("t")).toThrow("needs a party");
    expect(() => game.difficulty("t", { characters: "4x21" })).toThrow("can't be");
  });
});
