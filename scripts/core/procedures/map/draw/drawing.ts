import { escapeHtml, type Html } from "../../../text/html.ts";
import { distanceBetween, type Hex, hexAt } from "../hex.ts";
import { type HexMap, type MapPlace, type MapRegion, terrainAt } from "../map.ts";
import { dashed, DASHES } from "./dashes.ts";
import { groundOf, groundSvg, regionSpots } from "./ground.ts";
import { Lettering } from "./lettering.ts";
import { namesSvg, type TypeSizes } from "./names.ts";
import { densitySvg, numbersSvg, reserveNumbers } from "./numbers.ts";
import { gridLines, sharpLoops } from "./outlines.ts";
import { type IconSvg, marksSvg, terrainPicturesSvg } from "./pictures.ts";
import {
  type Box,
  boxAround,
  boxOf,
  centreOf,
  type Extent,
  type Point,
  shown,
  isWithin,
  moved,
  overlaps,
  RADIUS,
  sizeOf,
  type HexSpot,
  spotOf,
  spotsIn,
} from "./plane.ts";
import { type DrawnPath, waysOf, waysSvg } from "./ways.ts";

/** The least type that can be read at a table. */
const LEAST_PT = 6.05;
/** The least hex, from centre to corner, that holds its number in that type. Any smaller, and it is an overview. */
export const LEAST_RADIUS_PT = 13;
/** Below this size, or above this many hexes, each has few pictures. */
const [ROOMY_RADIUS_PT, VAST] = [16, 1200];

export interface Drawing {
  extent: Extent;
  /** The size that it is lettered for: from a hex's centre to its corner. */
  radiusPt: number;
  /** Unlike that of any other drawing on the page. */
  id: string;
  /** What it is, for someone who can't see it. */
  title: string;
  /** How many dice each hex's check rolls. Without this, it has no dots and no edges to its regions. */
  densityOf?(hex: Hex): number;
  iconSvg: IconSvg;
  isPrinted?: boolean;
  /** The pages that an overview stands for. */
  parts?: { name: string; extent: Extent }[];
}

/** The GM needs to see the edge of a region that changes the check. */
export function hasBounds({ set, check }: MapRegion): boolean {
  return set.length > 0 || check !== undefined;
}

const waysByMap = new WeakMap<HexMap, DrawnPath[]>();

function typeSizes(radiusPt: number): TypeSizes {
  const unit = RADIUS / radiusPt;
  const held = (least: number, share: number, most: number): number =>
    Math.max(least, Math.min(most, radiusPt * share)) * unit;
  return {
    number: radiusPt < LEAST_RADIUS_PT ? 0 : held(LEAST_PT, 0.24, 10),
    name: held(7, 0.42, 14),
    least: held(6.3, 0.32, 11),
    mark: radiusPt < LEAST_RADIUS_PT ? Math.max(26, 3.6 * unit) : 27,
  };
}

/** A lair's range follows the edges of the hexes in it. */
function rangeOf(map: HexMap, { hex, roams = 0 }: MapPlace, { columns, rows }: Extent): HexSpot[] {
  const [column, row] = spotOf(hex);
  const near = (middle: number, [first, last]: [number, number]): [number, number] => [
    Math.max(middle - roams, first - 1, 1),
    Math.min(middle + roams, last + 1),
  ];
  const isInRange = (spot: HexSpot): boolean =>
    map.grid[spot[1] - 1]?.[spot[0] - 1] !== undefined && distanceBetween(hex, hexAt(...spot)) <= roams;
  return spotsIn({ columns: near(column, columns), rows: near(row, rows) }).filter(isInRange);
}

/** The tint of each lair's range, the edges of those, and the edges of regions. */
function edgesSvg(map: HexMap, { extent, densityOf }: Drawing, weight: number): Html {
  const regions = (densityOf ? map.regions.filter(hasBounds) : []).flatMap((region) =>
    sharpLoops(regionSpots(map, region, extent, 1)),
  );
  const ranges = map.places.flatMap((place) =>
    place.lair && place.roams ? sharpLoops(rangeOf(map, place, extent)) : [],
  );
  const edges = (kind: "bounds" | "roamed", loops: Point[][]): string =>
    loops.map((loop) => dashed(loop, DASHES[kind], weight)).join("");
  const paths = {
    ranged: ranges.map((loop) => `M${loop.map(shown).join(" ")}`).join(""),
    bounds: edges("bounds", regions),
    roamed: edges("roamed", ranges),
  };
  return Object.entries(paths)
    .map(([kind, d]) => d && `<path class="${kind}" d="${d}"/>`)
    .join("");
}

function partsSvg({ parts = [], radiusPt }: Drawing, lettering: Lettering): Html {
  const size = (15 * RADIUS) / radiusPt;
  const each = parts.map(({ name, extent }) => {
    const [[left, top], [width, height]] = [boxOf(extent), sizeOf(extent)];
    const [x, y] = [left + width / 2, top + height / 2];
    lettering.take(boxAround([x, y], size * 1.8, size * 1.8));
    return `<rect x="${left}" y="${top}" width="${width}" height="${height}"/><circle cx="${x}" cy="${y}" r="${Math.round(size * 0.85)}"/><text x="${x}" y="${Math.round(y + size * 0.32)}">${name}</text>`;
  });
  return parts.length ? `<g class="parts" font-size="${Math.round(size)}">${each.join("")}</g>` : "";
}

/** A map, or a part of one. It shows all that it is given, so secrets must be gone already. */
export function mapSvg(map: HexMap, drawing: Drawing): Html {
  const { extent, radiusPt, id, densityOf, iconSvg } = drawing;
  const [frame, sizes, ground, unit] = [boxOf(extent), typeSizes(radiusPt), groundOf(map), RADIUS / radiusPt];
  const spots = spotsIn(extent).filter((spot) => terrainAt(map, hexAt(...spot)));
  const places = map.places.filter(({ hex }) => isWithin(extent, spotOf(hex)));
  const weight = Math.max(0.75, unit / 3.4, Math.min(1, unit / 2.4));
  const isVast = map.grid.length * (map.grid[0]?.length ?? 0) > VAST;

  const lettering = new Lettering(frame.map((edge, side) => edge + (side < 2 ? 4 : -4)) as Box, isVast);
  if (!waysByMap.has(map)) waysByMap.set(map, waysOf(map));
  const ways = waysByMap.get(map)!.filter(({ points }) => {
    const boxes = points
      .map((point) => boxAround(point, 10 * weight, 10 * weight))
      .filter((box) => overlaps(box, frame));
    for (const box of boxes) lettering.ways.add({ box });
    return boxes.length;
  });
  const numbers = sizes.number ? reserveNumbers(spots, sizes.number, lettering) : [];
  // A mark shrinks to stay clear of its hex's number.
  const markScale = (sizes.mark / 27) * Math.min(1.08, (44 - sizes.number * 0.66) / 27);
  for (const { hex } of places)
    lettering.take(boxAround(moved(centreOf(spotOf(hex)), [0, -4]), 52 * markScale, 44 * markScale));
  const parts = partsSvg(drawing, lettering);
  const names = namesSvg(map, { extent, places, ways }, { ...sizes, mark: 27 * markScale }, lettering);
  const figures = numbersSvg(numbers, sizes.number, {
    ground,
    lettering,
    inRuns: isVast && Boolean(drawing.isPrinted),
  });
  const dots =
    densityOf && sizes.number ? densitySvg(spots, densityOf, Math.max(6, 1.9 * unit), ground, lettering) : "";
  const isSparse = radiusPt < ROOMY_RADIUS_PT || isVast;
  const pictures =
    radiusPt < LEAST_RADIUS_PT * 0.7
      ? ""
      : terrainPicturesSvg(map, spots, { ground, lettering, iconSvg, id, isSparse });

  const { landSvg, waterSvg } = groundSvg(map, extent, id, isVast);
  const layers = [
    landSvg,
    waysSvg(ways, "river", weight, frame),
    waterSvg,
    sizes.number ? `<path class="sides" d="${gridLines(spots)}"/>` : "",
    edgesSvg(map, drawing, weight),
    pictures,
    ...(["border", "trail", "road"] as const).map((type) => waysSvg(ways, type, weight, frame)),
    ...[figures, dots, marksSvg(places, markScale, iconSvg), parts, names],
  ];
  const [width, height] = sizeOf(extent);
  return `<svg class="hex-art hex-map" role="img" aria-label="${escapeHtml(drawing.title)}" viewBox="${frame[0]} ${frame[1]} ${width} ${height}" style="--weight:${weight.toFixed(2)}px"><g aria-hidden="true">${layers.join("")}</g></svg>`;
}
