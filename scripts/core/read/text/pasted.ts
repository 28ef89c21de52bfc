/** Finds where each table and entry starts in text pasted from a PDF, where any line may wrap and start with a number. */

import { endsOf } from "../../dice/dice.ts";
import { isWide } from "../grid/columns.ts";
import { dieNearby } from "../grid/die.ts";
import { type Cell, cellOf, type Row } from "../grid/grid.ts";
import { dieIn } from "../grid/headers.ts";
import { canStart, follows, type Span, splitLeadingRange } from "../grid/spans.ts";
import type { Line } from "./lines.ts";

/** How many lines an entry may wrap over. */
const REACH = 30;

export function isDieLine(line: Line | undefined): boolean {
  return (
    line !== undefined &&
    !line.range &&
    line.whole.bare.length < 100 &&
    /^(?:roll (?:an? )?\d?d[\d%]+:?$|1?[dw][\d%]|[23][dw]\d+(?: \p{Lu}|$))/iu.test(line.whole.bare) &&
    dieIn(line.whole.bare) !== undefined
  );
}

function spansAhead(lines: readonly Line[], at: number): Span[] {
  const spans: Span[] = [];
  for (const [index, line] of lines.slice(at + 1, at + 1 + REACH).entries()) {
    const first = lines[at + index + 2]?.range?.span;
    if (isDieLine(line) && first && canStart(first) && first.low <= (lines[at]!.range?.span!.low ?? 0)) break;
    if (line.range) spans.push(line.range.span!);
  }
  return spans.slice(0, 4);
}

export function startsTable(lines: readonly Line[], at: number): boolean {
  const span = lines[at]!.range?.span;
  if (!span || !canStart(span)) return false;
  const ahead = spansAhead(lines, at);
  if (isDieLine(lines[at - 1]) || (isWide(span) && ahead.some((next) => next.low > span.low))) return true;
  // "1 ogre" and "2 wolves" in a list are counts, unless the numbers go on.
  const second = ahead.find((next) => follows(span, next));
  if (!second) return false;
  const isMarked = /^\W*\d+[.):]/.test(lines[at]!.whole.text) || isWide(second);
  return isMarked || ahead.some((next) => follows(second, next)) || (lines.length - at === 2 && at < 2);
}

function isNextEntry(lines: readonly Line[], at: number, last: Span, most: number): boolean {
  const { range, rest, whole } = lines[at]!;
  if (!range) return false;
  const span = range.span!;
  const ahead = spansAhead(lines, at);
  const isCount = !isWide(span) && whole.text === `${range.text} ${rest.text}` && /^\p{Ll}/u.test(rest.text);
  if (follows(last, span)) return !(isCount && (ahead[0]?.low === span.low || span.low > most));
  // Out of turn, it is a count or a page number if the entry that is due comes after it. Otherwise it is a gap or an overlap.
  if (ahead.some((next) => follows(last, next)) && !(ahead[0] && follows(span, ahead[0]) && isWide(span))) return false;
  if (isWide(span) || (ahead[0] && follows(span, ahead[0])))
    return span.low > last.low || !canStart(span) || span.low === last.low;
  return Boolean(rest.text) && span.low >= last.low && span.low <= most && last.high < most;
}

/** Where ranges have lines of their own, the line after one is its text, even if it starts with a count. */
function isTextOfRange(lines: readonly Line[], at: number): boolean {
  const isAlone = (line: Line | undefined): boolean => Boolean(line?.range && !line.rest.text);
  return isAlone(lines[at - 1]) && !isAlone(lines[at]) && (isAlone(lines[at - 3]) || isAlone(lines[at + 1]));
}

/** How many lines from `at` are a roll within the entry above: they count from 1 again, and are indented or fill its die. */
function subRollAt(lines: readonly Line[], at: number, entry: Cell): number {
  if (lines[at]!.range?.span!.low !== 1 || entry.span!.high < 1) return 0;
  const isIndented = ({ whole }: Line): boolean => whole.place.column > entry.place.column + 1;
  const spans: Span[] = [];
  for (const line of lines.slice(at, at + REACH)) {
    const span = line.range?.span;
    if (!span || (spans.length && !follows(spans.at(-1)!, span))) break;
    if (isIndented(lines[at]!) && !isIndented(line)) break;
    spans.push(span);
    const next = lines[at + spans.length]?.range?.span;
    if (next && follows(entry.span!, next) && dieNearby(spans, lines[at - 1]!.rest.bare)) return spans.length;
  }
  return spans.length > 1 && isIndented(lines[at]!) && lines[at - 1]!.range ? spans.length : 0;
}

/** After the first entry, 00 is the highest roll, so 01 doesn't follow it. */
function asTopFace(range: Cell): Cell {
  const top = 10 ** range.bare.length;
  return /^0+$/.test(range.bare) && top > 10 ? { ...range, span: { ...range.span!, low: top, high: top } } : range;
}

/** The rows of the table that starts at `start`, and the line after its last. */
export function readEntries(lines: readonly Line[], start: number, title: string): { rows: Row[]; end: number } {
  const die = dieIn(title);
  const most = die ? endsOf(die)[1] : Infinity;
  const entries: { range: Cell; parts: Cell[] }[] = [];
  let at = start;
  for (; at < lines.length; at++) {
    const line = lines[at]!;
    const entry = entries.at(-1);
    if (entry && !entry.parts.length && isTextOfRange(lines, at)) {
      entry.parts.push(line.whole);
      continue;
    }
    const nested = entry ? subRollAt(lines, at, entry.range) : 0;
    if (nested) {
      entry!.parts.push(...lines.slice(at, at + nested).map(({ whole }) => whole));
      at += nested - 1;
      continue;
    }
    if (!entry || isNextEntry(lines, at, entry.range.span!, most)) {
      entries.push({ range: entry ? asTopFace(line.range!) : line.range!, parts: line.rest.text ? [line.rest] : [] });
      continue;
    }
    const last = entry.range.span!;
    const goesOn = spansAhead(lines, at)
      .slice(0, 2)
      .some((next) => follows(last, next));
    const isTitle =
      !line.range &&
      at + 1 < lines.length &&
      startsTable(lines, at + 1) &&
      (isDieLine(line) || /^\p{Lu}[^.]*$/u.test(line.whole.bare));
    if (entry.parts.length && !goesOn && (line.afterEmpty || isTitle || startsTable(lines, at))) break;
    // A page's number, and the header that is repeated after it, are not text.
    const isFurniture = entry.parts.length && ((line.range && !line.rest.text) || line.whole.bare === title);
    if (!isFurniture) entry.parts.push(line.whole);
  }
  const rows = entries.map(({ range, parts }) => {
    const text = parts
      .map((part) => part.text)
      .join("\n")
      .replace(/(?<=\p{L}-)\n(?=\p{Ll})/gu, "");
    return [range, cellOf(text, (parts[0] ?? range).place)];
  });
  return { rows: splitHalves(rows), end: at };
}

/** "1 Wolves 4 Bears" over "2 Elk 5 Owls" is a table printed in halves. */
function splitHalves(rows: Row[]): Row[] {
  const right: Row[] = [];
  const left = [...rows];
  let last = rows.at(-1)![0]!.span!;
  for (const [index, [range, { text, place }]] of (rows as [Cell, Cell][]).entries()) {
    const cut = [...text.slice(0, 300).matchAll(/ (?=\d)/g)].find((space) => {
      const span = cellOf(splitLeadingRange(text.slice(space.index + 1))?.[0] ?? "", place).span;
      return span && follows(last, span);
    })?.index;
    if (cut === undefined) break;
    const rightPlace = { ...place, column: place.column + cut + 1 };
    right.push(splitLeadingRange(text.slice(cut + 1))!.map((part) => cellOf(part, rightPlace)));
    left[index] = [range, cellOf(text.slice(0, cut), place)];
    last = right.at(-1)![0]!.span!;
  }
  return right.length >= Math.max(2, rows.length - 1) ? [...left, ...splitHalves(right)] : rows;
}
