import { endsOf } from "../../dice/dice.ts";
import { rowFinder } from "../../tables/ranges.ts";
import { dieOf, hasColumns, type PlayedEntry, type PlayedTable } from "../../tables/table.ts";
import type { Text } from "../../text/pieces.ts";
import { isSameName } from "../../text/slug.ts";
import { number, type Values } from "../inputs.ts";
import type { Rule } from "../rule.ts";

export function isTable<D extends { kind: string }>(
  definition: D | undefined,
): definition is Extract<D, { kind: "table" }> {
  return definition?.kind === "table";
}

/** The roll column that a name means: the first, unless the table has one of that name. */
export function columnIndex(table: PlayedTable, column: string | undefined): number {
  if (column === undefined || !hasColumns(table)) return 0;
  const exact = table.columns.indexOf(column);
  return exact >= 0
    ? exact
    : Math.max(
        0,
        table.columns.findIndex((name) => isSameName(name, column)),
      );
}

/** The names that the input `column` can pick in this table: its roll columns, then its columns of text. */
export function pickableColumns(table: PlayedTable): string[] {
  return [...(hasColumns(table) ? table.columns : []), ...textColumns(table)];
}

function textColumns({ extras, heading }: PlayedTable): string[] {
  return extras.length ? [heading ?? [], extras].flat() : [];
}

/** The entry as it is rolled: the whole row, or only the column of text that was picked. */
export function entryAsPicked(table: PlayedTable, entry: PlayedEntry, column: string | undefined): PlayedEntry {
  if (column === undefined || !entry.extra) return entry;
  if (isSameName(table.heading ?? "", column)) return { ...entry, extra: undefined };
  const text: Text | undefined = entry.extra[table.extras.findIndex((name) => isSameName(name, column))];
  return text ? { text, ranges: entry.ranges, again: entry.again } : entry;
}

const separated = new WeakMap<PlayedTable, PlayedTable[]>();

/**
 * The tables that one roll of this one is made of: itself or, if it is `separate` and no column of text is picked, one
 * for its names and one for each of its `extras`. In those, a row that says to roll again only gives way to another.
 */
export function separateTables(table: PlayedTable, column: string | undefined): PlayedTable[] {
  const texts = textColumns(table);
  if (!table.separate || !texts.length || texts.some((name) => isSameName(name, column ?? ""))) return [table];
  if (!separated.has(table)) {
    const whole = { ...table, separate: undefined, extras: [] };
    const names = { ...whole, entries: table.entries.map((entry) => ({ ...entry, extra: undefined })) };
    const others = table.extras.map((heading, index): PlayedTable => ({
      ...whole,
      title: `${table.title}, ${heading}`,
      heading,
      entries: table.entries.map(({ ranges, again, filler, text, extra }) =>
        again && !extra?.[index]?.length ? { ranges, text, filler, again: 1 } : { ranges, text: extra?.[index] ?? [] },
      ),
    }));
    separated.set(table, [names, ...others]);
  }
  return separated.get(table)!;
}

/** The rows that a roll with these inputs can land on: a bonus puts some out of reach. */
export function rowsInReach(table: PlayedTable, values: Values): number[] {
  const column = columnIndex(table, values.column);
  const [least, most] = endsOf(dieOf(table, column)).map((end) => end + Number(values.bonus ?? 0)) as [number, number];
  const ends = [rowAt(table, column, least), rowAt(table, column, most)];
  return [...table.entries.keys()].filter(
    (row) =>
      ends.includes(row) || table.entries[row]!.ranges[column]!.some(({ low, high }) => high >= least && low <= most),
  );
}

const finders = new WeakMap<PlayedTable, ((total: number) => number)[]>();

export function rowAt(table: PlayedTable, column: number, total: number): number {
  if (!finders.has(table))
    finders.set(
      table,
      table.columns.map((_, index) => rowFinder(table.entries.map((entry) => entry.ranges[index]!))),
    );
  return finders.get(table)![column]!(total);
}

export const table: Rule<PlayedTable> = {
  isReadByRow: true,

  firstDie: ({ die }) => die,

  outcomeLabel: (name) => name,

  inputs: (table, say) => (table.modified ? [number("bonus", say("Bonus"), [-1000, 1000], { initial: "0" })] : []),

  outcomes: (table, { column }, wordsOf) =>
    table.entries.map((entry, row) => ({ key: String(row), name: wordsOf(entryAsPicked(table, entry, column).text) })),

  decide(table, values, roller) {
    const index = columnIndex(table, values.column);
    const column = values.column ?? (hasColumns(table) ? table.columns[index] : undefined);
    const bonus = Number(values.bonus ?? 0);
    const entryAt = (row: number): PlayedEntry | undefined =>
      table.entries[row] && entryAsPicked(table, table.entries[row], column);
    const row = roller.byTotal(
      dieOf(table, index),
      (total) => rowAt(table, index, total + bonus),
      (row, total) => {
        const entry = entryAt(row);
        const words = entry ? roller.wordsOf(entry.text) : roller.say("Nothing is listed");
        const title = hasColumns(table) ? `${table.title}, ${table.columns[index]}` : table.title;
        return {
          says: `${title}: ${entry?.filler ? roller.say(words) : words}`,
          row,
          total: total + bonus,
          bonus: bonus || undefined,
          idle: table.hidesDie,
        };
      },
    );
    const entry = entryAt(row);
    return { outcome: String(row), next: entry ? [{ entry, of: table, with: { column } }] : [] };
  },
};
