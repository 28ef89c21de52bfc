import { showCount, showDie } from "../../dice/dice.ts";
import { chanceOf } from "../../dice/distribution.ts";
import { showPercent, toNumber } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { type Encounter, type Entry, hasColumns, type Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { soleLink, type Text } from "../../text/pieces.ts";
import { capitalised } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { rangeCell, wordsCell } from "../cells.ts";
import type { Grid, GridCell, Printing } from "../view.ts";
import { poolMarkHtml, poolsOf } from "./pools.ts";

/** An author's columns are theirs to name; these two are the usual ones. */
const TIMES: Record<string, string> = { day: label("Day"), night: label("Night") };

/** About how many letters fit across a column of the page, with room for padding. */
const LETTERS_ACROSS = 62;
const LETTERS_FOR_ODDS = { percent: 5, bar: 15 };
const FEWEST_SIDE_BY_SIDE = 20;

export interface TableView extends Grid {
  /** It is long, and may be narrow enough to print as two halves side by side; the paginator tries it. */
  isNarrow: boolean;
  /** It prints odds, which the paginator may drop if they make its rows wrap. */
  hasSpareOdds: boolean;
  pools: ReturnType<typeof poolsOf>;
}

/** A printed column: its heading, and each entry's cell. */
interface Column {
  head: GridCell;
  cells: GridCell[];
}

export function treasureLabel({ treasure }: Encounter): string {
  if (!treasure) return "";
  return `${treasure.percent}%${treasure.levelsAbove ? `\u00a0${treasure.levelsAbove > 0 ? "+" : "−"}${Math.abs(treasure.levelsAbove)}` : ""}`;
}

export function tableView(table: Table, printing: Printing): TableView {
  const columns = [...rollColumns(table, printing), ...textColumns(table, printing)];
  const letters = ({ html }: GridCell): number => (html.includes("<") ? html.replace(/<[^>]*>/g, "") : html).length;
  const width = columns.reduce(
    (sum, { head, cells }) => sum + 2 + cells.reduce((most, cell) => Math.max(most, letters(cell)), letters(head)),
    0,
  );
  const isLong = printing.paged && table.entries.length >= FEWEST_SIDE_BY_SIDE;
  const room = !printing.paged ? Infinity : isLong && width < LETTERS_ACROSS / 2 ? 0 : LETTERS_ACROSS - width;
  const odds =
    room >= LETTERS_FOR_ODDS.percent && !hasColumns(table)
      ? oddsColumn(table, room >= LETTERS_FOR_ODDS.bar, printing)
      : [];
  columns.push(...odds);
  return {
    source: table.id,
    paged: printing.paged,
    heads: columns.map(({ head }) => head),
    rows: table.entries.map((_, row) => ({
      row,
      cells: overEmptyCells(
        columns.map(({ cells }) => cells[row]!),
        table.columns.length,
      ),
    })),
    isNarrow: isLong && !odds.length && width < LETTERS_ACROSS * 0.6,
    hasSpareOdds: printing.paged && odds.length > 0,
    pools: poolsOf(table.entries, printing),
  };
}

/** A reference in the Number column, or else the name, takes the empty cells after it. */
function overEmptyCells(cells: GridCell[], nameAt: number): GridCell[] {
  const at = cells[nameAt + 1]?.kind === "see" ? nameAt + 1 : nameAt;
  let span = 1;
  while (cells[at + span]?.html === "") span++;
  return span > 1 ? cells.toSpliced(at, span, { ...cells[at]!, span }) : cells;
}

function dieLabel({ die, modified }: Table, { say }: Printing): string {
  return modified ? say("{die} + bonus", { die: showDie(die) }) : showDie(die);
}

function rollColumns(table: Table, printing: Printing): Column[] {
  return table.columns.map((name, column) => ({
    head: rangeCell(
      hasColumns(table)
        ? printing.say(Object.hasOwn(TIMES, name) ? TIMES[name]! : capitalised(name))
        : dieLabel(table, printing),
    ),
    cells: table.entries.map(({ ranges }) => {
      const own = ranges[column]!;
      return { html: showRanges(own, table.die), kind: own.length > 2 ? "range many" : "range" };
    }),
  }));
}

function textColumns(table: Table, printing: Printing): Column[] {
  const { entries } = table;
  const { say } = printing;
  // Counts that were written into the names stay there, unless others have a column.
  const hasNumbers = entries.some(({ count, subject }) => count && !subject);
  const shown = (entry: Entry): Text =>
    entry.filler ? [say(entry.name)] : (hasNumbers && entry.subject) || entry.text;
  const sees = entries.map((entry) => seeHtml(entry, shown(entry), printing));
  const isSeeInColumn = (row: number): boolean => hasNumbers && !entries[row]!.count && sees[row] !== "";

  const heading = table.heading ?? (entries.some(({ count, cr }) => count ?? cr) ? say("Encounter") : say("Result"));
  const names: Column = {
    head: {
      html:
        wordsCell(heading).html +
        (hasColumns(table) ? ` <small>(${escapeHtml(dieLabel(table, printing))})</small>` : ""),
    },
    cells: entries.map((entry, row) => {
      const link = soleLink(shown(entry));
      const name = link ? printing.title(link) : printing.name(shown(entry));
      const see = sees[row] && !isSeeInColumn(row) ? ` <span class="see">${sees[row]}</span>` : "";
      return {
        html: name + poolMarkHtml(entry, printing) + see,
        kind: entry.special || entry.filler ? "special" : undefined,
      };
    }),
  };
  const numbers: Column = {
    head: wordsCell(say("Number")),
    cells: entries.map(({ count }, row) =>
      isSeeInColumn(row) ? { html: sees[row]!, kind: "see" } : { html: count ? showCount(count) : "" },
    ),
  };
  const column = (heading: string, kind: string | undefined, html: (entry: Entry) => Html | undefined): Column[] => {
    const cells = entries.map((entry) => ({ html: html(entry) ?? "", kind }));
    return cells.some((cell) => cell.html) ? [{ head: { ...wordsCell(heading), kind }, cells }] : [];
  };
  return [
    names,
    ...(hasNumbers ? [numbers] : []),
    ...column(say("CR"), "figure", ({ cr }) => cr && escapeHtml(cr)),
    ...column(say("Role"), undefined, ({ role }) => role && printing.name([role])),
    ...column(say("Treasure"), "figure", treasureLabel),
    ...table.extras.flatMap((heading, index) =>
      column(heading, undefined, ({ extra }) => extra && printing.text(extra[index]!)),
    ),
    ...column(say("Roams"), "figure", ({ roams }) => roams && escapeHtml(roams)),
    ...column(say("Active"), undefined, ({ active }) => active && printing.name([say(active)])),
    ...column(say("Lair"), "figure", ({ lair }) => lair && escapeHtml(lair)),
    ...column(say("Source"), "source", ({ source }) => source && escapeHtml(source)),
    ...column(say("Note"), "remark", ({ note }) => note && printing.text(note)),
  ];
}

/** Where an entry sends the reader, if it is a link alone or says to roll again. */
function seeHtml({ again, name }: Entry, text: Text, printing: Printing): Html {
  const link = soleLink(text);
  if (link) return printing.reference(link);
  return again && !/\broll/i.test(name) ? printing.sayHtml("roll again ×{count}", { count: again }) : "";
}

/** Percentages. Paper does without them where every entry is as likely as the next. */
function oddsColumn({ die, entries }: Table, hasBars: boolean, { say, paged }: Printing): Column[] {
  const chances = entries.map(({ ranges }) => chanceOf(die, ranges[0]!));
  const sizes = chances.map(toNumber);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  if (paged && sizes.every((size) => size === largest)) return [];
  const cells = chances.map((chance, row) => {
    const bar = `<span class="bar" style="--share:${(sizes[row]! / (largest || 1)).toFixed(2)}"></span>`;
    return { html: escapeHtml(showPercent(chance, sizes[row]! < 0.01 ? 1 : 0)) + (hasBars ? bar : ""), kind: "odds" };
  });
  return [{ head: { ...wordsCell(say("Odds")), kind: "odds" }, cells }];
}
