import type * as z from "zod";
import { type Place, startOf } from "../../problems/problem.ts";
import { childOf } from "../../schema/node.ts";
import { slug, titleFromName } from "../../text/slug.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import { MILES_PER_HEX } from "../hexcrawl/rule.ts";
import { compilePaths, compilePlaces, compileRegions, compileSupply, compileTerrains } from "./compile-parts.ts";
import { columnOf, rowOf } from "./hex.ts";
import { lookOf } from "./looks.ts";
import type { HexMap, MapTerrain } from "./map.ts";
import { mapSchema, outerSchema } from "./schema.ts";
import { isNumbered, readNumbered } from "./text-mapper.ts";
import { filesNamedBy, type HexLine, readGrid, type WrittenHexes } from "./written-hexes.ts";

function linesIn(text: string, { file, line, column }: Place): HexLine[] {
  return text
    .split(/\r\n?|\n/)
    .map((each, index) => ({ text: each, place: { file, line: line + index, column } }))
    .filter((each) => each.text.trim());
}

/** The lines of `hexes`, from the definition or from the file that it names. */
function linesOf({ node, context, report }: Drafting): HexLine[] {
  const hexes = childOf(node, "hexes")!;
  if (hexes.kind !== "text")
    return hexes.kind === "list"
      ? hexes.items.flatMap((row) => (row.kind === "text" ? linesIn(row.value, row.place) : []))
      : [];
  const { value, place } = hexes;
  const paths = filesNamedBy(node);
  if (paths.length) {
    const read = context.readFile(paths, place);
    return read ? linesIn(read.text, startOf(read.file)) : [];
  }
  if (!value.includes("\n") && (place.end?.line ?? 0) > place.line)
    report(["hexes"], "wrong-shape", "YAML joins these rows into one.", 'Write "hexes: |", with the rows below it.');
  // A block's lines have lost their indent, which is nearly always two spaces.
  return linesIn(value, { ...place, column: Math.max(3, place.column) });
}

function readHexesOf(drafting: Drafting, terrains: readonly MapTerrain[]): WrittenHexes {
  const [lines, { problems }] = [linesOf(drafting), drafting.context];
  if (!isNumbered(lines.map(({ text }) => text)))
    return readGrid(
      lines,
      terrains.map(({ symbol }) => symbol),
      problems,
    );
  const symbols = new Map(
    [
      ...terrains.map(({ name, symbol }) => [slug(name), symbol] as const),
      ...terrains.flatMap(
        ({ symbol }) =>
          [
            [slug(symbol), symbol],
            [symbol, symbol],
          ] as const,
      ),
    ].filter(([word]) => word),
  );
  return readNumbered(lines, (word) => symbols.get(word) ?? symbols.get(slug(word)), problems);
}

/** Lays the hexes out in rows. A terrain that the key doesn't list is added to it. */
function gridOf({ hexes, columns, rows, strays }: WrittenHexes, terrains: MapTerrain[]): number[][] {
  const width = hexes.reduce((most, { hex }) => Math.max(most, columnOf(hex)), columns);
  const height = hexes.reduce((most, { hex }) => Math.max(most, rowOf(hex)), rows);
  const grid = Array.from({ length: height }, () => Array<number>(width).fill(-1));
  const indexes = new Map(terrains.map(({ symbol }, index) => [symbol, index]));
  for (const { hex, symbol, place } of hexes) {
    if (!indexes.has(symbol)) {
      indexes.set(symbol, terrains.length);
      terrains.push({
        name: titleFromName(symbol) || symbol,
        symbol,
        set: [],
        isUnlisted: true,
        check: strays?.has(symbol) ? "none" : undefined,
        ...lookOf([symbol], terrains.length),
        place,
      });
    }
    grid[rowOf(hex) - 1]![columnOf(hex) - 1] = indexes.get(symbol)!;
  }
  return grid;
}

const { compile } = compiler<HexMap, z.output<typeof outerSchema>>(outerSchema, (written, drafting) => {
  const before = drafting.context.problems.length;
  const terrains = compileTerrains(drafting);
  const read = readHexesOf(drafting, terrains);
  if (!read.hexes.length && drafting.context.problems.length === before)
    drafting.report(["hexes"], "no-hexes", "This map has no hexes.", "Write a row of the key's symbols on each line.");
  const land = { terrains, grid: gridOf(read, terrains) };
  return {
    kind: "map",
    ...compileSupply(written, drafting.node, drafting),
    ...land,
    regions: compileRegions(land, drafting),
    places: compilePlaces(land, read.hexes, drafting),
    paths: compilePaths(land, read.paths, drafting),
    scale: written.scale ?? { amount: MILES_PER_HEX },
    written: {
      file: (read.hexes[0] ?? drafting.node).place.file,
      at: Object.fromEntries(read.hexes.map(({ hex, place }) => [hex, [place.line, place.column]])),
    },
  };
});

export const map: Compiler<HexMap> = { schema: mapSchema, compile };
