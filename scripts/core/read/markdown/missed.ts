/** What stays prose although it may be a table. It is named, so that no table is left unrolled in silence. */

import { type Dice, showDie } from "../../dice/dice.ts";
import type { Place, Problem } from "../../problems/problem.ts";
import { isWide } from "../grid/columns.ts";
import { dieNearby, dieToRoll, usualDieOf } from "../grid/die.ts";
import { dieIn } from "../grid/headers.ts";
import { canStart, follows, type Span, spanOf, splitLeadingRange } from "../grid/spans.ts";
import { notRolled } from "../not-rolled.ts";
import { ON_A } from "./lists.ts";

interface Passage {
  kind: string;
  lines: string[];
  place: Place;
}

interface Line {
  text: string;
  kind: string;
  place: Place;
  span?: Span;
  /** Its number is followed by a full stop, as a step's or a chapter's is. */
  isCounted: boolean;
}

/** How many lines of text may come between one roll and the next. */
const REACH = 8;

function linesOf(prose: readonly Passage[]): Line[] {
  let item = 0;
  return prose
    .flatMap(({ kind, lines, place }) =>
      lines.map((line, index): Line => {
        if (/<ol\b/i.test(line)) item = 1;
        const text = line
          .slice(0, 200)
          .replace(/^\s*<li>/i, (tag) => (item ? `${item++}. ` : tag))
          .replace(/<\/?[a-z]+>|[\s|│║]+/gi, " ")
          .replace(/^[ >]*(?:#+ |[-*+•] )?/, "")
          .replace(ON_A, "$1")
          .trim();
        if (/<\/ol>/i.test(line)) item = 0;
        const [range = "", rest] = splitLeadingRange(text) ?? [];
        const span = rest || kind === "heading" ? spanOf(range) : undefined;
        const isCounted = kind !== "code" && /^[*_]*\d+\./.test(text);
        return { text, kind, span, isCounted, place: { ...place, line: place.line + index } };
      }),
    )
    .filter(({ text }) => /[\p{L}\d]/u.test(text));
}

/** The lines from `start` on whose rolls follow one another. */
function runFrom(lines: readonly Line[], start: number): Line[] {
  const run = [lines[start]!];
  for (let at = start + 1, last = start; at < lines.length && at <= last + REACH; at++) {
    const { span, kind } = lines[at]!;
    const isSibling = (kind === "heading") === (run[0]!.kind === "heading");
    if (span && isSibling && follows(run.at(-1)!.span!, span)) {
      run.push(lines[at]!);
      last = at;
    } else if (isSibling ? span || kind === "heading" : kind === "heading") break;
  }
  return run;
}

function dieOver(run: readonly Line[], above: readonly Line[]): Dice | undefined {
  const spans = run.map((line) => line.span!);
  const header = above.at(-1)!;
  if (run[0]!.isCounted && !spans.some(isWide)) {
    const told = above.map(({ text, kind }) => (kind === "heading" ? dieToRoll("", text) : dieToRoll(text, "")));
    return dieNearby(spans, told.map((die) => die?.notation).join(" "));
  }
  const near = spans.some(isWide) ? above : [header];
  // "Roll 2d6 and choose one" is still over a table.
  const isLikely = (header.kind === "code" && dieIn(header.text)) || (spans.length > 2 && spans.some(isWide));
  const loose = isLikely ? usualDieOf(spans) : undefined;
  return dieNearby(spans, near.map(({ text }) => text).join("\n")) ?? loose;
}

/** Rolls that cover a die, in a form that is not read: a code fence, a box, or a heading each. */
export function missedTables(prose: readonly Passage[]): Problem[] {
  const lines = linesOf(prose);
  const taken = new Set<Line>();
  return lines.flatMap((line, index) => {
    if (!index || !line.span || !canStart(line.span) || taken.has(line)) return [];
    const run = runFrom(lines, index);
    for (const row of run) taken.add(row);
    const die = run.length > 1 && dieOver(run, lines.slice(Math.max(0, index - 2), index));
    if (!die) return [];
    const fix = "make it a Markdown table: outside any code fence, with no empty lines between its rows";
    return notRolled(lines[index - 1]!.place, `This looks like a ${showDie(die)} table, but it`, fix);
  });
}

export function missedList(length: number, place: Place): Problem {
  const fix = `write "Roll d${length}:" above it. If not, give it bullets`;
  return notRolled(place, `This list has ${length} items but names no die, so it`, fix);
}
