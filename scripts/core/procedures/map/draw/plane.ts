// The plane that a map is drawn on. A hex is 120 units wide and 104 tall, so that its corners are whole numbers.
// Points are read by index: unpacking one takes an iterator, and a large map has too many for that.
import { columnOf, type Hex, hexAt, MOST_IN_A_LINE, rowOf } from "../hex.ts";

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

export function centreOf(spot: HexSpot): Point {
  return [COLUMN_STEP * (spot[0] - 1) + RADIUS, HALF_HEIGHT * (2 * spot[1] - (spot[0] % 2 ? 1 : 0))];
}

export function hexUnder(point: Point): Hex | undefined {
  const inColumn = (column: number): HexSpot => [column, Math.round((point[1] / HALF_HEIGHT + (column % 2)) / 2)];
  const left = inColumn(Math.floor((point[0] - RADIUS) / COLUMN_STEP) + 1);
  const right = inColumn(left[0] + 1);
  const spot = gapBetween(centreOf(left), point) <= gapBetween(centreOf(right), point) ? left : right;
  return spot.every((number) => number >= 1 && number <= MOST_IN_A_LINE) ? hexAt(...spot) : undefined;
}

export function gapBetween(from: Point, to: Point): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}

export function moved(point: Point, by: Point): Point {
  return [point[0] + by[0], point[1] + by[1]];
}

export function between(from: Point, to: Point, share: number = 0.5): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function boxAround(middle: Point, width: number, height: number): Box {
  return [middle[0] - width / 2, middle[1] - height / 2, middle[0] + width / 2, middle[1] + height / 2];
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

export function isWithin({ columns, rows }: Extent, [column, row]: HexSpot, rings: number = 0): boolean {
  const isBetween = (number: number, ends: [number, number]): boolean =>
    number >= ends[0] - rings && number <= ends[1] + rings;
  return isBetween(column, columns) && isBetween(row, rows);
}

/** From -1 to 1, and always the same for the same point, so that an edit in one place moves nothing in another. */
export function wobble(point: Point, salt: number = 0): number {
  let bits = Math.imul(point[0] + 7919 * salt, 0x9e3779b1) ^ Math.imul(point[1] + 31, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return Math.imul(bits ^ (bits >>> 13), 0x297a2d39) / 2 ** 31;
}

/** To the nearest half, which stays a short figure in a PDF too. */
export function shown(point: Point): string {
  return `${Math.round(point[0] * 2) / 2} ${Math.round(point[1] * 2) / 2}`;
}

export function hexagonAt(centre: Point): string {
  return `M${shown(moved(centre, CORNERS[0]!))}h60l30 52-30 52h-60l-30-52z`;
}
