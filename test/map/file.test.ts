import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { yamlFiles } from "../../scripts/core/export/yaml.ts";
import { between, centreOf, CORNERS, hexUnder, moved } from "../../scripts/core/procedures/map/draw/plane.ts";
import { distanceBetween, hexAt, joined, neighboursOf } from "../../scripts/core/procedures/map/hex.ts";
import { hexesOf, terrainAt } from "../../scripts/core/procedures/map/map.ts";
import { load } from "../support/project.ts";
import { forestOf, marchesFiles, TABLES } from "./marches.ts";

const HEAD = "kind: map\ncheck: woods\n";

async function compiled(text, more = {}) {
  const project = await load({ ...marchesFiles({ "marches-map": text }), ...more });
  return { map: project.definitions.get("marches-map"), problems: project.problems };
}

async function landOf(text, more) {
  const { map, problems } = await compiled(text, more);
  expect(problems).toEqual([]);
  return Object.fromEntries(hexesOf(map).map((hex) => [hex, terrainAt(map, hex).name]));
}

describe("hexes", () => {
  it("sit half a hex lower in even columns", () => {
    expect(neighboursOf("0302").sort()).toEqual(["0201", "0202", "0301", "0303", "0401", "0402"]);
    expect(neighboursOf("0202").sort()).toEqual(["0102", "0103", "0201", "0203", "0302", "0303"]);
  });

  it("are joined by a straight line, with ties going to the lower number", () => {
    expect(joined(["0102", "0302"], () => true)).toEqual(["0102", "0201", "0302"]);
    expect(joined(["0302", "0102"], () => true)).toEqual(["0302", "0201", "0102"]);
    expect(joined(["0101", "0202"], () => true)).toEqual(["0101", "0102", "0202"]);
  });

  it("are found under any point inside them", () => {
    const [line, share] = [fc.integer({ min: 1, max: 99 }), fc.double({ min: 0, max: 0.99, noNaN: true })];
    const holds = (column, row, corner, along, out) => {
      const edge = between(CORNERS[corner], CORNERS[(corner + 1) % 6], along);
      expect(hexUnder(moved(centreOf([column, row]), between([0, 0], edge, out)))).toBe(hexAt(column, row));
    };
    fc.assert(fc.property(line, line, fc.nat(5), share, share, holds), { seed: 16 });
  });

  it("are joined in the fewest steps, and by the same hexes either way", () => {
    const hex = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 })).map((at) => hexAt(...at));
    const holds = (from, to) => {
      const line = joined([from, to], () => true);
      expect([line.length - 1, line.at(-1)]).toEqual([distanceBetween(from, to), to]);
      expect(joined([to, from], () => true).reverse()).toEqual(line);
    };
    fc.assert(fc.property(hex, hex, holds), { seed: 16 });
  });
});

describe("a map's file", () => {
  const LAND = { "0101": "Forest", "0102": "Hills", "0202": "Forest" };
  const KEY = "key: { F: Forest, H: Hills }\n";
  it.each([
    ["rows", `${KEY}hexes: |\n  F .\n  H F\n`],
    ["rows with no spaces", `${KEY}hexes: |\n  F.\n  HF\n`],
    ["rows with commas and tabs", `${KEY}hexes: |\n  F,.\n  H\tF\n`],
    ["a list of rows", `${KEY}hexes: [F ., H F]\n`],
    ["words and no key", "hexes: |\n  forest .\n  hills forest\n"],
    ["numbered lines", "hexes: |\n  # the north\n  0101 forest\n  0102 hills\n  0202 green forest\n"],
    ["numbered lines and a key", `${KEY}hexes: |\n  0101 F\n  0102 hills\n  0202 Forest\n`],
  ])("may have %s", async (_, text) => {
    expect(await landOf(HEAD + text)).toEqual(LAND);
    expect(await landOf((HEAD + text).replaceAll("\n", "\r\n"))).toEqual(LAND);
  });

  it.each(["land.txt", "tables/land.txt"])("may name the file %s, which is then no table", async (path) => {
    const file = {
      "tables/land.txt":
        '\uFEFF0101 forest "Old Oak"\r\n0102 hills\r\n0202 forest\r\n0101-0202 road\r\ninclude default.txt\r\n',
    };
    expect(await landOf(`${HEAD}hexes: ${path}`, file)).toEqual(LAND);
    const { map } = await compiled(`${HEAD}hexes: ${path}`, file);
    expect([map.places.map(({ name }) => name), map.paths[0].through]).toEqual([["Old Oak"], ["0101", "0102", "0202"]]);
  });

  it.each(["land.txt", '|\n  # Mine\n  0101 forest "Old Oak"\n  0102 hills'])(
    "survives a YAML export: %s",
    async (hexes) => {
      const own = hexes === "land.txt" && { "tables/land.txt": '# Mine\r\n0101 forest "Old Oak"\r\n0102 hills\r\n' };
      const project = await load({ ...marchesFiles({ "marches-map": `${HEAD}hexes: ${hexes}` }), ...own });
      const { definitions, problems } = await load(Object.fromEntries(yamlFiles(project)));
      const { places, terrains } = definitions.get("marches-map");
      expect([problems, ...[...places, ...terrains].map(({ name }) => name)]).toEqual([
        [],
        "Old Oak",
        "Forest",
        "Hills",
      ]);
      expect(definitions.has("land")).toBe(false);
    },
  );

  it("keeps the labels of a file that Windows saved", async () => {
    const { map } = await compiled(`${HEAD}hexes: land.txt`, {
      "tables/land.txt": Buffer.from('0101 forest "Café Noir"\r\n', "latin1"),
    });
    expect(map.places[0].name).toBe("Café Noir");
  });

  it("tints a bare Text Mapper background with the colour that it names", async () => {
    const { map } = await compiled(`${HEAD}hexes: |\n  0101 light-green castle\n  0102 forest`);
    expect(terrainAt(map, "0101").colour).toBe(terrainAt(map, "0102").colour);
  });

  it("reads a hex the same with or without quotes", async () => {
    const { map, problems } = await compiled(
      forestOf(10, 10, 'places: { 0101: A, "0809": B, 1010: C }\npaths: [{ type: river, through: [0107, "0110"] }]'),
    );
    expect([problems, map.places.map(({ hex }) => hex), map.paths[0].through.length]).toEqual([
      [],
      ["0101", "0809", "1010"],
      4,
    ]);
  });

  it("gives common terrains a picture and a colour by name", async () => {
    const { map } = await compiled(`${HEAD}hexes: |\n  Woods mountains Swamp desert Ocean plains\n`);
    expect(map.terrains.map(({ picture }) => picture)).toEqual([
      "forest",
      "mountains",
      "swamp",
      "desert",
      "sea",
      "grass",
    ]);
    expect(new Set(map.terrains.map(({ colour }) => colour)).size).toBe(6);
  });
});

describe("check", () => {
  const changed = (from, to) => TABLES["marches-map"].replace(from, to);
  it.each([
    [
      "a terrain that is no area",
      changed("F: Forest", "F: Fen"),
      9,
      /Hexes 0101, 0102, 0103, 0201 and 0202 can't be rolled.*no area "Fen"/,
    ],
    [
      "an area that the check lacks",
      changed("area: Troll Bridge", "area: Ogre Ford"),
      15,
      /Hex 0302 can't be rolled.*"Ogre Ford"/,
    ],
    [
      "a density that is none",
      changed("set: { density: x2 }", "set: { density: x9 }"),
      13,
      /Hexes 0101, 0102, 0201 and 0202.*x9/,
    ],
    ["dice in an area with no table", changed("area: Troll Bridge", "area: Town"), 15, /Hex 0302.*no table/],
    ["an unknown input", changed("set: { density: x2 }", "set: { densty: x2 }"), 13, /no input "densty"/],
    ["no check", changed("check: marches", "level: 1"), 9, /Nothing says what to roll/],
    ["a map as the check", changed("check: marches", "check: marches-map"), 1, /is a map/],
    ["a symbol outside the key", changed("F H ~ ~", "F X ~ ~"), 11, /Hex 0203 is "X"/],
    ["a short row", changed("F H ~ ~", "F H ~"), 11, /Row 3 has 3 hexes/],
    ["a place off the map", changed('"0302"', '"0509"'), 15, /no hex 0509/],
    ["a region off the map", changed("0101-0202", "0101-0902"), 13, /no hex 0902/],
    ["a path off the map", changed("0401]", "0501]"), 18, /no hex 0501/],
    ["a path of no known type", changed("type: road", "type: raod"), 18, /raod/],
    ["a colour that would be markup", changed("#c9b98a", "red;x:url(a)"), 6, /colour/],
    ["100 columns", forestOf(100, 1), 6, /99 × 99/],
    ["100 rows", forestOf(1, 100), 105, /99 × 99/],
    ["a missing file", `${HEAD}hexes: lost.txt`, 3, /lost\.txt/],
  ])("names %s, with its line", async (_, text, line, fact) => {
    const { problems } = await compiled(text);
    expect(problems.map((each) => [each.severity, each.line, each.fact])).toEqual([
      ["error", line, expect.stringMatching(fact)],
    ]);
  });

  it("passes 99 × 99", async () => {
    expect(Object.keys(await landOf(forestOf(99, 99)))).toHaveLength(9801);
  });

  it.each(["secert: true", "secret: ture", "secret:", "set: { secret: true }"])(
    "keeps a place with %s secret",
    async (slip) => {
      const { map } = await compiled(forestOf(2, 2, `places:\n  "0101":\n    name: Vault\n    ${slip}\n`));
      expect(map.places[0].secret).toBe(true);
    },
  );
});
