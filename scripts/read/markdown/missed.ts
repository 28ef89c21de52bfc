/** What stays prose although it may be a table. It is named, so that no table is left unrolled in silence. */

import { showDie } from "../../dice/dice.ts";
import { type Place, type Problem, warning } from "../../problems/problem.ts";
import { isChain } from "../grid/columns.ts";
import { dieNearby, usualDieOf } from "../grid/die.ts";
import { cutAt } from "../grid/grid.ts";
import { dieIn } from "../grid/headers.ts";
import { type Span, spanOf, splitLeadingRange } from "../grid/spans.ts";

/** Lines whose ranges cover a die named just above them, in a form that is not read, such as a code fence or a box. */
export function missedTables(prose: readonly { kind: string; lines: string[]; place: Place }[]): Problem[] {
  const lines = prose
    .flatMap(({ kind, lines, place }) =>
      lines.map((line, index) => {
        const text = line
          .slice(0, 200)
          .replace(/[\s|│║]+/g, " ")
          .trim();
        const isCode = kind === "code";
        const [range = "", rest] = splitLeadingRange(text) ?? [];
        const span: Span | undefined = rest && (isCode || !text.startsWith(`${range}.`)) ? spanOf(range) : undefined;
        return { text, span, isCode, place: { ...place, line: place.line + index } };
      }),
    )
    .filter(({ text }) => /[\p{L}\d]/u.test(text));
  const starts = [...lines.keys()].filter((index) => !lines[index]!.span);
  return cutAt(lines, starts).flatMap(([header, ...rows]) => {
    const spans = rows.map((row) => row.span!);
    const named = spans.length > 1 && isChain(spans) && dieIn(header!.text);
    // "Roll 2d6 and choose one" is still over a table.
    const die = named && (dieNearby(spans, header!.text) ?? (header!.isCode && usualDieOf(spans)));
    if (!die) return [];
    const fact = `This looks like a ${showDie(die)} table, but it is printed as written and not rolled.`;
    const fix = "To roll it, make it a Markdown table: outside any code fence, with no empty lines between its rows.";
    return warning(header!.place, "not-rolled", fact, fix);
  });
}

export function missedList(length: number, place: Place): Problem {
  const fact = `This list has ${length} items but names no die, so it is printed as written and not rolled.`;
  return warning(place, "not-rolled", fact, `To roll it, write "Roll d${length}:" above it. If not, give it bullets.`);
}
