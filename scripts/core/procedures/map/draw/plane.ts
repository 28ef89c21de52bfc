// The plane that a map is drawn on. A hex is 120 units wide and 104 tall, so that its corners are whole numbers.
import { around, columnOf, type Hex, hexAt, MOST_IN_A_LINE, rowOf } from "../hex.ts";

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];

/** A column and a row, which may be off the map. */
export type HexSpot = [column: number, row: number];

/** The columns and rows that one drawing shows, first and last. */
export interface Extent {
  columns: [number, number];
  rows: [number, number];
}

export const RADIUS = 60;
export const HALF_HEIGHT = 52;
const COLUMN_STEP = 90;

/** Clockwise from the top left. Side n runs from corner n to the next. */
export const CORNERS: readonly Point[] = [
  [-30, -52],
  [30, -52],
  [60, 0],
  [30, 52],
  [-30, 52],
  [-60, 0],
];

export function spotOf(hex: Hex): HexSpot {
  return [columnOf(hex), rowOf(hex)];
}

export function centreOf([column, row]: HexSpot): Point {
  return [COLUMN_STEP * (column - 1) + RADIUS, HALF_HEIGHT * (2 * row - (column % 2 ? 1 : 0))];
}

export function hexUnder([x, y]: Point): Hex | undefined {
  const near: HexSpot = [Math.round((x - RADIUS) / COLUMN_STEP) + 1, Math.ceil(y / (2 * HALF_HEIGHT))];
  const gap = (spot: HexSpot): number => gapBetween(centreOf(spot), [x, y]);
  const spot = [near, ...around(...near)].sort((a, b) => gap(a) - gap(b))[0]!;
  return spot.every((number) => number >= 1 && number <= MOST_IN_A_LINE) ? hexAt(...spot) : undefined;
}

export function gapBetween([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

export function moved([x, y]: Point, [right, down]: Point): Point {
  return [x + right, y + down];
}

export function between([x, y]: Point, [toX, toY]: Point, share: number = 0.5): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function boxAround([x, y]: Point, width: number, height: number): Box {
  return [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
}

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

export function extentOf({ grid }: { grid: number[][] }): Extent {
  const span = (numbers: number[]): [number, number] =>
    numbers.length ? [Math.min(...numbers), Math.max(...numbers)] : [1, 1];
  return {
    columns: span((grid[0] ?? []).flatMap((_, column) => (grid.some((line) => line[column]! >= 0) ? column + 1 : []))),
    rows: span(grid.flatMap((line, row) => (line.some((index) => index >= 0) ? row + 1 : []))),
  };
}

export function boxOf({ columns, rows }: Extent): Box {
  return [
    COLUMN_STEP * (columns[0] - 1),
    2 * HALF_HEIGHT * (rows[0] - 1),
    COLUMN_STEP * (columns[1] - 1) + 2 * RADIUS,
    2 * HALF_HEIGHT * rows[1] + HALF_HEIGHT,
  ];
}

export function sizeOf(extent: Extent): Point {
  const [left, top, right, bottom] = boxOf(extent);
  return [right - left, bottom - top];
}

/** With so many more rings of hexes outside it. */
export function spotsIn({ columns, rows }: Extent, rings: number = 0): HexSpot[] {
  const spots: HexSpot[] = [];
  for (let column = columns[0] - rings; column <= columns[1] + rings; column++)
    for (let row = rows[0] - rings; row <= rows[1] + rings; row++) spots.push([column, row]);
  return spots;
}

export function isWithin({ columns, rows }: Extent, [column, row]: HexSpot): boolean {
  return column >= columns[0] && column <= columns[1] && row >= rows[0] && row <= rows[1];
}

/** From -1 to 1, and always the same for the same point, so that an edit in one place moves nothing in another. */
export function wobble([x, y]: Point, salt: number = 0): number {
  let bits = Math.imul(x + 7919 * salt, 0x9e3779b1) ^ Math.imul(y + 31, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return Math.imul(bits ^ (bits >>> 13), 0x297a2d39) / 2 ** 31;
}

/** To the nearest half, which stays a short figure in a PDF too. */
export function shown([x, y]: Point): string {
  return `${Math.round(x * 2) / 2} ${Math.round(y * 2) / 2}`;
}

export function hexagonAt(centre: Point): string {
  return `M${shown(moved(centre, CORNERS[0]!))}h60l30 52-30 52h-60l-30-52z`;
}
