/** What the formats of other tools have in common: they hold tables only, and most hold one column of one. */

import type { Project } from "../compile/project.ts";
import { type Dice, showCount } from "../dice/dice.ts";
import { isTable } from "../procedures/table/rule.ts";
import { type Entry, hasColumns, type Table } from "../tables/table.ts";
import type { Text } from "../text/pieces.ts";

export interface RangeRow {
  low: number;
  high: number;
  entry: Entry;
}

export function tablesOf({ definitions }: Project): Table[] {
  return [...definitions.values()].filter(isTable).filter((table) => table.entries.length);
}

/** The words for a link that has none of its own. They end up as plain text, so they never name a secret. */
export function titleOf({ definitions, say }: Project, id: string): string {
  const target = definitions.get(id);
  return target?.secret ? say("GM’s secret") : (target?.title ?? id);
}

/** The table that a link leads to. Procedures and groups have no form in other tools. */
export function linkedTable({ definitions }: Project, id: string): Table | undefined {
  const target = definitions.get(id);
  return isTable(target) ? target : undefined;
}

export function columnTitle(table: Table, column: number): string {
  return hasColumns(table) ? `${table.title} (${table.columns[column]})` : table.title;
}

/** A name for a file or a link that is the table's alone. A table inside a procedure has more than a slug for its id. */
export function fileNameOf(table: Table): string {
  return table.id.replace(/[^\p{L}\p{N}\p{M}-]/gu, "--");
}

/** One row for each closed range of a column, rising. */
export function rowsOf(table: Table, column: number): RangeRow[] {
  const rows = table.entries.flatMap((entry) => entry.ranges[column]!.map(({ low, high }) => ({ low, high, entry })));
  return rows.sort((a, b) => a.low - b.low);
}

/** Dice as other tools read them: `1d100`, `1d6*10+1d6`. `shift` is added to every total. */
export function formulaOf({ terms, plus, fromZero }: Dice, shift: number = 0): string {
  const constant = plus + shift - (fromZero ? 1 : 0);
  const addends = terms.map(
    ({ count, faces, times, keep }) =>
      `${times < 0 ? "-" : "+"}${count}d${faces}${keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : ""}${Math.abs(times) === 1 ? "" : `*${Math.abs(times)}`}`,
  );
  return (addends.join("") + (constant || !terms.length ? `${constant < 0 ? "" : "+"}${constant}` : "")).replace(
    /^\+/,
    "",
  );
}

/** A die as a table file has it. One of 66 faces is "d066", since "d66" is two d6s. */
export function writtenDie({ notation, terms }: Dice): string {
  return terms.some(({ faces }) => /^6{2,}$/.test(String(faces))) ? notation.replace(/d(?=66+\b)/g, "d0") : notation;
}

/** The count that was given apart from the name, as `number`. */
export function numberOf({ count, subject }: Entry): Dice | undefined {
  return subject ? undefined : count;
}

export function treasureOf({ treasure }: Entry): string | undefined {
  const levels = treasure?.levelsAbove ? ` ${treasure.levelsAbove > 0 ? "+" : ""}${treasure.levelsAbove}` : "";
  return treasure && `${treasure.percent}%${levels}`;
}

/** All that an entry says, as one text, for tools that have a single column for it. */
export function wholeText(entry: Entry, table: Table): Text {
  const number = numberOf(entry);
  const count: Text = number
    ? [
        number.terms.length ? { dice: number, written: showCount(number) } : number.notation,
        entry.repeated ? "x " : " ",
      ]
    : [];
  const extras = table.extras.flatMap((heading, index): Text =>
    entry.extra?.[index]?.length ? [`; ${heading}: `, ...entry.extra[index]] : [],
  );
  const treasure = treasureOf(entry);
  const facts = [entry.cr && `CR ${entry.cr}`, entry.role, entry.source, treasure && `treasure ${treasure}`].filter(
    Boolean,
  );
  // A note is never rolled.
  const note = entry.note?.map((piece) => (typeof piece === "object" && "dice" in piece ? piece.written : piece));
  return [
    ...count,
    ...entry.text,
    ...extras,
    ...(facts.length ? [` (${facts.join(", ")})`] : []),
    ...(note ? [" — ", ...note] : []),
  ];
}
