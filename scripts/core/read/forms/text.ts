/** Plain text has no marks, so its blocks are found by their numbers and their gaps. */

import { parse } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import type { Problem } from "../../problems/problem.ts";
import { ambiguity } from "../ambiguity.ts";
import { described } from "../layouts/lists.ts";
import { isDieLine, lineOf, type LineRun, numberedRun, type TextLine } from "../layouts/pasted.ts";
import { oddsRun } from "../layouts/runs.ts";
import { spansIn } from "../layouts/splits.ts";
import type { SourceBlock, SourceFile, SourceLine } from "../shape/block.ts";
import { type Cell, cellOf, cutBefore, filled, joined, madeOf, placeIn, spansOf } from "../shape/cells.ts";
import { dieNearby, dieOfList, dieOfTitle } from "../shape/die.ts";
import { dieIn, meaningOf, namesRoll, STEPS, withoutDie } from "../shape/headers.ts";
import { isYes, type KeyLines, keysIn } from "../shape/key-lines.ts";
import { isChain, withPlainRanges } from "../shape/spans.ts";
import { ABOUT } from "./sheets.ts";

const BULLET = /^\s*[-*•·▪◦] +/;
const FRAMED = /^(?:#{1,2} +(.+)|\[([^[\]]+)\]|[=*~_-]{2,} *(\p{L}.*?) *[=*~_-]{2,})$/u;

/** Is it underlined, in capitals among small letters, or to the left of the bullets or the indented lines under it? */
function isSetOff(line: string, next: string): boolean {
  if (!/^\p{L}.{0,49}$/u.test(line) || /[.,;]$/.test(line)) return false;
  const isShouted = /^\P{Ll}{4,}$/u.test(line) && /\p{Ll}/u.test(next);
  return isShouted || /^[=~-]{3,}\s*$|^\s+\S/.test(next) || BULLET.test(next);
}

export function fromPlain(file: string, source: readonly SourceLine[], problems: Problem[]): SourceFile {
  let [keys, afterGap, secret]: [KeyLines | undefined, boolean, boolean] = [undefined, false, false];
  const texts = withPlainRanges(source.map(({ text }) => text.trim().replace(BULLET, "")));
  const found = source.flatMap(({ text, place }, at): TextLine[] => {
    afterGap ||= !text.trim();
    if (/^[\s=_*~–—-]*$|^```/.test(text)) return [];
    const [words, framed] = [texts[at]!, FRAMED.exec(texts[at]!)?.findLast(Boolean)];
    const whole = cellOf(framed ?? words, placeIn(place, text.search(/\S/), text.trim().length));
    const own = keysIn([whole], place.line < 6, problems);
    if (own) return (([keys, secret] = [{ ...keys, ...own }, secret || Boolean(isYes(own.secret))]), []);
    Object.assign(whole, { afterGap, isBold: Boolean(framed) || isSetOff(text, source[at + 1]?.text ?? "") });
    const aligned = /\S(?:\s\s|\t)\s*\S/.test(words) ? words.split(/\s{2,}|\t/) : undefined;
    const line = { ...lineOf(whole), keys, aligned, isProse: isYes(keys?.prose) ?? (text[0] === "*" || undefined) };
    [keys, afterGap] = [undefined, false];
    return [line];
  });
  const [lines, blocks] = [pairColumns(found), [] as SourceBlock[]];
  const add = (kind: SourceBlock["kind"], all: readonly TextLine[], more: Partial<SourceBlock> = {}): void => {
    const [cells, keys] = [all.map(({ whole }) => whole), all.reduce((sum, line) => Object.assign(sum, line.keys), {})];
    const markdown = cells.map(({ text }) => text).join("\n");
    blocks.push({ kind, lines: cells, markdown, place: cells[0]!.place, keys, ...more });
  };
  const paragraphsOf = (all: TextLine[]): TextLine[][] => cutBefore(all, (line) => line.whole.afterGap || line.keys);

  /** Between tables, a short first line over lines that don't wrap is a list's title. It may stand apart from them. */
  function addBetween(all: TextLine[]): void {
    let apart: TextLine[] = [];
    paragraphsOf(all).forEach((paragraph, index, paragraphs) => {
      const [own, next = []] = [[...apart, ...paragraph], paragraphs[index + 1]];
      apart = !own[1] && isTitledList([...own, ...next]) && !isDieLine(next[0]) ? own : [];
      const [title, ...items] = own.map(({ whole }) => whole);
      const die = items[0] && !/: \S/.test(title!.bare) && dieOfTitle(title!.bare);
      const isListed = die ? dieOfList(items.length, die.notation) : isTitledList(own);
      if (!apart[0]) add(isListed ? "list" : "paragraph", own, isListed || die ? { title, lines: items } : {});
    });
  }

  const isAbout = ABOUT.test(parse(file).name);
  let waiting: TextLine[] = [];
  for (let at = 0; at < lines.length && !isAbout;) {
    const run = oddsRun(lines, at) ?? numberedRun(lines, at);
    if (!run) waiting.push(lines[at++]!);
    if (!run) continue;
    const [above, own] = [[...waiting], lines.slice(at, run.end)];
    const [title, cells] = [takeTop(waiting, run), own.map(({ whole }) => whole)];
    addBetween(waiting);
    const isRolled = Boolean(run.header) || !STEPS.test(/^\S+$|^how to /i.exec(title?.bare ?? "")?.[0] ?? "");
    add("list", [...above.slice(waiting.length), ...own], { lines: cells, title, run, isRolled });
    const entry = { label: `the end of the last entry (${quoted(run.doubt?.bare ?? "")})`, keyLine: "prose: false" };
    if (run.doubt) problems.push(ambiguity(run.doubt.place, entry, { label: "prose", keyLine: "prose: true" }));
    [at, waiting] = [run.end, []];
  }
  let isProse: unknown;
  const startsList = ({ keys, whole }: TextLine): unknown =>
    (keys || (isProse && whole.afterGap)) && [(isProse = isYes(keys?.prose))];
  if (isAbout) for (const own of paragraphsOf(lines)) add("paragraph", own);
  else if (blocks.length || !isList(waiting)) addBetween(waiting);
  else for (const own of cutBefore(waiting, startsList)) add("list", own, { isRolled: true });
  return { blocks, secret };
}

/** A PDF may give a whole column of ranges, then the column of text. This puts each text back beside its range. */
function pairColumns(lines: readonly TextLine[]): TextLine[] {
  const paired: TextLine[] = [];
  for (let at = 0, count = 0; at < lines.length; count = 0) {
    while (lines[at + count]?.range && !lines[at + count]!.rest.text) count++;
    const [ranges, texts] = [lines.slice(at, at + Math.max(1, count)), lines.slice(at + count, at + 2 * count)];
    const areTexts = count > 1 && texts.length === count && texts.every((line) => line.rest.text);
    const isPaired = areTexts && isChain(spansOf(ranges.map((line) => line.range!)));
    ranges.forEach((line, index) => paired.push(isPaired ? { ...line, rest: texts[index]!.whole } : line));
    at += isPaired ? 2 * count : ranges.length;
  }
  return paired;
}

/** Takes a table's header, description and title off the end of the lines above it, and gives the title. */
function takeTop(waiting: TextLine[], run: LineRun): Cell | undefined {
  const take = (count: number): Cell[] => waiting.splice(waiting.length - count).map(({ whole }) => whole);
  const isShort = (line?: TextLine): unknown => line && !/^.{81}|[^.]\.$/.test(line.whole.bare);
  const [width, isFront] = [run.body[0]!.length, String(run.rolls) === "0"];
  // An entry that is never rolled has a dash for its range.
  while (isFront && waiting[1] && /^[–—] \S/.test(waiting.at(-1)!.whole.text))
    run.body.unshift(take(1).flatMap((line) => ["–", line.text.slice(2)].map((text) => madeOf(text, [line]))));
  const top = waiting.findLastIndex((line, at) => !at || line.whole.afterGap || at < waiting.length - 3);
  const sentences = waiting.slice(top + 1).map(({ whole }) => whole.text);
  const isDescribed = /^### |^\p{Lu}.*[^.]\.$/u.test(sentences.join(" ")) && !waiting.slice(top + 1).some(isDieLine);
  if (isDescribed && (isDieLine(waiting[top]) || /^\p{Lu}[^.,]{0,40}$/u.test(waiting[top]!.whole.bare)))
    run.notes = take(sentences.length).map(described);
  const last = waiting.at(-1);
  const words = [last?.aligned, last?.whole.bare.match(/\S+(?: \(\S+\))?/g)].find((all) => all?.length === width);
  const names = words?.map((word): Cell => madeOf(word, [last!.whole]));
  // Two words over two columns are more often a title.
  const isRollNamed = names?.some(namesRoll) && (run.rolls?.[0] || (!isDieLine(last) && names.every(meaningOf)));
  if (names && !run.tallies && (width > 2 || isRollNamed)) [run.header] = [names, take(1)];
  // A PDF may put each cell of the header on a line of its own.
  const isInTwo = isDieLine(waiting.at(-2)) && !withoutDie(waiting.at(-2)!.whole.bare) && isShort(last);
  if (run.header || !isFront || !(isDieLine(last) || isInTwo)) return isShort(waiting.at(-1)) ? take(1)[0] : undefined;
  const header = joined(take(isDieLine(last) ? 1 : 2));
  const heading = madeOf(withoutDie(header.bare).replace(/^roll(?: an?)?$/i, ""), [header]);
  const isTitled = !heading.text || meaningOf(heading) || !waiting[1] || waiting.at(-1)!.whole.afterGap;
  const [title] = isShort(waiting.at(-1)) && isTitled ? take(1) : [];
  const { notation } = dieNearby(spansIn(run), header.bare) ?? dieIn(header.bare)!;
  const die = /[+-] ?\p{L}{2}/u.test(header.bare) ? header.bare : notation;
  run.header = [madeOf(die, [header]), title ? heading : madeOf("", [header])];
  return title ?? filled([heading])[0];
}

/** A short first line over three or more others that don't wrap as prose does. */
function isTitledList([title, ...items]: readonly TextLine[]): boolean {
  // In a narrow column, short lines wrap too.
  const wraps = /^\p{Lu}/u.test(items[0]?.whole.bare ?? "") && items.some((line) => /^\p{Ll}/u.test(line.whole.bare));
  return items.length > 2 && !wraps && /^[^\p{Ll}][^.!,]{0,39}$/u.test(title!.whole.bare) && isList(items);
}

/** Prose wraps in the middle of a sentence, or comes in long paragraphs. */
function isList(lines: readonly TextLine[]): boolean {
  const texts = lines.map(({ whole }) => whole.text);
  if (!texts[1] || dieOfTitle(texts[0]!) || isDieLine(lines[0])) return texts.length > 1;
  const wraps = texts.filter((text, at) => /^\p{Ll}/u.test(text) && /^.{50}.*[^.!?]$/.test(texts[at - 1] ?? ""));
  const paragraphs = texts.filter((text, at) => (!at || lines[at]!.whole.afterGap) && /[.!?:]$/.test(text));
  if (wraps.length >= texts.length / 5 && /^\p{Lu}/u.test(texts[0]!)) return false;
  const long = paragraphs.filter((text) => text.length > 200);
  return (paragraphs.length < texts.length / 2 || texts.length > 3) && long.length < texts.length / 3;
}
