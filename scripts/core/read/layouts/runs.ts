/** Lines that each carry their odds: after their text, as in `Rain (4–5)` and `Fog: 20%`, or in columns before it. */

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
  const match = cell.text.includes("%") ? SHARES.map((pattern) => pattern.exec(cell.text)).find(Boolean) : null;
  const texts = match ? [cell.text.replace(match[0], "").replace(/:(?=[*_]+$)/, ""), match.groups!.share!] : undefined;
  return texts?.map((text) => madeOf(text, [cell]));
}

/** A line as its text, and then so many odds from one of its ends, the outermost last. */
function withOdds(cell: Cell | undefined, count: number, end: RegExp): Row | undefined {
  const match = cell && end.exec(cell.text.slice(end === LAST ? -30 : 0));
  if (!match) return undefined;
  const { length } = match[0];
  const [text, from] = end === LAST ? [cell.text.slice(0, -length), 0] : [cell.text.slice(length), length];
  const rest = madeOf(text, [cell], placeIn(cell.place, from, text.length));
  const odds = madeOf(match[1]!, [cell], placeIn(cell.place, from ? 0 : text.length + 1, match[1]!.length));
  return (count > 1 ? withOdds(rest, count - 1, end) : [rest])?.concat(odds);
}

function areRolls(cells: readonly Cell[]): unknown {
  const spans = spansOf(cells);
  const areRanges =
    spans.some(isWide) && cells.every((cell) => cell.span ?? isNil(cell)) && (!spans[1] || isChain(spans));
  return areRanges && (usualDieOf(spans) ?? (spans[3] && canStart(spans[0]!)));
}

/** The lines from `start` that can be parted in one way. The first of such lines may be their header. */
function rowsFrom(lines: readonly TextLine[], start: number, part: (cell: Cell) => Row | undefined): LineRun {
  const rowAt = (at: number): Row | undefined => lines[at] && part(lines[at].whole);
  const run: LineRun = { body: [], end: start };
  if (!lines[start]!.whole.afterGap && rowAt(start - 1) && rowAt(start - 2)) return run;
  for (let line; (line = lines[run.end]) && !(run.body[0] && line.whole.afterGap); run.end++) {
    const [row, above] = [rowAt(run.end), run.body.at(-1)];
    const wraps = above && lines[start]!.range && /^\p{Ll}/u.test(line.whole.text);
    if (row) run.body.push(row);
    else if (wraps) above[0] = joined([above[0]!, line.whole]);
    else break;
  }
  return run;
}

/** As many columns of odds as every line has at one end, if those next to the text are ranges that join up. */
function columnsAt(end: RegExp, lines: readonly TextLine[], start: number, count: number): LineRun | undefined {
  const run = rowsFrom(lines, start, (cell) => withOdds(cell, count, end));
  if (!run.body[1] || !areRolls(columnOf(run.body, 1))) return undefined;
  const more = count < 12 ? columnsAt(end, lines, start, count + 1) : undefined;
  return more?.end === run.end ? more : { ...run, rolls: columnsOf(run.body).slice(1) };
}

/** The table that starts at `start`, if one does. */
export function oddsRun(lines: readonly TextLine[], start: number): LineRun | undefined {
  const isNumbered = ({ end }: LineRun): boolean => lines.slice(start, end).every((line) => line.range);
  const [shares, last] = [rowsFrom(lines, start, withShare), columnsAt(LAST, lines, start, 1)];
  if (shares.body[1] && !isNumbered(shares) && arePercentages(columnOf(shares.body, 1)))
    return { ...shares, tallies: [1] };
  // "1 Ages 1-12" has its roll in front, and so has "1-3 2-8 orcs" over "4 An owl".
  if (last && (!isNumbered(last) || last.body.every(([name]) => name!.span && !isWide(name!.span)))) return last;
  const first = columnsAt(FIRST, lines, start, 2);
  if (!first || (lines[first.end]?.range && !lines[first.end]!.whole.afterGap)) return undefined;
  return { ...first, body: first.body.map((row) => row.reverse()), rolls: first.rolls!.map((column) => column - 1) };
}
