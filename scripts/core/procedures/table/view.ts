import { difficultyBarsHtml } from "../../bestiary/bar.ts";
import { showDie } from "../../dice/dice.ts";
import { type Fraction, showPercent, toNumber } from "../../dice/fraction.ts";
import { parseDice } from "../../dice/notation.ts";
import { chanceOfEntry } from "../../tables/chance.ts";
import { showRanges } from "../../tables/ranges.ts";
import { dieOf, hasColumns, type Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { capitalised } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { rangeCell, wordsCell } from "../cells.ts";
import type { Grid, GridCell, Printing } from "../view.ts";
import { poolsOf } from "./pools.ts";
import { type PrintedColumn, sharedHoard, textColumns } from "./view-columns.ts";
import type { OddsShown } from "./view-printing.ts";

/** An author's columns are theirs to name; these two are the usual ones. */
const TIMES: Record<string, string> = { day: label("Day"), night: label("Night") };

/** About how many letters fit across a column of the page, with room for padding. */
const LETTERS_ACROSS = 62;
const LETTERS_FOR = { percent: 6, bar: 10 };
const FEWEST_SIDE_BY_SIDE = 20;

export interface TableView extends Grid {
  /** It is long, and may be narrow enough to print as two halves side by side; the paginator tries it. */
  isNarrow: boolean;
  /** About how many letters wide it is, if nothing wraps. */
  letters: number;
  isDeck: boolean;
  /** What sets it apart from a table that is simply rolled, a sentence each. */
  rulesHtml: Html[];
  difficultyHtml: Html;
  pools: ReturnType<typeof poolsOf>;
}

export function tableView(table: Table, printing: Printing): TableView {
  const rolls = rollColumns(table, printing);
  const columns = [...rolls, ...wordColumns(table, printing), ...oddsColumns(table, printing)];
  const letters = lettersAcross(columns);
  return {
    source: table.id,
    paged: printing.paged,
    heads: columns.map(({ head }) => head),
    rows: table.entries.map((_, row) => ({
      row,
      cells: overEmptyCells(
        columns.map(({ cells }) => cells[row]!),
        rolls.length,
      ),
    })),
    isNarrow: printing.paged && isNarrow(table, letters),
    letters,
    isDeck: Boolean(table.deck) && printing.paged,
    rulesHtml: rulesOf(table, printing),
    difficultyHtml: difficultyHtml(table, printing),
    pools: poolsOf(table.entries, printing),
  };
}

/** The fullest way to show odds that this table has room for on paper, where it is that many columns wide. */
export function roomForOdds(table: Table, printing: Printing, span: number = 1): OddsShown {
  if (table.hidesDie) return "bars";
  const width = lettersAcross([...rollColumns(table, printing), ...wordColumns(table, printing)]);
  const room = span * (isNarrow(table, width) ? LETTERS_ACROSS / 2 : LETTERS_ACROSS) - width;
  const left = room - LETTERS_FOR.percent * table.columns.length;
  return left < 0 ? "none" : left < LETTERS_FOR.bar || hasColumns(table) ? "figures" : "bars";
}

/** Where every entry is as likely as the next, odds tell nothing. */
export function isEven(table: Table): boolean {
  const chancesIn = (at: number): number[] => table.entries.map((entry) => toNumber(chanceOfEntry(table, entry, at)));
  return table.columns.every((_, at) => new Set(chancesIn(at)).size < 2);
}

function lettersAcross(columns: readonly PrintedColumn[]): number {
  const letters = ({ html }: GridCell): number =>
    (/[<&]/.test(html) ? html.replace(/<[^>]*>|(?<=&)\w+;/g, "") : html).length;
  return columns.reduce(
    (sum, { head, cells }) => sum + 2 + cells.reduce((most, cell) => Math.max(most, letters(cell)), letters(head)),
    0,
  );
}

function isNarrow({ entries }: Table, width: number): boolean {
  return entries.length >= FEWEST_SIDE_BY_SIDE && width < LETTERS_ACROSS * 0.6;
}

/** A reference in the Number column, or else the name, takes the empty cells after it. */
function overEmptyCells(cells: GridCell[], nameAt: number): GridCell[] {
  const at = cells[nameAt + 1]?.kind === "see" ? nameAt + 1 : nameAt;
  let span = 1;
  while (cells[at + span]?.html === "") span++;
  return span > 1 ? cells.toSpliced(at, span, { ...cells[at]!, span }) : cells;
}

function dieLabel(table: Table, { say }: Printing, column: number = 0): string {
  const die = showDie(dieOf(table, column));
  return table.modified ? say("{die} + bonus", { die }) : die;
}

function columnLabel(name: string, { say }: Printing): string {
  return say(Object.hasOwn(TIMES, name) ? TIMES[name]! : parseDice(name) ? name : capitalised(name));
}

/** A column that has a die of its own names it. */
function rollHead(table: Table, column: number, printing: Printing): string {
  const [name, die] = [table.columns[column]!, dieLabel(table, printing, column)];
  if (!hasColumns(table) || parseDice(name)?.notation === dieOf(table, column).notation) return die;
  return columnLabel(name, printing) + (table.dice ? ` ${die}` : "");
}

function rollColumns(table: Table, printing: Printing): PrintedColumn[] {
  if (table.hidesDie) return [];
  return table.columns.map((_, column) => ({
    head: rangeCell(rollHead(table, column, printing)),
    cells: table.entries.map(({ ranges }) => {
      const own = ranges[column]!;
      return { html: showRanges(own, dieOf(table, column)), kind: own.length > 2 ? "range many" : "range" };
    }),
  }));
}

/** Where the roll columns have names, the die is named beside the next heading. */
function wordColumns(table: Table, printing: Printing): PrintedColumn[] {
  const columns = textColumns(table, printing);
  if (hasColumns(table) && !table.hidesDie && !table.dice)
    columns[0]!.head.html += ` <small>(${escapeHtml(dieLabel(table, printing))})</small>`;
  return columns;
}

/** One column of percentages, with a figure for each roll column. The site has a panel for those of several. */
function oddsColumns(table: Table, { say, paged, oddsShown }: Printing): PrintedColumn[] {
  if (oddsShown === "none" || table.hidesDie || (hasColumns(table) && !paged)) return [];
  const chances = table.entries.map((entry) => entry.ranges.map((_, at) => chanceOfEntry(table, entry, at)));
  const largest = chances.reduce((most, [first]) => Math.max(most, toNumber(first!)), 0) || 1;
  const percent = (chance: Fraction): string =>
    chance.top ? showPercent(chance, toNumber(chance) < 0.01 ? 1 : 0) : "—";
  const cells = chances.map((each) => ({
    html: escapeHtml(each.map(percent).join(" / ")),
    kind: "odds",
    share: oddsShown === "bars" ? toNumber(each[0]!) / largest : undefined,
  }));
  return [{ head: { ...wordsCell(say("Odds")), kind: "odds" }, cells }];
}

function rulesOf(table: Table, { sayHtml, text, paged }: Printing): Html[] {
  const hoard = sharedHoard(table);
  const deck = paged
    ? sayHtml("Tick each result. Roll again on a tick, until all have one.")
    : sayHtml("No entry comes again until all have come.");
  return [
    table.separate && table.extras.length ? sayHtml("Roll once for each column.") : "",
    table.deck ? deck : "",
    hoard ? sayHtml("For treasure, roll {table}.", { table: text([hoard]) }) : "",
  ].filter(Boolean);
}

function difficultyHtml(table: Table, printing: Printing): Html {
  const { characters, difficulty, say } = printing;
  if (!characters) return "";
  const rows = hasColumns(table)
    ? table.columns.map((name) => ({ ...difficulty(name), name: columnLabel(name, printing) }))
    : [difficulty(undefined)];
  return difficultyBarsHtml(rows, say, characters);
}
