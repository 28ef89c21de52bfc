import { escapeHtml, type Html } from "../../text/html.ts";
import { label, type Say } from "../../words/say.ts";
import { dashed, DASHES } from "./draw/dashes.ts";
import { emsOf } from "./draw/lettering.ts";
import { type IconSvg, swatchSvg } from "./draw/pictures.ts";
import { HALF_HEIGHT, type Point, RADIUS, shown } from "./draw/plane.ts";
import { type HexMap, type MapTerrain, PATH_TYPES } from "./map.ts";

export interface LegendItem {
  svg: Html;
  name: string;
  /** An overview is too small to have it. */
  isFine?: boolean;
}

const PATH_NAMES = { road: label("Road"), trail: label("Trail"), river: label("River"), border: label("Border") };
/** As the stylesheet sets a legend. */
const [TYPE_PT, LINE_PT, SWATCH_AND_GAPS_PT] = [8, 16, 29];
const SCALE_PT = 60;
const BEND = Array.from({ length: 13 }, (_, step): Point => [5 * step - 30, 5 * Math.sin(step / 2)]);
const EDGE: Point[] = [
  [-30, 11],
  [-8, 11],
  [4, -10],
  [30, -10],
];

function sampleSvg(paths: Html): Html {
  return `<svg class="hex-art swatch" viewBox="-31 -27 62 54" aria-hidden="true">${paths}</svg>`;
}

export function terrainsOn({ terrains, grid }: HexMap): MapTerrain[] {
  const used = new Set(grid.flat());
  return terrains.filter((_, index) => used.has(index));
}

/** Terrains that differ only in their checks look alike, and are listed once. */
export function terrainLegend(map: HexMap, iconSvg: IconSvg): LegendItem[] {
  const items = terrainsOn(map).map((terrain) => ({ svg: swatchSvg(terrain, iconSvg), name: terrain.name }));
  return [...new Map(items.map((item) => [item.name + item.svg, item])).values()];
}

/** The lines and dots that this map has. `dots` says what one stands for, on a map for the GM that has any. */
export function signLegend(map: HexMap, say: Say, shows: { dots?: string; bounds: boolean }): LegendItem[] {
  const paths = PATH_TYPES.filter((type) => map.paths.some((path) => path.type === type)).map((type) => {
    const line = type === "river" ? "M-30 4q15-15 30-6t30-7v9q-15 15-30 6t-30 3z" : `M${BEND.map(shown).join(" ")}`;
    const d = type === "trail" || type === "border" ? dashed(BEND, DASHES[type], 1) : line;
    return [`<path class="${type} casing" d="${line}"/><path class="${type}" d="${d}"/>`, say(PATH_NAMES[type])];
  });
  const edgeOf = (kind: "roamed" | "bounds"): Html => `<path class="${kind}" d="${dashed(EDGE, DASHES[kind], 1)}"/>`;
  const signs = [
    ...paths,
    map.paths.some(({ secret }) => secret) && [
      `<path class="hidden-way" d="M${BEND.map(shown).join(" ")}"/>`,
      say("Secret"),
    ],
    map.places.some(({ lair, roams }) => lair && roams) && [edgeOf("roamed"), say("A lair’s range")],
    shows.bounds && [edgeOf("bounds"), say("A region’s edge")],
    shows.dots && ['<path class="dots" stroke-width="11" d="M0 0h.1M16 0h.1"/>', shows.dots],
  ];
  return signs.flatMap((sign) =>
    sign ? { svg: sampleSvg(sign[0]!), name: sign[1]!, isFine: sign[1] === shows.dots } : [],
  );
}

export function distanceWords({ scale: { amount, unit } }: Pick<HexMap, "scale">, hexes: number, say: Say): string {
  const count = Number((amount * hexes).toFixed(2));
  return unit ? `${count} ${unit}` : count === 1 ? say("1 mile") : say("{count} miles", { count });
}

/** A bar with a band for each hex, true to a drawing of this size, and the distance that it spans. */
export function scaleBarHtml(map: HexMap, radiusPt: number, say: Say): Html {
  const hexPt = (2 * HALF_HEIGHT * radiusPt) / RADIUS;
  const hexes = [20, 10, 5, 4, 3, 2].find((count) => count * hexPt <= SCALE_PT * 1.5) ?? 1;
  const bands = hexes > 5 ? 5 : hexes;
  const bar = `<span class="scale-bar" style="width:${(hexes * hexPt).toFixed(1)}pt">${"<i></i>".repeat(bands)}</span>`;
  return `${bar}${escapeHtml(distanceWords(map, hexes, say))}`;
}

/** No less than the height that these items wrap to. */
export function legendHeightPt(items: readonly LegendItem[], widthPt: number): number {
  let [lines, used] = [0, Infinity];
  for (const { name } of items) {
    const width = SWATCH_AND_GAPS_PT + emsOf(name) * TYPE_PT;
    [lines, used] = used + width > widthPt ? [lines + Math.ceil(width / widthPt), width] : [lines, used + width];
  }
  return lines * LINE_PT;
}
