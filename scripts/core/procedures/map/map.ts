import type { Place } from "../../problems/problem.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link, Text } from "../../text/pieces.ts";
import { columnOf, distanceBetween, type Hex, hexAt, type HexRectangle, rowOf } from "./hex.ts";

/** What the map, a terrain of its key, a region or a place tells the check of its hexes. */
export interface HexSupply {
  /** It selects the check's area or terrain of the same name. */
  name?: string;
  check?: Link | "none";
  set: [input: string, value: string][];
}

export interface PlayedRegion extends HexSupply {
  name: string;
  rectangles: HexRectangle[];
  note?: Text;
}

export interface PlayedPlace extends HexSupply {
  hex: Hex;
  note?: Text;
  lair?: Text;
  /** How many hexes from its lair the creature may be met. */
  roams?: number;
  active?: "day" | "night" | "any";
}

export interface PlayedMap extends PlayedHeading, HexSupply {
  kind: "map";
  terrains: HexSupply[];
  /** Each row's hexes, as indexes into `terrains`; -1 is no hex. */
  grid: number[][];
  regions: PlayedRegion[];
  places: PlayedPlace[];
}

export interface Pictured {
  /** One of the map's own pictures. */
  picture?: string;
  /** Or a silhouette, or the author's file. */
  icon?: string;
  place: Place;
}

export interface MapTerrain extends HexSupply, Pictured {
  name: string;
  /** What stands for it in `hexes`. */
  symbol: string;
  colour: string;
  isWater: boolean;
  /** It is a word in `hexes` that the key doesn't list. */
  isUnlisted?: true;
  note?: Text;
}

interface Hideable {
  secret?: true;
  place: Place;
}

export interface MapRegion extends PlayedRegion, Hideable {}

export interface MapPlace extends PlayedPlace, Pictured, Hideable {}

export const PATH_TYPES = ["road", "trail", "river", "border"] as const;

export interface MapPath extends Hideable {
  type: (typeof PATH_TYPES)[number];
  name?: string;
  /** Every hex along it, each beside the last. */
  through: Hex[];
}

export interface HexMap extends PlayedMap, Heading {
  terrains: MapTerrain[];
  regions: MapRegion[];
  places: MapPlace[];
  paths: MapPath[];
  /** How far it is across one hex. With no unit, in miles. */
  scale: { amount: number; unit?: string };
  /** Where each hex was written, as a line and a column. */
  written: { file: string; at: Record<Hex, [line: number, column: number]> };
}

type Gridded<Terrain> = { terrains: Terrain[]; grid: number[][] };

export function terrainAt<Terrain>({ terrains, grid }: Gridded<Terrain>, hex: Hex): Terrain | undefined {
  return terrains[grid[rowOf(hex) - 1]?.[columnOf(hex) - 1] ?? -1];
}

/** In order of number. */
export function hexesOf({ grid }: Pick<PlayedMap, "grid">): Hex[] {
  return grid
    .flatMap((line, row) => line.flatMap((index, column) => (index < 0 ? [] : hexAt(column + 1, row + 1))))
    .sort();
}

export function isInRegion({ rectangles }: Pick<PlayedRegion, "rectangles">, hex: Hex): boolean {
  const row = rowOf(hex);
  return rectangles.some(([first, last]) => hex >= first && hex <= last && row >= rowOf(first) && row <= rowOf(last));
}

const placesByHex = new WeakMap<object, Map<Hex, PlayedPlace>>();

export function placeIn<Own extends PlayedPlace>({ places }: { places: Own[] }, hex: Hex): Own | undefined {
  if (!placesByHex.has(places)) placesByHex.set(places, new Map(places.map((place) => [place.hex, place])));
  return placesByHex.get(places)!.get(hex) as Own | undefined;
}

/** All that supplies a hex, the later winning. */
export function suppliesOf(map: PlayedMap, hex: Hex): HexSupply[] {
  const regions = map.regions.filter((region) => isInRegion(region, hex));
  return [map, terrainAt(map, hex), ...regions, placeIn(map, hex)].filter((each) => each !== undefined);
}

/** Everything on the map that may name a check. */
export function allSupplies(map: PlayedMap): HexSupply[] {
  return [map, ...map.terrains, ...map.regions, ...map.places];
}

export function lairsNear({ places }: PlayedMap, hex: Hex): PlayedPlace[] {
  return places.filter((place) => place.lair && distanceBetween(place.hex, hex) <= (place.roams ?? 0));
}

export function isMap<D extends { kind: string }>(
  definition: D | undefined,
): definition is Extract<D, { kind: "map" }> {
  return definition?.kind === "map";
}
