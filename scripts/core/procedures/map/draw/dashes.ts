import { between, type Box, boxAround, gapBetween, overlaps, type Point, shown } from "./plane.ts";

/** The lengths that a line is drawn and left out for, in turn, at a weight of 1. */
export const DASHES = { trail: [7, 8], border: [14, 7, 0.8, 7], bounds: [0.8, 7], roamed: [12, 8] };

/** The runs of a line that come near a frame. */
export function runsWithin(points: readonly Point[], frame: Box): Point[][] {
  const runs: Point[][] = [[]];
  for (const point of points) {
    if (overlaps(boxAround(point, 140, 140), frame)) runs.at(-1)!.push(point);
    else if (runs.at(-1)!.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** A line as its separate dashes. Left to dash it, Chromium prints the outline of each, and the PDF is twice the size. */
export function dashed(points: readonly Point[], pattern: readonly number[], weight: number): string {
  let [d, turn, left] = [`M${shown(points[0]!)}`, 0, pattern[0]! * weight];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1]!, points[index]!];
    const length = gapBetween(from, to);
    for (; left < length; left += pattern[++turn % pattern.length]! * weight)
      d += `${turn % 2 ? "M" : "L"}${shown(between(from, to, left / length))}`;
    left -= length;
    if (turn % 2 === 0) d += `L${shown(to)}`;
  }
  return d;
}
