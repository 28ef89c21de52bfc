import { around } from "../hex.ts";
import { between, centreOf, CORNERS, moved, type Point, shown, type HexSpot, wobble } from "./plane.ts";

/** A side of a hex that is on the edge of a patch. */
export interface Shore {
  from: Point;
  to: Point;
  /** The hex across it. */
  beyond: HexSpot;
}

const keyOf = (point: Point): number => point[0] * 50_000 + point[1];

/** The loops of sides around a patch of hexes, and around each hole in it. */
export function loopsAround(patch: readonly HexSpot[]): Shore[][] {
  const inside = new Set(patch.map(keyOf));
  const starting = new Map<number, Shore>();
  for (const spot of patch) {
    const centre = centreOf(spot);
    around(...spot).forEach((beyond, side) => {
      if (inside.has(keyOf(beyond))) return;
      const from = moved(centre, CORNERS[side]!);
      starting.set(keyOf(from), { from, to: moved(centre, CORNERS[(side + 1) % 6]!), beyond });
    });
  }
  const loops: Shore[][] = [];
  for (const first of starting.values()) {
    const loop: Shore[] = [];
    for (let side: Shore | undefined = first; side; side = starting.get(keyOf(side.to))) {
      loop.push(side);
      starting.delete(keyOf(side.from));
    }
    loops.push(loop);
  }
  return loops;
}

/** Along the hexes' own edges. */
export function sharpLoops(patch: readonly HexSpot[]): Point[][] {
  return loopsAround(patch).map((loop) => [loop[0]!.from, ...loop.map(({ to }) => to)]);
}

/**
 * As if drawn by hand. A corner is rounded where the same land lies beyond both its sides, so that the patch next door
 * has the very same curve; `beyond` gives nothing for the blank paper, whose edge stays straight.
 */
export function softOutline(loops: readonly Shore[][], beyond: (spot: HexSpot) => unknown, roughness: number): string {
  const middleOf = (side: Shore): Point => {
    const middle = between(side.from, side.to);
    return beyond(side.beyond) ? moved(middle, [roughness * wobble(middle), roughness * wobble(middle, 1)]) : middle;
  };
  const pieces = loops.map((loop) => {
    const turns = loop.map((side, index) => {
      const next = loop[(index + 1) % loop.length]!;
      const isRound = beyond(side.beyond) && beyond(side.beyond) === beyond(next.beyond);
      const ends = [middleOf(side), middleOf(next)];
      const bend = isRound
        ? `C${ends.map((end) => shown(between(end, side.to, 2 / 3))).join(" ")}`
        : `L${shown(side.to)}`;
      return `${bend} ${shown(ends[1]!)}`;
    });
    return `M${shown(middleOf(loop[0]!))}${turns.join("")}z`;
  });
  return pieces.join("");
}

/** Every side of these hexes, each once. */
export function gridLines(spots: readonly HexSpot[]): string {
  const inside = new Set(spots.map(keyOf));
  const lowerSides = ["", "", "l-30 52", "h-60", "l-30-52"];
  return spots
    .map((spot) => {
      const [centre, beyond] = [centreOf(spot), around(...spot)];
      const open = [2, 3, 4].filter((side) => !inside.has(keyOf(beyond[side]!)));
      const lower = open.map((side) => `M${shown(moved(centre, CORNERS[side]!))}${lowerSides[side]}`);
      return `M${shown(moved(centre, CORNERS[5]!))}l30-52h60l30 52${lower.join("")}`;
    })
    .join("");
}
