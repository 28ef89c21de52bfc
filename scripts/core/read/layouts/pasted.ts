/** Numbered lines as a PDF gives them, where any line may wrap and start with a number. */

import { endsOf } from "../../dice/dice.ts";
import type { Framed } from "../shape/block.ts";
import { type Cell, madeOf, parted, placeIn, type Row } from "../shape/cells.ts";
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

/** A table among lines, and the index of the line after its last. */
export interface LineRun extends Framed {
  end: number;
  /** Its last entry ends in a sentence that may be prose. */
  doubt?: Cell;
}

/** How many lines an entry may wrap over. */
const REACH = 30;

const isCapital = ({ bare }: Cell): boolean => /^\P{Ll}/u.test(bare);

export function lineOf(whole: Cell): TextLine {
  const [range, rest = whole] = parted(whole) ?? [];
  return { whole, range, rest };
}

export function isDieLine(line: TextLine | undefined): boolean {
  const words = line && !line.range && line.whole.bare.length < 100 ? line.whole.bare : "";
  const starts = /^(?:roll (?:an? )?\d?d[\d%]+:?$|1?[dw][\d%]|[23][dw]\d+(?:k[hl]\d?)?(?: \p{Lu}|$))/iu;
  return starts.test(words) && dieIn(words) !== undefined;
}

function spansAhead(lines: readonly TextLine[], at: number): Span[] {
  const spans: Span[] = [];
  for (let next = at + 1; next < lines.length && next <= at + REACH && spans.length < 4; next++) {
    const [{ range }, first] = [lines[next]!, lines[next + 1]?.range?.span];
    if (range) spans.push(range.span!);
    else if (first && canStart(first) && first.low <= (lines[at]!.range?.span!.low ?? 0) && isDieLine(lines[next]))
      break;
  }
  return spans;
}

function startsTable(lines: readonly TextLine[], at: number): boolean {
  const span = lines[at]?.range?.span;
  if (!span || !canStart(span)) return false;
  const ahead = spansAhead(lines, at);
  if (isDieLine(lines[at - 1]) || (isWide(span) && (ahead[0]?.low ?? 0) >= span.high - 1)) return true;
  // "1 ogre" and "2 wolves" in a list are counts, unless the numbers go on.
  const second = ahead.find((next) => follows(span, next));
  if (!second) return false;
  const isMarked = /^\W*d?\d+[.):]/.test(lines[at]!.whole.text) || isWide(second);
  return isMarked || ahead.some((next) => follows(second, next)) || (lines.length - at === 2 && at < 2);
}

function isNextEntry(lines: readonly TextLine[], at: number, last: Span, most: number): boolean {
  const { range, rest, whole } = lines[at]!;
  if (!range) return false;
  const span = range.span!;
  const isCount = !isWide(span) && whole.text === `${range.text} ${rest.text}` && /^\p{Ll}/u.test(rest.text);
  if (follows(last, span)) return !(isCount && (span.low > most || spansAhead(lines, at)[0]?.low === span.low));
  // Out of turn, it is a count or a page number if the entry that is due comes after it. Otherwise it is a gap or an overlap.
  const ahead = spansAhead(lines, at);
  const isLinked = ahead[0] && follows(span, ahead[0]);
  if (ahead.some((next) => follows(last, next)) && !(isLinked && isWide(span))) return false;
  if (isWide(span) || isLinked) return span.low >= last.low || !canStart(span);
  return Boolean(rest.text) && span.low >= last.low && span.low <= most && last.high < most;
}

/** How many lines from `at` are a table within the entry above: they count from 1 again, and the entries go on after them. */
function nestedAt(lines: readonly TextLine[], at: number, entry: Cell, most: number): number {
  if (lines[at]?.range?.span!.low !== 1 || entry.span!.high < 1) return 0;
  const isIndented = (index: number): boolean => lines[index]!.whole.place.column > entry.place.column + 1;
  const spans: Span[] = [];
  let count = 0;
  for (let span; (span = lines[at + spans.length]?.range?.span) && spans.length < REACH;) {
    if ((spans[0] && !follows(spans.at(-1)!, span)) || (isIndented(at) && !isIndented(at + spans.length))) break;
    const next = lines[at + spans.push(span)]?.range?.span;
    const resumes = next && follows(entry.span!, next);
    const isOwn = lines[at - 1]!.range || resumes;
    if (spans[1] && isOwn && dieNearby(spans, lines[at - 1]!.rest.bare)) return spans.length;
    const isUnfinished = entry.span!.high < most && most < Infinity && !isDieLine(lines[at - 1]);
    if (spans[1] && resumes && (isUnfinished || !follows(span, next))) count = spans.length;
  }
  return spans[1] && isIndented(at) && !isDieLine(lines[at - 1]) ? spans.length : count;
}

/** The table that starts at `start`, if one does. */
export function numberedRun(lines: readonly TextLine[], start: number): LineRun | undefined {
  if (!(lines[start]!.keys?.die && lines[start]!.range) && !startsTable(lines, start)) return undefined;
  const dieLine = [lines[start - 1], lines[start - 2]].find(isDieLine)?.whole.bare;
  const most = dieLine ? endsOf(dieIn(dieLine)!)[1] : Infinity;
  const entries: { range: Cell; parts: Cell[]; nested?: Row[] }[] = [];
  const isAlone = (index: number): boolean => Boolean(lines[index]?.range && !lines[index]!.rest.text);
  const spare: Cell[] = [];
  let doubt: Cell | undefined;
  let at = start;
  for (; at < lines.length; at++) {
    const [{ whole, range, rest, isProse }, entry] = [lines[at]!, entries.at(-1)];
    // A table within an entry may have a line for its own die, while the one around it is not yet full.
    const inner =
      entry && entry.range.span!.high < most && most < Infinity && isDieLine(lines[at]) && whole.bare !== dieLine
        ? nestedAt(lines, at + 1, entry.range, most)
        : 0;
    if (inner && lines[at + 1 + inner]?.range?.span!.low === entry!.range.span!.high + 1) {
      entry!.parts.push(whole);
      continue;
    }
    const count = entry ? nestedAt(lines, at, entry.range, most) : 0;
    // Where ranges have lines of their own, the line after one is its text, even if it starts with a count.
    if (entry && !entry.parts.length && !isAlone(at) && (isAlone(at - 3) || isAlone(at + 1))) entry.parts.push(whole);
    else if (count) {
      entry!.nested = lines.slice(at, at + count).map((line) => [line.range!, line.rest]);
      at += count - 1;
    } else if (!entry || isNextEntry(lines, at, entry.range.span!, most)) {
      // After the first entry, 00 is the highest roll, so 01 doesn't follow it.
      const top = entry && /^00+$/.test(range!.bare) && 10 ** range!.bare.length;
      if (top) range!.span = { ...range!.span!, low: top, high: top };
      entries.push({ range: range!, parts: rest.text ? [rest] : [] });
    } else {
      const above = entry.parts.at(-1)?.bare;
      const goesOn = spansAhead(lines, at)
        .slice(0, 2)
        .some((next) => follows(entry.range.span!, next));
      if (above && !goesOn && isProse !== false) {
        const top = at + (isDieLine(lines[at + 1]) && /[.!?]$/.test(above) ? 2 : 1);
        const isTitle =
          !range && startsTable(lines, top) && (isDieLine(lines[at]) || /^\p{Lu}[^.]*$/u.test(whole.bare));
        if (isProse || whole.afterGap || isTitle || startsTable(lines, at)) break;
        // A line only wraps when it is full, and not after "a" or a comma.
        const isSentence =
          !range && isCapital(whole) && !/(?:[,;:&-]|\b(?:an?|the|of|by|with|and|or|to|in))$/.test(above);
        const wraps = entries.some(({ parts }) => parts.length > 1);
        if (isSentence && !wraps && above.length < Math.max(40, whole.bare.length / 1.5)) break;
        if (
          isSentence &&
          (!wraps || (/[.!?]$/.test(above) && !entries.some(({ parts }) => parts.slice(1).some(isCapital))))
        )
          doubt ??= whole;
      }
      // A page's number, and the header that is repeated after it, are not text.
      (above && (isAlone(at) || whole.bare === dieLine) ? spare : entry.parts).push(whole);
    }
  }
  const rows = entries.map(({ range, parts, nested }): Row => {
    const isBroken = (part: Cell, index: number): boolean =>
      /\p{L}-$/u.test(part.text) && /^\p{Ll}/u.test(parts[index + 1]?.text ?? "");
    const text = parts.map((part, index) => part.text + (isBroken(part, index) ? "" : " ")).join("");
    return [
      range,
      parts.length === 1 && !nested ? parts[0]! : { ...madeOf(text, parts, (parts[0] ?? range).place), nested },
    ];
  });
  return { body: inHalves(rows), rolls: [0], spare, doubt, end: at };
}

/** The words before the first roll in a text that `isDue`, that roll, and the rest. */
export function cutAtRoll(cell: Cell, isDue: (span: Span, at: number) => unknown): [Cell, Cell, Cell] | undefined {
  for (const { index } of cell.text.slice(0, 2000).matchAll(/(?<=^| )(?=[*_]{0,3}[[(]?\d)/g)) {
    const tail = parted(madeOf(cell.text.slice(index), [cell], placeIn(cell.place, index, 1)));
    if (tail && isDue(tail[0].span!, index)) return [madeOf(cell.text.slice(0, index), [cell]), ...tail];
  }
  return undefined;
}

/** "1 Wolves 4 Bears" over "2 Elk 5 Owls" is a table printed in halves. */
function inHalves(rows: Row[]): Row[] {
  const [left, right] = [[...rows], [] as Row[]];
  for (const [index, [range, text]] of rows.entries()) {
    const last = (right.at(-1) ?? rows.at(-1)!)[0]!.span!;
    const [before, ...row] = cutAtRoll(text!, (span, at) => at && follows(last, span)) ?? [];
    if (!before) break;
    left[index] = [range!, before];
    right.push(row as Row);
  }
  return right.length >= Math.max(2, rows.length - 1) ? [...left, ...inHalves(right)] : rows;
}
