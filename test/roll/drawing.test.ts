import { describe, expect, it } from "vitest";
import { appearancesOf } from "../../scripts/core/roll/expected.ts";
import { problemsIn } from "../support/project.ts";
import { only, play } from "../support/rolling.ts";

const gems = "die: d4\nentries: { 1-2: ruby, 3: opal, 4: jet }";
const flat = (count, keys = "") =>
  `${keys}\nentries: [${Array.from({ length: count }, (_, index) => `card ${index}`)}]`;

describe("pools", () => {
  it("are followed by deep odds", async () => {
    const game = await play({
      t: "die: d4\nentries:\n  - { roll: 1, name: king, pool: 1 }\n  - 2-3: rats\n  - { roll: 4, name: Roll twice, again: 2 }",
    });
    expect(game.deep("t")).toEqual({ king: "7/18", rats: "31/36" });
  });

  it("are said to be ignored where there are too many ways", async () => {
    const entries = Array.from({ length: 20 }, (_, index) => `  - { name: hero ${index}, pool: 1 }`);
    const game = await play({ heroes: `entries:\n${entries.join("\n")}`, t: only("10x [[heroes]]") });
    expect(appearancesOf(...game.ask("t"))[0]).toMatchObject({ name: "hero 0", ignoresPools: true });
  });

  it("are one for each entry that is only a link", async () => {
    const game = await play({
      t: "entries: [{ name: '[[a]]', pool: 1 }, { name: '[[b]]', pool: 1 }]",
      a: only("ant"),
      b: only("bee"),
    });
    const drawn = new Map();
    expect([1, 3, 1].map((face, index) => game.roll("t", index < 2 ? [face, 1] : [face], {}, drawn).text)).toEqual([
      "ant",
      "bee",
      "Nothing is left",
    ]);
  });

  it("mark the row that they refuse", async () => {
    const game = await play({ t: "entries: [{ name: king, pool: 1 }, rats]" });
    const drawn = new Map();
    game.roll("t", [1], {}, drawn);
    expect(game.roll("t", [1, 4], {}, drawn).steps.map(({ row, refused }) => [row, refused])).toEqual([
      [0, true],
      [1, undefined],
    ]);
  });

  it("leave a group with none left", async () => {
    const game = await play({ gang: "members: [{ name: 3 bandits, pool: 3 }]", t: only("[[gang]]") });
    const drawn = new Map();
    expect(game.roll("gang", [], {}, drawn).text).toBe("3 bandits");
    expect(game.roll("gang", [], {}, drawn).text).toBe("None left");
    expect(game.roll("t", [1], {}, drawn).text).toBe("Gang: None left");
  });
});

it("counts no appearance for a count of none", async () => {
  expect((await play({ t: "entries: [1d4-2 wolves, fog]" })).deep("t")).toEqual({ "1d4-2 wolves": "1/4", fog: "1/2" });
});

it("throws the die of a table of one entry, and hides it unless it was written", async () => {
  const game = await play({ t: only("1d6 rats"), written: "die: d4\nentries: [rats]" });
  expect(game.roll("t", [2, 5]).steps.map(({ idle }) => idle)).toEqual([true, undefined]);
  expect(game.roll("written", [2]).steps[0].idle).toBeUndefined();
});

describe("an x", () => {
  it.each(["1d3x [[gems]]", "1d3× [[gems]]", "1d3 x [[gems]]", "1d3X[[gems]]"])(
    "in %s makes separate rolls",
    async (name) => {
      const game = await play({ t: only(name), gems });
      expect(game.roll("t", [1, 3, 1, 4, 1]).text).toBe("ruby; jet; ruby");
      expect(game.deep("t")).toEqual({ ruby: "1/1", opal: "1/2", jet: "1/2" });
    },
  );

  it("works among words, and without it there is one roll", async () => {
    const game = await play({ box: only("a box of 2x [[gems]], locked"), once: only("1d3 [[gems]]"), gems });
    expect(game.roll("box", [1, 3, 4]).text).toBe("a box of opal, jet, locked");
    expect(game.roll("once", [1, 3, 4]).text).toBe("3 × jet");
    expect(game.deep("once").ruby).toBe("1/2");
  });
});

describe("distinct", () => {
  it("gives no entry twice, and stops when all have come", async () => {
    const game = await play({
      two: "entries: [{ name: '2x [[gems]]', distinct: true }]",
      five: "entries: [{ name: '5x [[gems]]', distinct: true }]",
      gems,
    });
    expect(game.roll("two", [1, 1, 2, 3]).text).toBe("ruby; opal");
    expect(game.deep("two")).toEqual({ ruby: "5/6", opal: "7/12", jet: "7/12" });
    expect(game.roll("five", [1, 1, 3, 4]).text).toBe("ruby; opal; jet");
    expect(game.deep("five")).toEqual({ ruby: "1/1", opal: "1/1", jet: "1/1" });
  });

  it("works with again", async () => {
    const game = await play({ t: "die: d4\nentries: [a: 2, b, { name: Twice, again: 2, distinct: true }]" });
    expect(game.roll("t", [4, 1, 2, 4, 3]).text).toBe("a; b");
    expect(game.deep("t")).toEqual({ a: "3/4", b: "1/2" });
  });

  it("is exact on a long table", async () => {
    const game = await play({ t: "entries: [{ name: '2d6x [[cards]]', distinct: true }]", cards: flat(100) });
    expect(appearancesOf(...game.ask("t"))[0]).toEqual({ name: "card 0", expected: { top: 7n, bottom: 100n } });
  });

  it("is warned of where nothing repeats", async () => {
    const files = { "tables/t.yaml": "entries: [{ name: '1d3 [[gems]]', distinct: true }]", "tables/gems.yaml": gems };
    expect(await problemsIn(files)).toEqual([expect.stringContaining('t.yaml:1:11  warning  "distinct" does nothing')]);
  });
});

describe("a deck", () => {
  it("gives every entry before any comes again", async () => {
    const texts = (await play({ t: flat(52, "deck: true") })).rollMany("t", 52 * 3).map(({ text }) => text);
    expect([0, 52, 104].map((start) => new Set(texts.slice(start, start + 52)).size)).toEqual([52, 52, 52]);
  });

  it("rolls again for an entry that has come, and its deep odds know it", async () => {
    const game = await play({ gems: `deck: true\n${gems}`, t: only("[[gems]] and [[gems]]") });
    expect(game.roll("t", [1, 1, 2, 4]).text).toBe("ruby and jet");
    expect(game.deep("t")).toEqual({ ruby: "5/6", opal: "7/12", jet: "7/12" });
  });
});

it("rolls each column of a separate table by itself, from left to right", async () => {
  const game = await play({
    t: `separate: true\nheading: Who\nentries:
      - { name: a monk, extra: { Mood: calm, Doing: fishing } }
      - { name: 1d6 thieves, extra: { Mood: cross, Doing: hiding } }`,
  });
  expect(game.roll("t", [3, 5, 1, 4]).text).toBe("Who: 5 thieves; Mood: calm; Doing: hiding");
  expect(game.roll("t", [4], { column: "Mood" }).text).toBe("cross");
  expect(game.deep("t")).toMatchObject({ "a monk": "1/2", calm: "1/2", hiding: "1/2" });
});
