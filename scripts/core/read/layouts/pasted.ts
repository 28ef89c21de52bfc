/** Numbered lines as a PDF gives them, where any line may wrap and start with a number. */

import { endsOf } from "../../dice/dice.ts";
import type { Framed } from "../shape/block.ts";
import { type Cell, isSmall, madeOf, parted, type Row } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { dieIn } from "../shape/headers.ts";
import type { KeyLines } from "../shape/key-lines.ts";
import { canStart, follows, isWide, type Span } from "../shape/spans.ts";

export interface TextLine {
  whole: Cell;
  /** The numbers that it starts with, which may be its range or only a count. */
  range?: Cell;
  rest: Cell;
  /** A key line says that it goes on with the entry above, or that it does not. */
  isProse?: boolean;
  keys?: KeyLines;
  /** Its words, where tabs or runs of spaces part them. */
  aligned?: string[];
}

/** A table among lines, and the index of the line after its last. `doubt` ends its last entry, but may be prose. */
export type LineRun = Framed & { end: number; doubt?: Cell };

type Entry = { range: Cell; parts: Cell[]; nested?: Row[] };

/** How many lines an entry may wrap over. */
const REACH = 30;

export function lineOf(whole: Cell): TextLine {
  const [range, rest = whole] = parted(whole) ?? [];
  return { whole, range, rest };
}

export function isDieLine(line: TextLine | undefined): boolean {
  const words = line && !line.range && line.whole.bare.length < 100 ? line.whole.bare : "";
  const starts = /^(?:roll (?:an? )?\d?d[\d%]+:?$|1?[dw][\d%]|[23][dw]\d+(?:k[hl]\d?)?(?: ?\+ ?\p{L}{2}| \p{Lu}|$))/iu;
  return starts.test(words) && dieIn(words) !== undefined;
}

/** The next few rolls after a line, up to where the rolls start again under a title. */
function spansAhead(lines: readonly TextLine[], at: number, last: Span): Span[] {
  const spans: Span[] = [];
  for (let next = at + 1; next <= at + REACH && lines[next] && !spans[3]; next++) {
    const [span, above] = [lines[next]!.range?.span, lines[next - 1]!];
    const isTitled = !above.range && (isDieLine(above) || above.whole.afterGap);
    if (span && isTitled && canStart(span) && span.low <= last.low) break;
    if (span) spans.push(span);
  }
  return spans;
}

function startsTable(lines: readonly TextLine[], at: number): unknown {
  const span = lines[at]?.range?.span;
  if (!span || !canStart(span)) return span && isDieLine(lines[at - 1]) && lines[at + 1]?.range;
  const ahead = spansAhead(lines, at, span);
  if (isDieLine(lines[at - 1]) || (isWide(span) && (ahead[0]?.low ?? 0) >= span.high - 1)) return true;
  // "1 ogre" and "2 wolves" in a list are counts, unless the numbers go on.
  const second = ahead.find((next) => follows(span, next));
  const isMarked = /^\W*d?\d+[.):]/.test(lines[at]!.whole.text) || (lines.length - at === 2 && at < 2);
  return second && (isMarked || isWide(second) || ahead.some((next) => follows(second, next)));
}

function isNextEntry(lines: readonly TextLine[], at: number, entries: readonly Entry[], most: number): unknown {
  const [first, last] = [entries[0]!.range.span!, entries.at(-1)!.range.span!];
  const [{ range, rest, whole }, span] = [lines[at]!, lines[at]!.range?.span];
  if (!span) return false;
  const isCount = !isWide(span) && whole.text === `${range!.text} ${rest.text}` && isSmall(rest);
  if ((follows(last, span) || (follows(span, last) && most < Infinity && !canStart(first))) && !isCount) return true;
  const ahead = spansAhead(lines, at, last);
  if (follows(last, span)) return span.low <= most && ahead[0]?.low !== span.low;
  // Out of turn, it is a count or a page number if the entry that is due comes after it. Otherwise it is a gap or an overlap.
  const isLinked = ahead[0] && follows(span, ahead[0]);
  if (ahead.some((next) => follows(last, next)) && !(isLinked && isWide(span))) return false;
  if (isWide(span) || isLinked) return span.low >= last.low || !canStart(span);
  return rest.text && span.low >= last.low && span.low <= most && last.high < most;
}

/** How many lines from `at` are a table within the entry above: they count from 1 again, and the entries go on after them. */
function nestedAt(lines: readonly TextLine[], at: number, entry: Cell, most: number): number {
  if (lines[at]?.range?.span!.low !== 1 || entry.span!.high < 1) return 0;
  const isIndented = (index: number): boolean => lines[index]!.whole.place.column > entry.place.column + 1;
  const [spans, above] = [[] as Span[], lines[at - 1]!];
  const isUnfinished = entry.span!.high < most && most < Infinity && !isDieLine(above);
  let count = 0;
  for (let span; (span = lines[at + spans.length]?.range?.span) && spans.length < REACH;) {
    if ((spans[0] && !follows(spans.at(-1)!, span)) || (isIndented(at) && !isIndented(at + spans.length))) break;
    const next = lines[at + spans.push(span)]?.range?.span;
    const resumes = next && follows(entry.span!, next);
    if (spans[1] && (above.range || resumes) && dieNearby(spans, above.rest.bare)) return spans.length;
    if (spans[1] && resumes && (isUnfinished || !follows(span, next))) count = spans.length;
  }
  return spans[1] && isIndented(at) && !isDieLine(above) ? spans.length : count;
}

/** Is a line the rest of the entry above? With no entry after it, only if that line was full, or ends in "a" or a comma. */
function wrapsOn(lines: readonly TextLine[], at: number, entries: readonly Entry[], most: number): boolean | "perhaps" {
  const [line, last, above] = [lines[at]!, entries.at(-1)!.range.span!, entries.at(-1)!.parts.at(-1)?.bare ?? ""];
  const { whole, range, isProse } = line;
  const isLater = (next: Span): boolean => isWide(next) && last.high < next.low && next.high <= most && most < Infinity;
  if (spansAhead(lines, at, last).some((next, index) => index < 2 && (follows(last, next) || isLater(next))))
    return true;
  if (!above) return !whole.afterGap;
  const top = at + (isDieLine(lines[at + 1]) && /[.!?]$/.test(above) ? 2 : 1);
  const isTitle = !range && startsTable(lines, top) && (isDieLine(line) || /^\p{Lu}[^.]*$/u.test(whole.bare));
  if (isProse !== undefined || whole.afterGap || isTitle || startsTable(lines, at)) return isProse === false;
  if (range || isSmall(whole) || /(?:[,;:&-]|\b(?:an?|the|of|by|with|and|or|to|in))$/.test(above)) return true;
  const wrapped = entries.slice(-REACH).flatMap(({ parts }) => parts.slice(1, REACH));
  if (!wrapped[0]) return above.length >= Math.max(40, whole.bare.length / 1.5) && "perhaps";
  return !/[.!?]$/.test(above) || !wrapped.every(isSmall) || "perhaps";
}

/** The table that starts at `start`, if one does. */
export function numberedRun(lines: readonly TextLine[], start: number): LineRun | undefined {
  if (!lines[start]?.range || !(lines[start].keys?.die ?? startsTable(lines, start))) return undefined;
  const dieLine = [lines[start - 1], lines[start - 2]].find(isDieLine)?.whole.bare;
  const most = dieLine ? endsOf(dieIn(dieLine)!)[1] : Infinity;
  const isAlone = (index: number): unknown => lines[index]?.range && !lines[index].rest.text;
  const [entries, spare] = [[] as Entry[], [] as Cell[]];
  let [at, doubt] = [start, undefined as Cell | undefined];
  for (; at < lines.length; at++) {
    const [{ whole, range, rest }, entry, top] = [lines[at]!, entries.at(-1), at + Number(isDieLine(lines[at]))];
    const count = entry && nestedAt(lines, top, entry.range, most);
    // Where ranges have lines of their own, the line after one is its text, even if it starts with a count.
    if (entry && !entry.parts[0] && !isAlone(at) && (isAlone(at - 3) || isAlone(at + 1))) entry.parts.push(whole);
    else if (count) {
      if (top > at) entry!.parts.push(whole);
      entry!.nested = lines.slice(top, top + count).map((line) => [line.range!, line.rest]);
      at = top + count - 1;
    } else if (entry && range?.span!.high === 0 && entries[0]!.range.span!.low === 0) break;
    else if (!entry || isNextEntry(lines, at, entries, most)) {
      // After the first entry, 00 is the highest roll, so 01 doesn't follow it.
      const highest = entry && /^00+$/.test(range!.bare) && 10 ** range!.bare.length;
      if (highest) range!.span = { ...range!.span!, low: highest, high: highest };
      entries.push({ range: range!, parts: rest.text ? [rest] : [] });
    } else {
      const wraps = wrapsOn(lines, at, entries, most);
      if (!wraps) break;
      if (wraps === "perhaps") doubt ??= whole;
      // A page's number, and the header that is repeated after it, are not text.
      (entry.parts[0] && (isAlone(at) || whole.bare === dieLine) ? spare : entry.parts).push(whole);
    }
  }
  return { body: inHalves(entries.map(rowOf)), rolls: [0], spare, doubt, end: at };
}

/** A word that is broken with a hyphen keeps it. */
function rowOf({ range, parts, nested }: Entry): Row {
  const [text, { place }] = [parts.map((part) => part.text).join("\n"), parts[0] ?? range];
  return [range, { ...madeOf(text.replace(/(?<=\p{L}-)\n(?=\p{Ll})/gu, ""), parts, place), nested }];
}

/** "1 Wolves 4 Bears" over "2 Elk 5 Owls" is a table printed in halves. */
function inHalves(rows: Row[]): Row[] {
  const [left, right] = [[...rows], [] as Row[]];
  for (const [index, [range, cell]] of rows.entries()) {
    const [last, { text }] = [(right.at(-1) ?? rows.at(-1)!)[0]!.span!, cell!];
    const tails = [...text.slice(0, 500).matchAll(/ (?=[*_[(]*\d)/g)].map(({ index }) => text.slice(index + 1));
    const row = tails.map((tail) => parted(madeOf(tail, [cell!]))).find((row) => row && follows(last, row[0].span!));
    if (!row) break;
    left[index] = [range!, madeOf(text.slice(0, -row[0].sources![0]!.text.length), [cell!])];
    right.push(row);
  }
  return right.length >= Math.max(2, rows.length - 1) ? [...left, ...inHalves(right)] : rows;
}
