import type { Place } from "../../problems/problem.ts";
import { isChain } from "../grid/columns.ts";
import { type Cell, cellOf } from "../grid/grid.ts";
import { splitLeadingRange } from "../grid/spans.ts";

/** A line of pasted text that is not empty. */
export interface Line {
  whole: Cell;
  /** The numbers that it starts with, which may be its range or only a count. */
  range?: Cell;
  rest: Cell;
  afterEmpty: boolean;
  /** Its words, as tabs or runs of spaces part them. */
  aligned: string[];
}

const BULLET = /^[-*•·▪◦] +/;
/** A range as Chinese and Japanese keyboards type it. */
const FULL_WIDTH = /^[\d０-９]{1,4}(?:[-－～〜][\d０-９]{1,4})?[：．）]|^[０-９]{1,4}(?:[-－～〜][０-９]{1,4})?(?=\s)/;

function asNarrow(range: string): string {
  return `${range.normalize("NFKC").replace("〜", "-")} `;
}

export function linesOf(file: string, text: string): Line[] {
  const lines = text.split("\n");
  return lines.flatMap((line, index): Line[] => {
    const place: Place = { file, line: index + 1, column: line.search(/\S/) + 1 };
    if (/^[\s=_*–—-]*$|^```/.test(line)) return [];
    const whole = cellOf(line.trim().replace(BULLET, "").replace(FULL_WIDTH, asNarrow), place);
    const [range, rest = whole.text] = splitLeadingRange(whole.text) ?? [];
    const restPlace = { ...place, column: Math.max(place.column, line.trimEnd().length - rest.length + 1) };
    const afterEmpty = index > 0 && !lines[index - 1]!.trim();
    const aligned = line.trim().split(/\s{2,}|\t/);
    const start = range === undefined ? undefined : cellOf(range, place);
    return [
      start?.span
        ? { whole, range: start, rest: cellOf(rest, restPlace), afterEmpty, aligned }
        : { whole, rest: whole, afterEmpty, aligned },
    ];
  });
}

/** A PDF may give a whole column of ranges, then the column of text. This puts each text back beside its range. */
export function pairColumns(lines: readonly Line[]): Line[] {
  const paired: Line[] = [];
  for (let at = 0; at < lines.length;) {
    let count = 0;
    while (lines[at + count]?.range && !lines[at + count]!.rest.text) count++;
    const texts = count > 1 ? lines.slice(at + count, at + 2 * count) : [];
    const spans = lines.slice(at, at + count).map((line) => line.range!.span!);
    if (count > 1 && texts.length === count && isChain(spans) && texts.every((line) => line.rest.text)) {
      texts.forEach((text, index) => paired.push({ ...lines[at + index]!, rest: text.whole }));
      at += 2 * count;
    } else for (const end = at + Math.max(1, count); at < end; at++) paired.push(lines[at]!);
  }
  return paired;
}
