import { type Book, placedIn } from "../book/book.ts";
import { matchesIn } from "../book/creatures-used.ts";
import { isTable } from "../procedures/table/rule.ts";
import type { OddsShown } from "../procedures/table/view-printing.ts";
import { isEven, roomForOdds } from "../procedures/table/view.ts";
import type { Printing } from "../procedures/view.ts";
import { linkedIds } from "../roll/library.ts";
import { hasColumns, type Table } from "../tables/table.ts";
import { matterOf } from "./matter.ts";

/** A handout's only table is set across the page. Even a folded one is this many columns wide. */
const SPAN_OF_A_SMALL_PAGE = 1.3;

/** A preview asks again on every save, of tables that have not changed. */
const known = new WeakMap<Table, { surroundings: string; room: OddsShown }>();

/**
 * Paper has odds on every table or on none. Unless the settings say, it has them if every table has room, and one
 * of them has a single column of uneven ranges: only there are they quicker to read than the ranges.
 */
export function oddsOnPaper(book: Book, printingOf: (table: Table) => Printing): OddsShown {
  const asked = book.settings.shows.odds;
  const tables = placedIn(book).filter(isTable);
  if (!(asked ?? tables.some((table) => !hasColumns(table) && !isEven(table)))) return "none";
  const span = tables.length === 1 && matterOf(book).isHandout ? SPAN_OF_A_SMALL_PAGE : 1;
  const roomOf = (table: Table): OddsShown => {
    const surroundings = JSON.stringify([
      span,
      linkedIds(table).map((id) => [book.definitions.get(id)?.title, book.numbers.get(id)]),
      matchesIn(table).map((key) => book.statBlocks?.get(key)?.cr),
    ]);
    if (known.get(table)?.surroundings !== surroundings)
      known.set(table, { surroundings, room: roomForOdds(table, printingOf(table), span) });
    return known.get(table)!.room;
  };
  if (!asked && tables.some((table) => roomOf(table) === "none")) return "none";
  return tables.every((table) => roomOf(table) === "bars") ? "bars" : "figures";
}
