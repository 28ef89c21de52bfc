// The columns of a table that hold words.
import { ratingOf } from "../../bestiary/stat-block.ts";
import { shortName } from "../../bestiary/wording.ts";
import { countedIn, countLabel } from "../../tables/counted.ts";
import type { Encounter, Entry, Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { type Link, plain, soleLink, type Text } from "../../text/pieces.ts";
import { slug } from "../../text/slug.ts";
import { wordsCell } from "../cells.ts";
import type { GridCell, Printing } from "../view.ts";
import { poolMarkHtml } from "./pools.ts";

/** A printed column: its heading, and each entry's cell. */
export interface PrintedColumn {
  head: GridCell;
  cells: GridCell[];
}

export function textColumns(table: Table, printing: Printing): PrintedColumn[] {
  const { entries } = table;
  const { say } = printing;
  const column = (
    heading: string,
    kind: string | undefined,
    html: (entry: Entry) => Html | undefined,
  ): PrintedColumn[] => {
    if (!entries.some(html)) return [];
    const cells = entries.map((entry) => ({ html: html(entry) ?? "", kind }));
    return [{ head: { ...wordsCell(heading), kind }, cells }];
  };
  const extra = (heading: string, index: number): PrintedColumn[] => {
    const html = ({ extra }: Entry): Html | undefined => extra && printing.text(extra[index]!);
    if (!table.secretExtras?.includes(index)) return column(heading, undefined, html);
    return column(say("{heading} (secret)", { heading }), "withheld", html);
  };
  const namesHoards = !sharedHoard(table);
  return [
    ...namesAndNumbers(table, printing),
    ...column(say("CR"), "figure", (entry) => challengesHtml(entry, printing)),
    ...column(say("Page"), "page-of", (entry) => pagesHtml(entry, table.id, printing)),
    ...column(say("Role"), undefined, ({ role }) => role && printing.name([role])),
    ...column(say("Treasure"), "figure", (entry) => treasureHtml(entry, namesHoards, printing)),
    ...table.extras.flatMap(extra),
    ...column(say("Roams"), "figure", ({ roams }) => roams && escapeHtml(roams)),
    ...column(say("Active"), undefined, ({ active }) => active && printing.name([say(active)])),
    ...column(say("Lair"), "figure", ({ lair }) => lair && escapeHtml(lair)),
    ...column(say("Source"), "source", ({ source }) => source && escapeHtml(source)),
    ...column(say("Note"), "remark", ({ note }) => note && printing.text(note)),
  ];
}

function namesAndNumbers({ entries, heading, id }: Table, printing: Printing): PrintedColumn[] {
  const { say } = printing;
  // Counts that were written into the names stay there, unless others have a column.
  const hasNumbers = entries.some(({ count, subject }) => count && !subject);
  const cells = entries.map((entry): [name: GridCell, number: GridCell] => {
    const text = entry.filler ? [say(entry.name)] : (hasNumbers && entry.subject) || entry.text;
    const link = soleLink(text);
    const see = seeHtml(entry, text, printing);
    const isSeeApart = hasNumbers && !entry.count && see;
    const remarks = [isSeeApart ? "" : see, ...remarksOn(entry, printing)].filter(Boolean).join("; ");
    const name = link ? printing.title(link) : linkedName(entry, printing.name(text), id, printing);
    return [
      {
        html: name + poolMarkHtml(entry, printing) + (remarks && ` <span class="see">${remarks}</span>`),
        kind: entry.special || entry.filler ? "special" : undefined,
      },
      isSeeApart ? { html: see, kind: "see" } : { html: escapeHtml(countLabel(entry)) },
    ];
  });
  const isMet = entries.some(({ count, measure, cr, match }) => (count && !measure) || cr || match);
  const names = {
    head: wordsCell(heading ?? (isMet ? say("Encounter") : say("Result"))),
    cells: cells.map(([name]) => name),
  };
  return hasNumbers ? [names, { head: wordsCell(say("Number")), cells: cells.map(([, number]) => number) }] : [names];
}

/** Where an entry sends the reader, if it is a link alone or says to roll again. */
function seeHtml({ again, name }: Entry, text: Text, printing: Printing): Html {
  const link = soleLink(text);
  if (link) return printing.reference(link);
  return again && !/\broll/i.test(name) ? printing.sayHtml("roll again ×{count}", { count: again }) : "";
}

/** How an entry or a member is rolled, where that differs from the rest. */
export function remarksOn(encounter: Encounter, { sayHtml, text, statBlocks }: Printing): Html[] {
  const { creature, match = "" } = encounter;
  const block = creature === undefined ? undefined : statBlocks?.get(match);
  const isNamed = !block || slug(plain(encounter.text, () => "")).includes(slug(shortName(block)));
  const tables = encounter.with?.map((link) => text([link])).join(", ");
  return [
    isNamed ? "" : sayHtml("as {creature}", { creature: escapeHtml(creature!) }),
    encounter.distinct ? sayHtml("no entry twice") : "",
    tables ? sayHtml("with it, roll just {tables}", { tables }) : tables === "" ? sayHtml("roll nothing with it") : "",
  ].filter(Boolean);
}

/** The keys of an encounter's stat blocks, but for one that is its own row of this table. */
function matchesOf(encounter: Encounter, id: string, { statBlocks }: Printing): string[] {
  return countedIn(encounter).flatMap(({ match }) => (match && statBlocks?.get(match)?.from !== id ? match : []));
}

export function linkedName(encounter: Encounter, nameHtml: Html, id: string, printing: Printing): Html {
  const [key] = printing.paged ? [] : matchesOf(encounter, id, printing);
  return key && !nameHtml.includes("<a ") ? printing.statBlockLink(key, nameHtml) : nameHtml;
}

export function pagesHtml(encounter: Encounter, id: string, printing: Printing): Html {
  return matchesOf(encounter, id, printing).map(printing.statBlockPage).filter(Boolean).join(", ");
}

/** One CR for each of an encounter's counts: its own, or else its stat block's. */
export function challengesHtml(encounter: Encounter, { statBlocks }: Printing): Html {
  const each = countedIn(encounter).flatMap((counted) => (counted.measure ? [] : [ratingOf(counted, statBlocks).cr]));
  return each.some(Boolean) ? escapeHtml(each.map((cr) => cr ?? "–").join(",\u00a0")) : "";
}

/** The table of treasure, where several entries have one and it is always the same: it is then named just once. */
export function sharedHoard({ entries }: Table): Link | undefined {
  const hoards = entries.flatMap(({ treasure }) => (treasure ? [treasure.table] : []));
  return hoards.length > 1 && hoards.every((hoard) => hoard?.link === hoards[0]?.link) ? hoards[0] : undefined;
}

export function treasureHtml({ treasure }: Encounter, namesHoard: boolean, printing: Printing): Html {
  if (!treasure) return "";
  const { percent, levelsAbove, table } = treasure;
  const levels = levelsAbove ? `\u00a0${levelsAbove > 0 ? "+" : "−"}${Math.abs(levelsAbove)}` : "";
  return `${percent}%${levels}${table && namesHoard ? ` ${printing.text([table])}` : ""}`;
}
