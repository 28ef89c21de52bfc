import type * as z from "zod";
import { quoted } from "../../problems/phrases.ts";
import { error, isError, type Place, warning } from "../../problems/problem.ts";
import { checked } from "../../schema/checked.ts";
import { childOf, mapNode, type Node, type Pair, placeAt, textAt } from "../../schema/node.ts";
import { compileLink, compileText } from "../../tables/compiling.ts";
import { withoutComments } from "../../text/markdown-comments.ts";
import type { Text } from "../../text/pieces.ts";
import type { Drafting } from "../compiler.ts";
import { columnOf, type Hex, hexesIn, joined, readHex, rowOf } from "./hex.ts";
import { lookOf, markFor, ownPicture } from "./looks.ts";
import {
  type HexMap,
  type MapPath,
  type MapPlace,
  type MapRegion,
  type MapTerrain,
  type Pictured,
  type HexSupply,
  terrainAt,
} from "./map.ts";
import { HOW_TO_WRITE_A_HEX, pathSchema, placeSchema, regionSchema, terrainSchema } from "./schema.ts";
import { NO_HEX, type WrittenHex, type WrittenHexes } from "./written-hexes.ts";

type Land = Pick<HexMap, "terrains" | "grid">;

function pairsAt({ node }: Drafting, key: string): Pair[] {
  const child = childOf(node, key);
  return child?.kind === "map" ? child.pairs : [];
}

function itemsAt({ node }: Drafting, key: string): Node[] {
  const child = childOf(node, key);
  return child?.kind === "list" ? child.items : [];
}

/**
 * Checks one part, for which a text alone is its name. A slip in it may be a slip in "secret", so a draft keeps such a
 * part out of the public edition.
 */
function partOf<T extends { name?: string; secret?: boolean }>(
  schema: z.ZodType<T>,
  node: Node,
  { context: { problems } }: Drafting,
): (Omit<T, "secret"> & { secret?: true }) | undefined {
  const before = problems.length;
  const part = checked(schema, node.kind === "text" ? mapNode({ name: node }, node.place) : node, problems);
  const isInDoubt = problems.slice(before).some(isError) || childOf(childOf(node, "set"), "secret");
  const isLeftBlank = childOf(node, "secret") && part?.secret === undefined;
  const name = part?.name && withoutComments(part.name).trim();
  return part && { ...part, name, secret: part.secret || isInDoubt || isLeftBlank ? true : undefined };
}

function textOf(node: Node, key: string, { context }: Drafting): Text | undefined {
  const written = textAt(node, key);
  return written === undefined ? undefined : compileText(written, placeAt(node, key), context);
}

export function compileSupply(
  { check, set }: { check?: string; set?: Record<string, string> },
  node: Node,
  { context }: Drafting,
): HexSupply {
  const link =
    check && (/^(none|no|false)$/i.test(check) ? "none" : compileLink(check, placeAt(node, "check"), context));
  return { check: link || undefined, set: Object.entries(set ?? {}) };
}

function pictured(icon: string | undefined, usual: string | undefined): Omit<Pictured, "place"> {
  if (icon === undefined) return { picture: usual };
  return /^none$/i.test(icon) ? {} : ownPicture(icon) ? { picture: ownPicture(icon) } : { icon };
}

/** Inside the map's edges, though it may be a gap. */
function isWithin({ grid }: Land, hex: Hex): boolean {
  return grid[rowOf(hex) - 1]?.[columnOf(hex) - 1] !== undefined;
}

function isOnMap(land: Land, hex: Hex, place: Place, { context }: Drafting): boolean {
  // A map with no hexes has been reported.
  if (!terrainAt(land, hex) && land.grid.length) {
    const fix = isWithin(land, hex)
      ? `Give it a terrain in "hexes", or choose another. A hex's column comes first.`
      : `The map has ${land.grid[0]!.length} columns and ${land.grid.length} rows, and a hex's column comes first.`;
    context.problems.push(error(place, "off-map", `There is no hex ${hex} on this map.`, fix));
  }
  return terrainAt(land, hex) !== undefined;
}

export function compileTerrains(drafting: Drafting): MapTerrain[] {
  return pairsAt(drafting, "key").flatMap(([{ value: symbol, place }, node], index) => {
    const {
      name = symbol,
      icon,
      colour,
      ...written
    } = partOf(terrainSchema, node, drafting) ?? { check: "none", set: undefined };
    const { problems } = drafting.context;
    if (symbol === NO_HEX)
      problems.push(
        error(place, "bad-value", `"${NO_HEX}" always means that there is no hex.`, "Choose another symbol."),
      );
    if (childOf(node, "colour") && !textAt(node, "colour"))
      problems.push(
        error(
          placeAt(node, "colour"),
          "quotes",
          "YAML takes a # for a comment, so there is no colour here.",
          'Put it in quotes, as in "#c9b98a".',
        ),
      );
    const look = lookOf([icon && ownPicture(icon), name, written.set?.terrain, written.set?.area], index);
    return {
      ...{ name, symbol, place, colour: colour ?? look.colour, isWater: look.isWater },
      ...compileSupply(written, node, drafting),
      ...pictured(icon, look.picture),
      note: textOf(node, "note", drafting),
    };
  });
}

export function compileRegions(land: Land, drafting: Drafting): MapRegion[] {
  return itemsAt(drafting, "regions").flatMap((node) => {
    const written = partOf(regionSchema, node, drafting);
    if (!written) return [];
    const { name, hexes: rectangles, secret } = written;
    // A rectangle may take in gaps, but it must have a hex, and stay within the map's edges.
    for (const [index, corners] of rectangles.entries()) {
      if (!isWithin(land, corners[1]) || !hexesIn(corners).some((hex) => terrainAt(land, hex)))
        isOnMap(land, corners[1], placeAt(node, "hexes", index), drafting);
    }
    return {
      ...compileSupply(written, node, drafting),
      name,
      rectangles,
      secret,
      note: textOf(node, "note", drafting),
      place: node.place,
    };
  });
}

/** The labelled hexes, and over them the author's `places`. In order of hex. */
export function compilePlaces(land: Land, hexes: readonly WrittenHex[], drafting: Drafting): MapPlace[] {
  const places = new Map<Hex, MapPlace>();
  for (const { hex, label: name, picture, place } of hexes)
    if (name ?? picture) places.set(hex, { hex, name, set: [], picture: picture ?? markFor(name!) ?? "spot", place });
  const { problems } = drafting.context;
  const listed = new Map<Hex, string>();
  let last: MapPlace | undefined;
  for (const [{ value: key, place }, node] of pairsAt(drafting, "places")) {
    const hex = readHex(key);
    if (!hex) {
      problems.push(error(place, "bad-value", `${quoted(key)} is not a hex.`, HOW_TO_WRITE_A_HEX));
      // It may be the "secret" of the place above, with too little indent.
      if (last) last.secret = true;
      continue;
    }
    if (listed.has(hex) && listed.get(hex) !== key)
      problems.push(error(place, "duplicate", `Hex ${hex} has two places.`, "Make them one."));
    listed.set(hex, key);
    const written = partOf(placeSchema, node, drafting) ?? { secret: true };
    if (!isOnMap(land, hex, place, drafting)) continue;
    const earlier = places.get(hex);
    const { name = earlier?.name, icon, roams, active, secret = earlier?.secret } = written;
    const lair = textOf(node, "lair", drafting);
    if (!lair && (roams ?? active) !== undefined)
      problems.push(
        warning(place, "no-lair", `Nothing lives in ${hex} to roam from it.`, 'Add "lair:", such as 1 green hag.'),
      );
    last = {
      ...{ hex, name, secret, lair, roams, active, note: textOf(node, "note", drafting), place },
      ...compileSupply(written, node, drafting),
      ...pictured(icon, earlier?.picture ?? markFor(name ?? "") ?? "spot"),
    };
    places.set(hex, last);
  }
  return [...places.values()].sort((a, b) => Number(a.hex) - Number(b.hex));
}

export function compilePaths(land: Land, numbered: WrittenHexes["paths"], drafting: Drafting): MapPath[] {
  const listed = itemsAt(drafting, "paths").flatMap((node): WrittenHexes["paths"] => {
    const written = partOf(pathSchema, node, drafting);
    if (!written?.through.every((hex, index) => isOnMap(land, hex, placeAt(node, "through", index), drafting)))
      return [];
    const { through: stops, ...path } = written;
    if (new Set(stops).size < 2)
      drafting.context.problems.push(
        error(placeAt(node, "through"), "bad-value", "A path needs two hexes or more.", "Add the hex where it ends."),
      );
    return [{ ...path, stops, place: node.place }];
  });
  return [...numbered, ...listed]
    .map(({ stops, ...path }) => ({ ...path, through: joined(stops, (hex) => terrainAt(land, hex)) }))
    .filter(({ through }) => through.length > 1);
}
