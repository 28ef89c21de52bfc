// What the painter reads from a map's YAML, which may be in any of its short forms, or wrong.
import { type Hex, hexAt, readHex, readHexes } from "../../../core/procedures/map/hex.ts";
import { lookOf, ownPicture } from "../../../core/procedures/map/looks.ts";
import type { HexMap, MapTerrain } from "../../../core/procedures/map/map.ts";
import { readColour } from "../../../core/procedures/map/schema.ts";
import { isNumbered } from "../../../core/procedures/map/text-mapper.ts";
import { isPath, NO_HEX } from "../../../core/procedures/map/written-hexes.ts";
import { titleFromName } from "../../../core/text/slug.ts";
import type { YamlValue } from "../kind-editor.ts";
import { isMap, textIn, type YamlMap } from "../yaml/values.ts";
import { type Board, boardText, readBoard } from "./board.ts";

export type Paint = Omit<MapTerrain, "place" | "set">;

export const textsIn = (value: YamlValue | undefined): string[] => [value ?? []].flat().map(textIn);
export const pairsIn = (value: YamlValue | undefined): [string, YamlValue][] =>
  Object.entries(isMap(value) ? value : {});
export const itemsIn = (value: YamlValue | undefined): YamlMap[] => (Array.isArray(value) ? value.map(longForm) : []);

/** A text alone is a name. */
export function longForm(value: YamlValue | undefined): YamlMap {
  return isMap(value) ? value : textIn(value) ? { name: textIn(value) } : {};
}

export function stopsOf({ through }: YamlMap): Hex[] {
  return textsIn(through).flatMap((each) => readHexes(each) ?? []);
}

/** The key under which a hex's place is written. */
export function placeKey(written: YamlMap, hex: Hex): string | undefined {
  return pairsIn(written.places).find(([key]) => readHex(key) === hex)?.[0];
}

function compiledBoard({ grid, terrains }: HexMap): Board {
  return grid.map((row) => row.map((index) => terrains[index]?.symbol ?? NO_HEX));
}

/** The hexes, and the form that they are written in. Only a grid can be painted. */
export function boardOf(
  written: YamlMap,
  compiled: HexMap | undefined,
): { board: Board; form: "grid" | "lines" | "file" } {
  const rows = textsIn(written.hexes)
    .flatMap((each) => each.split("\n"))
    .filter((row) => row.trim());
  const form = rows.length === 1 && isPath(rows[0]!) ? "file" : isNumbered(rows) ? "lines" : "grid";
  if (form !== "grid") return { form, board: compiled?.grid.length ? compiledBoard(compiled) : [[NO_HEX]] };
  return {
    form,
    board: readBoard(
      rows.slice(0, 99),
      pairsIn(written.key).map(([symbol]) => symbol),
    ),
  };
}

/** The key; or, on a map that has none, the one that its words stand for. */
export function keyOf(written: YamlMap, board: Board): YamlMap {
  if (pairsIn(written.key).length) return written.key as YamlMap;
  const words = [...new Set(board.flat())].filter((word) => word !== NO_HEX);
  return Object.fromEntries(words.map((word) => [word, titleFromName(word) || word]));
}

export function paintsOf(key: YamlMap, compiled: HexMap | undefined): Paint[] {
  return Object.entries(key).map(([symbol, value], index) => {
    const { name = symbol, icon, colour } = longForm(value);
    const look = lookOf([ownPicture(textIn(icon)), textIn(name)], index);
    const known = compiled?.terrains.find((terrain) => terrain.symbol === symbol);
    return {
      ...look,
      ...known,
      symbol,
      name: textIn(name),
      colour: readColour(textIn(colour)) ?? known?.colour ?? look.colour,
    };
  });
}

/** The keys that say, with a grid, all that numbered lines said. */
export function asGrid(written: YamlMap, compiled: HexMap): YamlMap {
  const key = {
    ...Object.fromEntries(compiled.terrains.map(({ symbol, name }) => [symbol, name])),
    ...longForm(written.key),
  };
  const places = { ...longForm(written.places) };
  for (const { hex, name, picture } of compiled.places) {
    const at = placeKey(written, hex) ?? hex;
    places[at] = {
      ...(name && { name }),
      ...(picture && picture !== "spot" && { icon: picture }),
      ...longForm(places[at]),
    };
  }
  const own = itemsIn(written.paths);
  const lines = compiled.paths.slice(0, Math.max(0, compiled.paths.length - own.length));
  const paths = [...lines.map(({ type, name, through }) => ({ type, ...(name && { name }), through })), ...own];
  return {
    key,
    hexes: boardText(compiledBoard(compiled)),
    ...(compiled.places.length && { places }),
    ...(paths.length && { paths }),
  };
}

export function hexesOn(board: Board): [Hex, string][] {
  return board.flatMap((line, row) =>
    line.map((symbol, column): [Hex, string] => [hexAt(column + 1, row + 1), symbol]),
  );
}
