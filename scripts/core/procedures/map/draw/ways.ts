import type { Html } from "../../../text/html.ts";
import { around, type Hex, hexAt } from "../hex.ts";
import { type HexMap, type MapPath, placeIn } from "../map.ts";
import { dashed, DASHES, runsWithin } from "./dashes.ts";
import { groundOf } from "./ground.ts";
import {
  between,
  type Box,
  centreOf,
  extentOf,
  gapBetween,
  isWithin,
  moved,
  type Point,
  shown,
  type HexSpot,
  spotOf,
  wobble,
} from "./plane.ts";

/** A path as it is drawn: close points along it, from a river's source. */
export interface DrawnPath {
  path: MapPath;
  points: Point[];
  /** A river that leaves a lake is as wide as one that has run for this many points. */
  upstream: number;
}

/** Where each crosses a side, from its middle. They keep apart, and leave room for the number at the top of a hex. */
const LANES = { road: 17, trail: 17, river: -16, border: 23 };
const [PIECES, LAKE_HEAD_START] = [8, 40];

/** Roads and trails join one another, and so do rivers. */
const meets = (a: MapPath, b: MapPath): boolean => a !== b && LANES[a.type] === LANES[b.type];

function crossing(from: HexSpot, to: HexSpot, type: MapPath["type"]): Point {
  const [start, end] = [centreOf(from), centreOf(to)];
  const middle = between(start, end);
  if (start[0] === end[0]) return moved(middle, [LANES[type] + 3 * wobble(middle, 2), 0]);
  const along = LANES[type] * 0.45 + 7 * wobble(middle, LANES[type]);
  const slope = Math.sign((end[0] - start[0]) * (end[1] - start[1]));
  return moved(middle, [-0.5 * slope * along, 0.87 * along]);
}

/** A smooth curve through the points (Catmull and Rom's). */
function curveThrough(points: readonly Point[]): Point[] {
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))]!;
  const curve = [at(0)];
  for (let index = 0; index < points.length - 1; index++) {
    const [a, b, c, d] = [at(index - 1), at(index), at(index + 1), at(index + 2)];
    for (let piece = 1; piece <= PIECES; piece++) {
      const t = piece / PIECES;
      const axis = (i: 0 | 1): number =>
        b[i] +
        0.5 * t * (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i])));
      curve.push([axis(0), axis(1)]);
    }
  }
  return curve;
}

export function waysOf(map: HexMap): DrawnPath[] {
  const [ground, whole] = [groundOf(map), extentOf(map)];
  const passing = new Map<Hex, MapPath[]>();
  for (const path of map.paths)
    for (const hex of path.through) (passing.get(hex) ?? passing.set(hex, []).get(hex)!).push(path);
  const isJunction = (path: MapPath, hex: Hex): boolean => passing.get(hex)!.some((other) => meets(path, other));
  const isWet = (spot: HexSpot): boolean => Boolean(ground(spot)?.isWater);

  /** The hex that a loose end runs on into: the sea, for a river, or else off the edge of the map. */
  function onward(path: MapPath, end: Hex, before: Hex, seeksWater: boolean): HexSpot[] {
    if (isJunction(path, end) || isWet(spotOf(end))) return [];
    const gap = (spot: HexSpot): number => gapBetween(centreOf(spot), centreOf(spotOf(before)));
    const ahead = around(...spotOf(end)).sort((a, b) => gap(b) - gap(a));
    const water = seeksWater ? ahead.find(isWet) : undefined;
    const edge =
      placeIn(map, end) && path.type !== "river" ? undefined : ahead.slice(0, 3).find((spot) => !isWithin(whole, spot));
    return [water ?? edge].filter((spot) => spot !== undefined);
  }

  return map.paths.map((path) => {
    const isRiver = path.type === "river";
    const isMouth = (hex: Hex): boolean =>
      isJunction(path, hex) || [spotOf(hex), ...around(...spotOf(hex))].some(isWet);
    const runsBack = isRiver && isMouth(path.through[0]!) && !isMouth(path.through.at(-1)!);
    const hexes = runsBack ? path.through.toReversed() : path.through;
    const before = isRiver ? [] : onward(path, hexes[0]!, hexes[1]!, false);
    const spots = [...before, ...hexes.map(spotOf), ...onward(path, hexes.at(-1)!, hexes.at(-2)!, isRiver)];
    const points = spots.flatMap((spot, index): Point[] => {
      const [hex, centre] = [hexAt(...spot), centreOf(spot)];
      const [entry, exit] = [spots[index - 1], spots[index + 1]].map(
        (other) => other && crossing(spot, other, path.type),
      );
      const isVisited =
        path.type !== "border" && placeIn(map, hex) && (!isRiver || placeIn(map, hex)!.picture === "bridge");
      const bend = isRiver ? 11 : 3;
      const inside =
        !entry || !exit || isVisited || isJunction(path, hex)
          ? centre
          : moved(between(between(entry, exit), centre, 0.25), [bend * wobble(centre, 3), bend * wobble(centre, 4)]);
      return exit ? [inside, exit] : [inside];
    });
    return { path, points: curveThrough(points), upstream: isWet(spots[0]!) ? LAKE_HEAD_START : 0 };
  });
}

/** A river widens from its source. `first` is how many of its points come before these. */
function riverOutline(points: readonly Point[], first: number, weight: number): string {
  const bank = (side: number): Point[] =>
    points.map((point, index) => {
      const [from, to] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const half =
        (side * Math.sqrt(weight) * Math.min(5, 0.6 + Math.sqrt(first + index) * 0.33)) / (gapBetween(from, to) || 1);
      return moved(point, [(from[1] - to[1]) * half, (to[0] - from[0]) * half]);
    });
  return `M${[...bank(1), ...bank(-1).reverse()].map(shown).join(" ")}z`;
}

/** All the ways of one type as one line, under which lies its casing, so that they join cleanly. A secret one lies on a band. */
export function waysSvg(ways: readonly DrawnPath[], type: MapPath["type"], weight: number, frame: Box): Html {
  // Heavy lines are those of a small drawing, where fewer points are as smooth.
  const stride = Math.round(weight * 1.3);
  const runs = ways.flatMap(({ path, points, upstream }) => {
    const kept =
      path.type === type ? points.filter((_, index) => index % stride === 0 || index === points.length - 1) : [];
    return runsWithin(kept, frame).map((run) => ({
      run,
      secret: path.secret,
      first: upstream + kept.indexOf(run[0]!) * stride,
    }));
  });
  const whole = runs
    .map(({ run, first }) => (type === "river" ? riverOutline(run, first, weight) : `M${run.map(shown).join(" ")}`))
    .join("");
  const d =
    type === "trail" || type === "border" ? runs.map(({ run }) => dashed(run, DASHES[type], weight)).join("") : whole;
  const hidden = runs.flatMap(({ run, secret }) => (secret ? `M${run.map(shown).join(" ")}` : [])).join("");
  const band = hidden && `<path class="hidden-way" d="${hidden}"/>`;
  return d && `${band}<path class="${type} casing" d="${whole}"/><path class="${type}" d="${d}"/>`;
}
