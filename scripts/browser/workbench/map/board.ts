// A map's hexes as the painter holds them, and as they are written back.
import { columnOf, type Hex, hexAt, hexesIn, neighboursOf, rowOf } from "../../../core/procedures/map/hex.ts";
import { readRectangles } from "../../../core/procedures/map/schema.ts";
import { NO_HEX, symbolsIn } from "../../../core/procedures/map/written-hexes.ts";

/** Each row's symbols. */
export type Board = readonly (readonly string[])[];

export function readBoard(rows: readonly string[], symbols: readonly string[]): Board {
  const read = rows.map((row) => symbolsIn(row, symbols).map(({ symbol }) => symbol));
  return resized(read, Math.max(1, ...read.map(({ length }) => length)), read.length || 1, NO_HEX);
}

/** With its columns in line. */
export function boardText(board: Board): string {
  const width = Math.max(...board.map((row) => Math.max(...row.map(({ length }) => length))));
  return board
    .map(
      (row) =>
        `${row
          .map((symbol) => symbol.padEnd(width))
          .join(" ")
          .trimEnd()}\n`,
    )
    .join("");
}

export function symbolAt(board: Board, hex: Hex): string | undefined {
  return board[rowOf(hex) - 1]?.[columnOf(hex) - 1];
}

export function resized(board: Board, columns: number, rows: number, blank: string): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => board[row]?.[column] ?? blank),
  );
}

export function painted(board: Board, hexes: ReadonlySet<Hex>, symbol: string): Board {
  return board.map((line, row) => line.map((old, column) => (hexes.has(hexAt(column + 1, row + 1)) ? symbol : old)));
}

/** A hex, and all that are joined to it by its own terrain. */
export function patchAt(board: Board, start: Hex): Set<Hex> {
  const patch = new Set([start]);
  for (const hex of patch)
    for (const next of neighboursOf(hex)) if (symbolAt(board, next) === symbolAt(board, start)) patch.add(next);
  return patch;
}

/** A letter of its name if one is free. */
export function freeSymbol(name: string, taken: readonly string[]): string {
  const letters = [
    ...name.toUpperCase(),
    ...name.toLowerCase(),
    ..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  ];
  return letters.find((letter) => /[a-z]/i.test(letter) && !taken.includes(letter)) ?? `T${taken.length}`;
}

export function regionHexes(written: readonly string[]): Set<Hex> {
  return new Set(written.flatMap((each) => readRectangles(each) ?? []).flatMap(hexesIn));
}

/** These hexes as a region's `hexes`: runs down each column, joined to the like runs beside them. */
export function asRectangles(hexes: ReadonlySet<Hex>): string[] {
  const left = new Set([...hexes].sort());
  const rectangles: string[] = [];
  for (const first of left) {
    let [column, row] = [columnOf(first), rowOf(first)];
    while (left.has(hexAt(column, row + 1))) row++;
    const isWhole = (next: number): boolean =>
      hexesIn([hexAt(next, rowOf(first)), hexAt(next, row)]).every((hex) => left.has(hex));
    while (column < 99 && isWhole(column + 1)) column++;
    const last = hexAt(column, row);
    for (const hex of hexesIn([first, last])) left.delete(hex);
    rectangles.push(first === last ? first : `${first}-${last}`);
  }
  return rectangles;
}
