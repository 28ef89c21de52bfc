/** Lines that each carry their odds: after their text, as in `Rain (4–5)` and `Fog: 20%`, or in columns before it. */

import { LIMITS } from "../../problems/limits.ts";
import { arePercentages } from "../shape/amounts.ts";
import { type Cell, columnOf, columnsOf, isNil, joined, madeOf, placeIn, type Row, spansOf } from "../shape/cells.ts";
import { usualDieOf } from "../shape/die.ts";
import { canStart, isChain, isWide } from "../shape/spans.ts";
import type { LineRun, TextLine } from "./pasted.ts";

const ODDS = String.raw`(\d{1,4}(?:[-–—]\d{1,4}| [-–—] \d{1,4}(?=\)))?|[-–—]{1,2})`;
const [FIRST, LAST] = [new RegExp(`^${ODDS} (?=\\S)`), new RegExp(String.raw`[:,]? \(?${ODDS}\)?$`)];

const SHARE = String.raw`(?<mark>[*_]{0,2})(?<share>\d[\d.]{0,5} ?%)(?: chance(?! of))?:?\k<mark>`;
const SHARES = [
  String.raw`^${SHARE}:?(?: [-–—=])? (?:chance of )?`,
  String.raw` \(${SHARE}\)`,
  String.raw`[:,]?(?: [-–—=])? ${SHARE}\.?(?=[*_]{0,3}$)`,
].map((source) => new RegExp(source));

function withShare(cell: Cell): Row | undefined {
  const match = cell.text.includes("%") && SHARES.map((pattern) => pattern.exec(cell.text)).find(Boolean);
  if (!match) return undefined;
  return [cell.text.replace(match[0], "").replace(/:(?=[*_]+$)/, ""), match.groups!.share!].map((text) =>
    madeOf(text, [cell]),
  );
}

/** A line as its text and so many odds from one of its ends. */
function withOdds(cell: Cell, count: number, end: RegExp): Row | undefined {
  const odds: Row = [];
  let [from, to] = [0, cell.text.length];
  while (odds.length < count) {
    const match = end.exec(cell.text.slice(end === LAST ? Math.max(0, to - 30) : from, to));
    if (!match) return undefined;
    const at = end === LAST ? (to -= match[0].length) + 1 : (from += match[0].length) - match[0].length;
    odds.push(madeOf(match[1]!, [cell], placeIn(cell.place, at, match[1]!.length)));
  }
  const text = madeOf(cell.text.slice(from, to), [cell], placeIn(cell.place, from, to - from));
  return end === LAST ? [text, ...odds.reverse()] : [...odds, text];
}

function areRolls(cells: readonly Cell[]): boolean {
  const spans = spansOf(cells);
  if (!spans.some(isWide) || !cells.every((cell) => cell.span ?? isNil(cell)) || (spans[1] && !isChain(spans)))
    return false;
  return Boolean(usualDieOf(spans)) || (spans.length > 3 && canStart(spans[0]!));
}

export function trailingRun(lines: readonly TextLine[], start: number): LineRun | undefined {
  const hasOdds = (at: number, cell: Cell | undefined = lines[at]?.whole): unknown =>
    cell && (LAST.test(cell.text.slice(-30)) || withShare(cell));
  const goesOn = (at: number): unknown => hasOdds(at) && hasOdds(at - 1) && !lines[at]!.whole.afterGap;
  // The first of a run of such lines may be its header, as "Name Level 1" is.
  if (!goesOn(start + 1) || (goesOn(start) && goesOn(start - 1))) return undefined;
  let end = start + 2;
  while (goesOn(end) && end - start <= LIMITS.entries) end++;
  const run = lines.slice(start, end);
  const isNumbered = run.every((line) => line.range);
  const shares = run.map((line) => withShare(line.whole)!);
  if (!isNumbered && shares.every(Boolean) && arePercentages(columnOf(shares, 1)))
    return { body: shares, tallies: [1], end };
  let body: Row[] | undefined;
  for (let count = 1; count <= 12; count++) {
    const rows = run.map((line) => withOdds(line.whole, count, LAST)!);
    if (!rows.every(Boolean) || !areRolls(columnOf(rows, 1))) break;
    body = rows;
  }
  // "1 Ages 1-12" has its roll in front.
  if (!body || (isNumbered && !body.every(([name, , second]) => second && name!.span && !isWide(name!.span))))
    return undefined;
  return { body, rolls: columnsOf(body).slice(1), end };
}

/** `01–50 — Deer`, under Day and Night. */
export function columnsRun(lines: readonly TextLine[], start: number): LineRun | undefined {
  for (let count = 4; count >= 2 && !lines[start - 1]?.range; count--) {
    const [body, lows] = [[] as Row[], [] as number[]];
    let end = start;
    for (; end < lines.length; end++) {
      const { whole } = lines[end]!;
      const [row, above] = [withOdds(whole, count, FIRST), body.at(-1)];
      const rises = ({ span }: Cell, column: number): boolean =>
        !span || column === count || (column in lows ? (span.low || 100) > lows[column]! : canStart(span));
      if (row?.every(rises) && row.slice(0, -1).some((cell) => cell.span)) body.push(row);
      else if (!row && above && /^\p{Ll}/u.test(whole.text)) above[count] = joined([above[count]!, whole]);
      else break;
      row?.forEach(({ span }, column) => span && (lows[column] = span.low || 100));
    }
    const rolls = columnsOf(body).slice(0, -1);
    const columns = rolls.map((column) => spansOf(columnOf(body, column)));
    const agree = new Set(columns.map((spans) => `${spans[0]?.low} ${spans.at(-1)?.high}`)).size === 1;
    const isWhole = !lines[end]?.range || lines[end]!.whole.afterGap;
    if (body[1] && isWhole && agree && columns.every((spans) => spans.length === 1 || isChain(spans)))
      return { body, rolls, end };
  }
  return undefined;
}
