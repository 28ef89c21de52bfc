/** What stays prose although it may be a table. It is named, so that no table is left unrolled in silence. */

import { showDie } from "../../dice/dice.ts";
import { type Place, type Problem, warning } from "../../problems/problem.ts";
import { isChain } from "../grid/columns.ts";
import { dieNearby } from "../grid/die.ts";
import { cutAt } from "../grid/grid.ts";
import { type Span, spanOf, splitLeadingRange } from "../grid/spans.ts";

/** Lines whose ranges cover a die named just above them, in a form that is not read, such as a code fence or a box. */
export function missedTables(prose: readonly { lines: string[]; place: Place }[]): Problem[] {
  const lines = prose
    .flatMap(({ lines, place }) =>
      lines.map((line, index) => {
        const text = line
          .slice(0, 200)
          .replace(/[\s|│║]+/g, " ")
          .trim();
        const [range = "", rest] = splitLeadingRange(text) ?? [];
        const span: Span | undefined = rest && !text.startsWith(`${range}.`) ? spanOf(range) : undefined;
        return { text, span, place: { ...place, line: place.line + index } };
      }),
    )
    .filter(({ text }) => /[\p{L}\d]/u.test(text));
  const starts = [...lines.keys()].filter((index) => !lines[index]!.span);
  return cutAt(lines, starts).flatMap(([header, ...rows]) => {
    const spans = rows.map((row) => row.span!);
    const die = spans.length > 1 && isChain(spans) && dieNearby(spans, header!.text);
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
