import { describe, expect, it } from "vitest";
import { only, play } from "../support/rolling.ts";

describe("an entry", () => {
  it.each([
    ["{ name: gricks, one: grick, number: 1d3 }", [1], "1 grick", [["gricks", 1]]],
    ["{ name: wolves, number: 1d3 }", [1], "wolves ×1", [["wolves", 1]]],
    ["1d4+1 lizardfolk", [2], "3 lizardfolk", [["lizardfolk", 3]]],
    ["3 ogres", [], "3 ogres", [["ogres", 3]]],
    ["Wolves (2d4)", [2, 3], "5 Wolves", [["Wolves", 5]]],
    ["'**1d6** rats'", [4], "4 rats", [["rats", 4]]],
    ["10-foot pit", [], "10-foot pit", [["10-foot pit", 1]]],
    ["1d4-2 crows", [2], "crows: none", []],
    [
      "{ name: 1d2 thieves with 2d6 gp, note: flee after 1d4 rounds }",
      [2, 3, 4],
      "2 thieves with 2d6 (7) gp",
      [["thieves with 2d6 gp", 2]],
    ],
    [
      "'[[sub]] fighting [[sub]]'",
      [1, 2, 1, 3],
      "2 orcs fighting 3 orcs",
      [
        ["orcs", 2],
        ["orcs", 3],
      ],
    ],
    ["'1d3 [[sub]]'", [2, 1, 3], "2 × 3 orcs", [["orcs", 6]]],
    ["'[[sub|raiders]]'", [1, 3], "raiders: 3 orcs", [["orcs", 3]]],
    ["{ name: Old Tom, number: 1, pool: 1 }", [], "Old Tom", [["Old Tom", 1]]],
    ["{ name: rats, treasure: 50% +1 }", [50], "rats, with treasure at base level +1", [["rats", 1]]],
    [
      "{ name: herons, extra: { Mood: hungry for 1d4 days } }",
      [3],
      "herons; Mood: hungry for 1d4 (3) days",
      [["herons", 1]],
    ],
  ])("%s", async (entry, faces, text, creatures) => {
    const { roll } = await play({ t: `entries:\n  - ${entry}`, sub: only("1d4 orcs") });
    expect(roll("t", [1, ...faces])).toMatchObject({
      text,
      creatures: creatures.map(([name, count]) => ({ name, count })),
    });
  });
});

it("passes the column down through links, and starts with the first", async () => {
  const { roll, deep } = await play({
    top: "entries:\n  - '[[plain]]': { day: 1, night: 1 }",
    plain: only("[[end]]"),
    end: "entries:\n  - owl: { night: 1 }\n  - deer: { day: 1 }",
  });
  expect([roll("top", [1, 1, 1]).text, roll("top", [1, 1, 1], { time: "Night" }).text]).toEqual(["deer", "owl"]);
  expect(deep("plain", { column: "day" })).toEqual({ deer: "1/1" });
  expect(() => roll("top", [], { time: "dusk" })).toThrow('"time" can\'t be "dusk".');
});

it("picks one column of text", async () => {
  const { roll, odds } = await play({ t: "heading: Spring\nentries:\n  - { name: rain, extra: { Winter: snow } }" });
  expect([roll("t", [1]).text, roll("t", [1], { column: "spring" }).text]).toEqual([
    "Spring: rain; Winter: snow",
    "rain",
  ]);
  expect(odds("t", { column: "winter" })).toEqual({ snow: "1/1" });
});

it("rolls again, ignoring every again", async () => {
  const { roll, deep, odds } = await play({
    t: "entries: [a, b, b, { name: roll twice, again: 2 }]",
    fit: "entries: [a: 4, b: 3]",
  });
  expect(roll("t", [4, 4, 1, 3]).text).toBe("a; b");
  expect(deep("t")).toEqual({ a: "5/12", b: "5/6" });
  expect(odds("fit")).toEqual({ a: "1/2", b: "3/8", "Roll again": "1/8" });
  expect(deep("fit")).toEqual({ a: "4/7", b: "3/7" });
});

it("draws pools down, shares them by name, and rerolls once they are empty", async () => {
  const { roll, rollMany } = await play({
    keep: "entries:\n  - { name: 2d4 guards, pool: 10 bandits }\n  - { name: 2d4 hounds, pool: 1 }\n  - '[[road]]'\n  - rain",
    road: "entries:\n  - { name: 3 scouts, pool: 10 bandits }",
  });
  const drawn = new Map();
  const rolls = [
    [1, 4, 4],
    [3, 1],
    [1, 2, 3, 3],
    [2, 4],
    [3, 1],
  ].map((faces) => roll("keep", faces, {}, drawn).text);
  expect(rolls).toEqual(["8 guards", "2 scouts", "6 hounds", "rain", "Nothing is left"]);
  const bandits = rollMany("keep", 200).flatMap(({ creatures }) =>
    creatures.filter(({ name }) => /guards|scouts/.test(name)),
  );
  expect(bandits.reduce((sum, { count }) => sum + count, 0)).toBe(10);
});

it("solves loops exactly, and many rolls agree", async () => {
  const { deep, rollMany } = await play({
    marsh: "entries: [eel, '[[fen]]']",
    fen: "entries: [frog, frog, '[[marsh]] and [[marsh]]']",
  });
  expect(deep("marsh")).toEqual({ eel: "3/4", frog: "1/2" });
  const eels = rollMany("marsh", 20_000).flatMap(({ creatures }) => creatures.filter(({ name }) => name === "eel"));
  expect(eels.length / 20_000).toBeCloseTo(0.75, 1);
});

it("follows a chain of any depth, and refuses one that fans out", async () => {
  const chain = (length, entry) =>
    Array.from(
      { length },
      (_, index) => `id: t${index}\n${only(index === length - 1 ? "end" : entry(`[[t${index + 1}]]`))}`,
    ).join("---\n");
  const long = await play({ all: chain(4000, (link) => link) });
  expect([long.rollMany("t0", 1)[0].text, long.deep("t0")]).toEqual(["end", { end: "1/1" }]);
  const wide = await play({ all: chain(41, (link) => `${link} ${link}`) });
  expect(() => wide.rollMany("t0", 1)).toThrow("This roll is past the limit of 10,000 steps.");
  expect(wide.deep("t0")).toEqual({ end: `${2 ** 40}/1` });
});

it("tells apart columns whose names are only signs", async () => {
  const { odds } = await play({
    t: `die: { "☀️": d4, "❄️": d6, "☾": d8, "★": d10 }
entries:
  - { name: rat, tallies: { "☀️": 1, "☾": 1 }, extra: { "⚔️": bites, "🛡️": hides } }
  - { name: wolf, tallies: { "❄️": 1, "☾": 1 } }
  - { name: owl, tallies: { "★": 1 } }`,
  });
  const possible = (column) => Object.entries(odds("t", { column })).filter(([, chance]) => chance !== "0/1");
  expect(possible("☀")).toEqual([["rat", "1/1"]]);
  expect(possible("❄️")).toEqual([["wolf", "1/1"]]);
  expect(possible("★")).toEqual([["owl", "1/1"]]);
  expect(possible("🛡️")).toEqual([["hides", "1/1"]]);
  expect(() => possible("♠")).toThrow("♠");
});
