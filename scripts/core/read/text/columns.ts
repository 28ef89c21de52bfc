import { isChain, spansOf } from "../grid/columns.ts";
import { cellOf, columnOf, type Row } from "../grid/grid.ts";
import { canStart } from "../grid/spans.ts";
import type { Line } from "./lines.ts";

const LEADING = /^(\d{1,4}(?:[-–—]\d{1,4})?|[–—]) (?=\S)/;

function wordsOf({ whole }: Line, count: number): Row | undefined {
  const row: Row = [];
  let at = 0;
  while (row.length <= count) {
    const rest = whole.text.slice(at);
    const word = row.length < count ? LEADING.exec(rest)?.[1] : rest;
    if (!word) return undefined;
    row.push(cellOf(word, { ...whole.place, column: whole.place.column + at }));
    at += word.length + 1;
  }
  return row;
}

/** Does each range start its column or come after the one above? `lows` keeps where each column has got to. */
function rises(row: Row, lows: number[]): boolean {
  const ranges = row.slice(0, -1);
  const isInOrder = ranges.every(({ span }, column) => {
    if (!span) return true;
    const above = lows[column];
    lows[column] = span.low || 100;
    return above === undefined ? canStart(span) : lows[column] > above;
  });
  return isInOrder && ranges.some((cell) => cell.span);
}

/** The rows from `start` on of a table with several ranges before each text, as `01–50 — Deer` under Day and Night. */
export function readRollColumns(lines: readonly Line[], start: number): { rows: Row[]; end: number } | undefined {
  for (let count = 4; count >= 2; count--) {
    const rows: Row[] = [];
    let end = start;
    const lows: number[] = [];
    for (; end < lines.length; end++) {
      const row = wordsOf(lines[end]!, count);
      const text = rows.at(-1)?.at(-1);
      if (row && !rises(row, lows)) break;
      if (row) rows.push(row);
      else if (text && /^\p{Ll}/u.test(lines[end]!.whole.text)) text.text += ` ${lines[end]!.whole.text}`;
      else break;
    }
    const columns = Array.from({ length: count }, (_, column) => spansOf(columnOf(rows, column)));
    const isWhole = !lines[end]?.range || lines[end]!.afterEmpty;
    const agree = columns.every(
      (spans) => spans[0]?.low === columns[0]![0]?.low && spans.at(-1)?.high === columns[0]!.at(-1)?.high,
    );
    if (isWhole && agree && columns.every((spans) => spans.length === 1 || isChain(spans)) && rows.length > 1)
      return { rows, end };
  }
  return undefined;
}
