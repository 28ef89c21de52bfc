/** Ranges that are not in a cell of their own: stuck to their text, or spread over two columns. */

import { findRollColumns, isChain, spansOf } from "./columns.ts";
import { type Cell, cellOf, columnOf, columnsOf, filled, type Row } from "./grid.ts";
import { dieIn, meaningOf, withoutDie } from "./headers.ts";
import { canStart, countLinks, follows, splitLeadingRange } from "./spans.ts";

function parted(cell: Cell): [Cell, Cell] | undefined {
  const [range, rest] = (!cell.span && splitLeadingRange(cell.text)) || [];
  return rest ? [cellOf(range!, cell.place), cellOf(rest, cell.place)] : undefined;
}

/** Gives "1. Wolves", "2. Bears" a column for their numbers. */
export function partRangesFromText(rows: Row[]): Row[] {
  const stuck = columnsOf(rows).filter((column) => {
    const cells = filled(columnOf(rows, column));
    const spans = spansOf(cells.flatMap((cell) => parted(cell)?.[0] ?? []));
    const isUnbroken = countLinks(spans) === spans.length - 1;
    const hasWidth = spans.some((span) => span.high > span.low);
    // Beside a column of ranges, "1 wolf", "2 bears" are counts.
    const isCount = column > 0 && spansOf(columnOf(rows, column - 1)).length >= spans.length;
    if (spans.length < Math.max(2, cells.length - 2) || (isCount && !(hasWidth && isUnbroken && spans.length > 3)))
      return false;
    if (cells.filter((cell) => /^\W*\d+[.)]\W* /.test(cell.text)).length >= spans.length) return true;
    return hasWidth ? isChain(spans) || (column === 0 && canStart(spans[0]!)) : isUnbroken && spans.length > 2;
  });
  if (!stuck.length || findRollColumns(rows).some((column) => column < stuck[0]!)) return rows;
  return rows.map((row) =>
    row.flatMap((cell, column) => {
      if (!stuck.includes(column)) return [cell];
      const die = dieIn(cell.bare);
      return (
        parted(cell) ?? [
          cellOf(die?.notation ?? "", cell.place),
          die ? cellOf(withoutDie(cell.bare), cell.place) : cell,
        ]
      );
    }),
  );
}

/** Among rows that have two cells, `3 Wolves` typed with spaces for its separator is one too, if 3 is the roll due. */
export function partStrayRanges(rows: Row[]): Row[] {
  if (rows[0]!.length < 2) return rows;
  const strays = rows.map((row) => (filled(row).length === 1 ? parted(row[0]!) : undefined));
  const spans = rows.map((row, index) => (strays[index] ?? row)[0]!.span);
  return rows.map((row, index) => {
    const [before, span, after] = [spans[index - 1], spans[index], spans[index + 1]];
    if (!strays[index] || !span || (!before && !after)) return row;
    const isDue = (before ? follows(before, span) : canStart(span)) && (!after || follows(span, after));
    return isDue ? row.toSpliced(0, 2, ...strays[index]) : row;
  });
}

function isWhole(cell: Cell): boolean {
  return /^-?\d{1,4}$/.test(cell.bare);
}

/** Joins a column of lowest rolls and one of highest rolls into ranges. */
export function joinBounds(rows: Row[]): Row[] {
  const first = columnsOf(rows).find((column) => column + 1 < rows[0]!.length && areBounds(rows, column));
  if (first === undefined) return rows;
  return rows.map((row) => {
    const [low, high] = [row[first]!, row[first + 1]!];
    const isRange = isWhole(low) && isWhole(high) && low.bare !== high.bare;
    const label =
      low.text && high.text && !low.span ? (dieIn(`${low.bare} ${high.bare}`)?.notation ?? "Roll") : undefined;
    const text = isRange ? `${low.bare} to ${high.bare}` : (label ?? (low.text || high.text));
    return row.toSpliced(first, 2, cellOf(text, low.place));
  });
}

function areBounds(rows: readonly Row[], column: number): boolean {
  const isBound = (cell: Cell): boolean =>
    cell.bare.split(/[ _]/).some((word) => meaningOf({ ...cell, bare: word }) === "bound");
  const numbered = rows.filter((row) => row[column]!.span);
  if (
    numbered.length < 2 ||
    !numbered.every((row) => isWhole(row[column]!) && (!row[column + 1]!.text || isWhole(row[column + 1]!)))
  )
    return false;
  const spans = numbered.map((row) => ({
    low: Number(row[column]!.bare),
    high: Number(row[column + 1]!.bare || row[column]!.bare) || 100,
    written: "",
  }));
  const header = rows[rows.indexOf(numbered[0]!) - 1]?.slice(column, column + 2);
  if (header?.every(isBound)) return isChain(spans) || (column === 0 && canStart(spans[0]!));
  if (
    header?.some((cell) => meaningOf(cell) && meaningOf(cell) !== "roll") ||
    header?.every((cell) => dieIn(cell.bare) && withoutDie(cell.bare))
  )
    return false;
  return (
    spans.every(({ low, high }) => low <= high) &&
    spans.some(({ low, high }) => low < high) &&
    spans[0]!.low <= 3 &&
    countLinks(spans) >= Math.max(2, 0.8 * (spans.length - 1)) - Number(spans.length === 2)
  );
}
