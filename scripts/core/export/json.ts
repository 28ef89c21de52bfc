import { bookOf, placedIn } from "../book/book.ts";
import type { Project } from "../compile/project.ts";
import { showCount } from "../dice/dice.ts";
import { showFraction } from "../dice/fraction.ts";
import { hooksOf, surroundingsOf } from "../procedures/hooks.ts";
import { chanceOfEntry } from "../tables/chance.ts";
import type { Entry, Table } from "../tables/table.ts";
import { plain } from "../text/pieces.ts";
import { withOwnLinks } from "./links.ts";
import type { ExportedEntry, ExportedTable } from "./shapes.ts";

/** Every table with its ranges and chances, in printed order. A procedure's own list of who has the advantage is not one. */
export function tablesAsJson(project: Project): ExportedTable[] {
  const book = bookOf(project);
  const surroundings = surroundingsOf(book);
  const tables = placedIn(book).flatMap((definition) => hooksOf(definition).exported(definition, surroundings));
  return tables.map((table) => ({
    id: table.id,
    number: book.numbers.get(table.id) ?? "",
    title: table.title,
    level: table.level,
    secret: table.secret,
    deck: table.deck,
    separate: table.separate,
    with: table.with?.map(({ link }) => link),
    die: table.die.notation,
    dice: table.dice && Object.fromEntries(table.dice.map(({ notation }, at) => [table.columns[at], notation])),
    columns: table.columns,
    entries: table.entries.map((entry) => entryAsJson(entry, table, project)),
    file: table.place.file,
    line: table.place.line,
  }));
}

function entryAsJson(entry: Entry, table: Table, project: Project): ExportedEntry {
  const { id, place, columns, extras } = table;
  const perColumn = <T>(value: (index: number) => T): Record<string, T> =>
    Object.fromEntries(columns.map((column, index) => [column, value(index)]));
  const { name, cr, source, role, special, again, distinct, extra } = entry;
  return {
    name: project.sources.get(id)?.imported ? withOwnLinks(name, place.file, project, true) : name,
    ranges: perColumn((index) => entry.ranges[index]!.map(({ low, high }): [number, number] => [low, high])),
    chance: perColumn((index) => showFraction(chanceOfEntry(table, entry, index))),
    number: entry.count && showCount(entry.count).replaceAll("−", "-"),
    ...{ cr, source, role, special, again, distinct },
    extra:
      extra && Object.fromEntries(extras.map((heading, index) => [heading, plain(extra[index]!, (id) => `[[${id}]]`)])),
  };
}
