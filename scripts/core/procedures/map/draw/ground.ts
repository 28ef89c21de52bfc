import type { Html } from "../../../text/html.ts";
import { hexesIn } from "../hex.ts";
import { type HexMap, type MapRegion, type MapTerrain, terrainAt } from "../map.ts";
import { loopsAround, softOutline } from "./outlines.ts";
import { type Extent, extentOf, type HexSpot, isWithin, spotOf, spotsIn } from "./plane.ts";

export type Ground = (spot: HexSpot) => MapTerrain | undefined;

/** The terrain of any spot. The land at the edge of the map runs on under the frame. */
export function groundOf(map: Pick<HexMap, "grid" | "terrains">): Ground {
  const { columns, rows } = extentOf(map);
  const held = (number: number, ends: [number, number]): number => Math.max(ends[0], Math.min(ends[1], number)) - 1;
  return (spot) => map.terrains[map.grid[held(spot[1], rows)]?.[held(spot[0], columns)] ?? -1];
}

/** The hexes of a region that are on the map and in a drawing, or within so many rings of it. */
export function regionSpots(map: HexMap, { rectangles }: MapRegion, extent: Extent, rings: number = 0): HexSpot[] {
  const hexes = [...new Set(rectangles.flatMap(hexesIn))].filter((hex) => terrainAt(map, hex));
  return hexes.map(spotOf).filter((spot) => isWithin(extent, spot, rings));
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
}

export function isDark(colour: string): boolean {
  const bits = parseInt(colour.slice(1), 16);
  return 0.3 * (bits >> 16) + 0.59 * ((bits >> 8) & 255) + 0.11 * (bits & 255) < 128;
}

/** The tones in which a terrain is drawn, as the variables that the stylesheet reads. A power keeps a dark tone rich. */
export function tonesOf({ colour }: Pick<MapTerrain, "colour">): string {
  const tone = (change: (channel: number) => number): string =>
    `#${channelsOf(colour)
      .map((channel) =>
        Math.round(255 * change(channel))
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  const line = tone((channel) => (isDark(colour) ? 0.75 + channel / 4 : 0.5 * channel ** 2.2));
  const [pale, deep, shade] = [
    tone((each) => 0.55 + 0.45 * each),
    tone((each) => 0.95 * each ** 1.6),
    tone((each) => 0.78 * each ** 1.9),
  ];
  return `--land:${colour};--pale:${pale};--deep:${deep};--shade:${shade};--line:${line}`;
}

/** The land, and the water that is painted over its rivers, with a coast line and ripples. */
export function groundSvg(map: HexMap, extent: Extent, id: string, isVast: boolean): { landSvg: Html; waterSvg: Html } {
  const ground = groundOf(map);
  const patches = new Map<MapTerrain, HexSpot[]>();
  for (const spot of spotsIn(extent, 2)) {
    const terrain = ground(spot);
    if (terrain) (patches.get(terrain) ?? patches.set(terrain, []).get(terrain)!).push(spot);
  }
  const painted = (isWater: boolean): Html =>
    [...patches]
      .filter(([terrain]) => terrain.isWater === isWater)
      .map(
        ([terrain, patch]) =>
          `<path class="ground" style="--land:${terrain.colour}" d="${softOutline(loopsAround(patch), ground, 5)}"/>`,
      )
      .join("");
  const waters = [...patches].filter(([{ isWater }]) => isWater);
  if (!waters.length) return { landSvg: painted(false), waterSvg: "" };
  const coast = softOutline(loopsAround(waters.flatMap(([, patch]) => patch)), (spot) => Boolean(ground(spot)), 5);
  const along = (kind: string): Html => `<use href="#${id}-coast" class="${kind}"/>`;
  return {
    landSvg: `<defs><path id="${id}-coast" d="${coast}"/><clipPath id="${id}-water">${along("")}</clipPath></defs>${painted(false)}`,
    waterSvg: `<g style="${tonesOf(waters[0]![0])}">${along("ground")}<g clip-path="url(#${id}-water)">${waters.length > 1 ? painted(true) : ""}${(isVast ? ["middle", "near"] : ["far", "middle", "near"]).map((how) => along(`shallows ${how}`)).join("")}</g>${along("coast")}</g>`,
  };
}
