/** Tables whose lines start with the entry and end with its odds: `Deer 01–50 —`, `Rain (4–5)` or `Fog: 20%`. */

import { LIMITS } from "../../problems/limits.ts";
import { isChain, isWide, spansOf } from "../grid/columns.ts";
import { coversUsualDie } from "../grid/die.ts";
import { type Cell, cellOf, columnOf, isNil, type Row } from "../grid/grid.ts";
import { splitShare, tableOfShares } from "../grid/shares.ts";
import { canStart } from "../grid/spans.ts";
import type { Line } from "./lines.ts";

const MOST_COLUMNS = 12;
const LAST = /[:,]? \(?(\d{1,4}(?:[-–—]\d{1,4})?|[-–—]{1,2})\)?$/;

export interface TrailingOdds {
  rows: Row[];
  end: number;
  /** Its first row is a header. */
  headed?: true;
}

/** A line as its text and its last `count` odds. */
function cut({ text, place }: Cell, count: number): Row | undefined {
  const odds: Cell[] = [];
  let rest = text;
  while (odds.length < count) {
    const match = LAST.exec(rest.slice(-30));
    if (!match) return undefined;
    rest = rest.slice(0, -match[0].length);
    odds.unshift(cellOf(match[1]!, { ...place, column: place.column + rest.length + 1 }));
  }
  return [cellOf(rest, place), ...odds];
}

function areRolls(cells: readonly Cell[]): boolean {
  const spans = spansOf(cells);
  const isJoined = spans.length === 1 || isChain(spans);
  if (!cells.every((cell) => cell.span ?? isNil(cell)) || !spans.some(isWide) || !isJoined) return false;
  return coversUsualDie(spans) || (spans.length > 3 && canStart(spans[0]!));
}

/** The table that starts at `start`, if its first column of odds joins up as rolls do. */
export function readTrailingOdds(lines: readonly Line[], start: number): TrailingOdds | undefined {
  const hasOdds = (at: number): boolean =>
    at < lines.length && (cut(lines[at]!.whole, 1) ?? splitShare(lines[at]!.whole)) !== undefined;
  const goesOn = (at: number): boolean => at > 0 && hasOdds(at) && hasOdds(at - 1) && !lines[at]!.afterEmpty;
  // The first of a run of such lines may be its header, as "Name Level 1" is.
  if (!hasOdds(start) || (goesOn(start) && goesOn(start - 1))) return undefined;
  let end = start + 1;
  while (goesOn(end) && end - start <= LIMITS.entries) end++;
  const run = lines.slice(start, end);
  if (run.length < 2) return undefined;
  const isNumbered = run.every((line) => line.range);
  const shares = !isNumbered && tableOfShares(run.map((line) => line.whole));
  if (shares) return { rows: shares, end, headed: true };
  for (let count = 1; count <= MOST_COLUMNS; count++) {
    const rows = run.map((line) => cut(line.whole, count)!);
    if (!rows.every(Boolean)) break;
    if (!areRolls(columnOf(rows, 1))) break;
    const wider = run.map((line) => cut(line.whole, count + 1)!);
    if (wider.every(Boolean) && areRolls(columnOf(wider, 1))) continue;
    // "1 Ages 1-12" has its roll in front.
    const isNamed = !isNumbered || rows.every(([name]) => name!.span && !isWide(name!.span) && count > 1);
    return isNamed ? { rows, end } : undefined;
  }
  return undefined;
}
