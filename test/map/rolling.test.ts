import { describe, expect, it } from "vitest";
import { seededDice } from "../../scripts/core/dice/sources.ts";
import { stockLairs } from "../../scripts/core/roll/lairs.ts";
import { chartOf } from "../support/books.ts";
import { makeProject, problemsIn, tallybook } from "../support/project.ts";
import { play } from "../support/rolling.ts";
import { forestOf, marchesFiles, TABLES } from "./marches.ts";

const marches = await play({ ...TABLES, wide: forestOf(3, 12) });
const quietOver = (dice) => `${17n ** BigInt(dice)}/${20n ** BigInt(dice)}`;

const others = await play({
  ...TABLES,
  wilds: `kind: wilderness\nchance: { Wild: { normal: 10%, cautious: 5%, hiding: 1% } }\nregions: [{ terrain: forest, table: woods }, { terrain: hills, table: trolls }]`,
  road: "kind: frequency\nevery: 1 hour\nnormal: woods",
  chart: chartOf((page, _, row) => [
    { name: `${row} beasts ${"ABCDEF"[page]}`, number: "1d4", roams: "3", active: "night", lair: "1d6+20" },
  ]),
  mixed: `kind: map
check: wilds
key: { F: Forest, H: Hills, R: { name: Road, check: road }, T: { name: Tarn, check: woods } }
hexes: F H R T`,
  charted:
    "kind: map\ncheck: chart\nhexes: |\n  hills peaks\n  hills peaks\nregions: [{ name: County, hexes: 0101-0102 }, { name: Vale, hexes: 0201-0202 }]\nplaces: { 0101: Inn }",
});

describe("a hex", () => {
  it.each([
    ["0103", "its terrain's name", 1],
    ["0301", "its key's set", 2],
    ["0101", "its region, over its key", 2],
    ["0302", "its place, which keeps its key's density", 2],
  ])("%s takes its inputs from %s", (hex, _, dice) => {
    expect(marches.odds("marches-map", { hex })[0]).toBe(quietOver(dice));
  });

  it("is rolled on its place's area", () => {
    expect(marches.roll("marches-map", [20, 1, 2, 3], { hex: "0302" })).toMatchObject({
      outcome: "1",
      creatures: [{ name: "trolls", count: 2 }],
    });
  });

  it("with no check is quiet, and takes no dice", () => {
    expect([
      marches.roll("marches-map", [], { hex: "0403" }).outcome,
      marches.odds("marches-map", { hex: "0403" }),
    ]).toEqual(["none", { none: "1/1" }]);
  });

  it("hands other inputs on to its check", () => {
    expect(marches.odds("marches-map", { hex: "0103", density: "x3" })[0]).toBe(quietOver(3));
    expect(others.odds("mixed", { hex: "0101", stance: "hiding" }).encounter).toBe("1/100");
  });

  it("has the odds of a wilderness, a frequency check, a table or a chart", () => {
    expect(["0201", "0301", "0401"].map((hex) => others.odds("mixed", { hex }))).toEqual([
      others.odds("wilds", { terrain: "hills" }),
      others.odds("road"),
      others.odds("woods"),
    ]);
    expect(others.odds("charted", { hex: "0202" })).toEqual(others.odds("chart", { area: "Vale", terrain: "Peaks" }));
  });

  it("names a lair that is within its roams, and no other", () => {
    expect(marches.roll("marches-map", [1, 1], { hex: "0302" }).text).toContain("1 green hag");
    expect(marches.roll("marches-map", [1, 1], { hex: "0301" }).text).toBe("No encounter");
  });
});

describe("a route", () => {
  it("checks each hex entered, and not the first", () => {
    const given = { route: "0103,0102,0201,0301" };
    expect(marches.odds("marches-map", given).none).toBe(quietOver(6));
    const { outcome, hexes } = marches.roll("marches-map", [1, 1, 1, 1, 1, 18, 2, 3], given);
    expect([outcome, hexes.map(({ hex }) => hex), hexes[2].text]).toEqual([
      "encounter",
      ["0102", "0201", "0301"],
      expect.stringMatching(/^1 bear/),
    ]);
  });

  it("multiplies the odds of unlike checks", () => {
    expect(others.odds("mixed", { route: "0101,0301" })).toEqual({ none: "81/200", encounter: "119/200" });
  });

  it("is told day by day, with one more check each night and each rest", () => {
    const given = { route: "0101,0108", pace: "cautious" };
    const { hexes, halts } = marches.roll("wide", Array(9).fill(1), given);
    expect([hexes.map(({ day }) => day), halts.map(({ hex }) => hex)]).toEqual([
      [1, 1, 1, 2, 2, 2, 3],
      ["0104", "0107"],
    ]);
    expect([marches.odds("wide", given).none, marches.odds("wide", { ...given, rests: 2 }).none]).toEqual([
      quietOver(9),
      quietOver(15),
    ]);
  });

  it.each([
    [{}, /needs a hex or a route/],
    [{ hex: "0101", route: "0101,0102" }, /not both/],
    [{ hex: "0909" }, /no hex 0909/],
    [{ hex: "north" }, /can't be "north"/],
    [{ route: "0101" }, /enters no hex/],
    [{ route: "0101,0102", rests: 1 }, /paces/],
    [{ route: "0101,0102", pace: "crawl" }, /can't be "crawl"/],
  ])("refuses %j", (given, reason) => {
    expect(() => marches.odds("marches-map", given)).toThrow(reason);
  });

  it("refuses a pace where the check has none", () => {
    expect(() => others.odds("mixed", { route: "0101,0201", pace: "fast" })).toThrow(/pace/);
  });
});

describe("stocking", () => {
  const stock = ({ project }, id, count) => stockLairs(project.definitions.get(id), count, project, seededDice("a"));

  it("takes a chart's number in lair, roams and active, from each hex's own rows", () => {
    const places = stock(others, "charted", 3);
    expect(places.map(([hex]) => hex)).toEqual(["0102", "0201", "0202"]);
    for (const [hex, place] of places) {
      const lair = expect.stringMatching(hex < "02" ? /^2[1-6] (flat|high|any) beasts/ : /^2[1-6] (high|any) beasts/);
      expect(place).toMatchObject({ secret: true, roams: 3, active: "night", lair });
    }
  });

  it("houses no fog, and fills no sea and no place", () => {
    const places = stock(marches, "marches-map", 7);
    expect(places.map(([hex]) => hex)).toEqual(["0101", "0102", "0201", "0202", "0203", "0301", "0401"]);
    for (const [, { lair }] of places) expect(["2 wolves", "1 bear", "3 goblins"]).toContain(lair);
    expect(() => stock(marches, "marches-map", 8)).toThrow("room for 7 more lairs");
  });

  it("gives someone unique one lair, and a creature of the night its hours", async () => {
    const woods =
      "entries:\n  - { name: the King, number: 1, pool: 1, tallies: { day: 4, night: 3 } }\n  - { name: 2 bats, tallies: { day: 0, night: 1 } }";
    const places = stock(await play({ ...TABLES, woods, wide: forestOf(2, 3) }), "wide", 6);
    expect(places.map(([, { lair, active }]) => `${lair}, ${active}`).sort()).toEqual([
      ...Array(5).fill("2 bats, night"),
      "the King, any",
    ]);
  });

  it("prints places that can be pasted in, and the same as JSON", async () => {
    const run = (...args) => tallybook(["stock", ...args], { cwd: folder });
    const folder = makeProject(marchesFiles({ wide: forestOf(4, 4) }));
    const { stdout } = run("wide", "--lairs", "3", "--seed", "x");
    expect(await problemsIn(marchesFiles({ wide: forestOf(4, 4, stdout) }))).toEqual([]);
    const { places } = JSON.parse(run("wide", "--lairs", "3", "--seed", "x", "--json").stdout);
    expect(Object.keys(places).sort()).toEqual(stdout.match(/\d{4}/g));
    expect(run("woods", "--lairs", "1")).toMatchObject({ status: 2, stderr: expect.stringContaining("is not a map") });
  });
});
