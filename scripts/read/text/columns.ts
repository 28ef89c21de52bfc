import { isChain, spansOf } from "../grid/columns.ts";
import { cellOf, columnOf, type Row } from "../grid/grid.ts";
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

/** The rows from `start` on of a table with several ranges before each text, as `01–50 — Deer` under Day and Night. */
export function readRollColumns(lines: readonly Line[], start: number): { rows: Row[]; end: number } | undefined {
  for (let count = 4; count >= 2; count--) {
    const rows: Row[] = [];
    let end = start;
    for (; end < lines.length && rows.length <= 200; end++) {
      const row = wordsOf(lines[end]!, count);
      const text = rows.at(-1)?.at(-1);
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
    if (rows.length > 200) return undefined;
  }
  return undefined;
}
