import { showDie } from "../../dice/dice.ts";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { playedTable } from "../../tables/played.ts";
import { diceOfTable, hasColumns, type PlayedTable, type Table } from "../../tables/table.ts";
import type { OwnHooks } from "../hook.ts";

function showDice(table: Table): string {
  return diceOfTable(table).map(showDie).join("/");
}

function withoutSecrets(table: Table): Table {
  const { secretExtras, ...rest } = table;
  if (!secretExtras) return table;
  const isPublic = (_: unknown, index: number): boolean => !secretExtras.includes(index);
  const extras = table.extras.filter(isPublic);
  const entries = table.entries.map((entry) => ({
    ...entry,
    extra: extras.length ? entry.extra?.filter(isPublic) : undefined,
  }));
  return { ...rest, extras, entries };
}

export const tableHooks: OwnHooks<Table, PlayedTable> = {
  played: playedTable,
  parent: ({ parent }) => parent,
  exported: (table) => [table],
  summary: (table) => [
    ...(table.hidesDie ? [] : [showDice(table)]),
    amount(table.entries.length, "entry", "entries"),
    ...(hasColumns(table) ? [`columns ${listOf(table.columns)}`] : []),
  ],
  aside: (table) => (table.hidesDie ? undefined : showDice(table)),
  withoutSecrets,
  secretsIn: ({ secretExtras = [], extras, title, place }) =>
    secretExtras.map((index) => ({ what: `the column ${quoted(extras[index]!)} of ${quoted(title)}`, place })),
  icons: ({ entries }) => entries.filter(({ icon }) => icon !== undefined),
  showsOdds: (table) => hasColumns(table) || Boolean(table.modified),
};
