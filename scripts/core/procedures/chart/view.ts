import { showDie } from "../../dice/dice.ts";
import { showPercent } from "../../dice/fraction.ts";
import { countLabel } from "../../tables/counted.ts";
import { showRanges } from "../../tables/ranges.ts";
import { dieOf, type Entry, hasColumns, type Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { capitalised } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { figureCell, rangeCell, wordsCell } from "../cells.ts";
import { poolMarkHtml } from "../table/pools.ts";
import { isTable } from "../table/rule.ts";
import type { Grid, Printing, View } from "../view.ts";
import { ANY_ROW, type Chart, type ChartPage, pageAnchor } from "./rule.ts";
import { LAND_TYPES } from "./schema.ts";

const ACTIVE = { day: label("D"), night: label("N"), any: label("A") };
const MOST_IN_A_LINE = 10;

interface ChartCell {
  row: number;
  ranges: string[];
  pictureHtml: Html;
  nameHtml: Html;
  countHtml: Html;
  codes: string;
}

interface PageView {
  number: number;
  title: string;
  rows: { name: string; land?: string; source?: string; die?: string; lines: ChartCell[][]; elsewhereHtml?: Html }[];
}

export interface ChartView {
  areas: Grid;
  terrains: Grid;
  /** Some entry is active only by day, or only by night. */
  hasHours: boolean;
  pages: (PageView & { anchor: string })[];
}

export const chartView: View<Chart, ChartView> = (chart, printing) => {
  const { say } = printing;
  const terrain = chart.terrains[0]?.name;
  const areas: Grid = {
    title: say("Areas, and the odds of each page"),
    heads: [wordsCell(say("Area")), rangeCell(say("Order")), ...chart.pages.map((_, index) => figureCell(index + 1))],
    rows: (chart.areas.length ? chart.areas : [{ name: say("For example"), code: "1-2-3" }]).map(({ name, code }) => {
      const odds = terrain ? printing.odds({ area: code, terrain }) : [];
      return {
        cells: [wordsCell(name), rangeCell(code), ...odds.map(({ chance }) => figureCell(showPercent(chance, 0)))],
      };
    }),
  };
  const terrains: Grid = {
    title: say("Rows by terrain, on d6"),
    heads: [wordsCell(say("Terrain")), ...["1–2", "3–4", "5–6"].map(wordsCell)],
    rows: chart.terrains.map(({ name, rows: [first, second = first] }) => ({
      cells: [wordsCell(name), ...[first!, second!, ANY_ROW].map((row) => wordsCell(say(row)))],
    })),
  };
  const pages = chart.pages.map((page, index) => ({
    anchor: pageAnchor(chart, index + 1),
    ...pageView(page, index + 1, printing),
  }));
  const tables = chart.pages.flatMap(({ rows }) => rows.map(({ table }) => printing.find(table)).filter(isTable));
  const hasHours = tables.some(({ entries }) => entries.some(({ active = "any" }) => active !== "any"));
  return { areas, terrains, hasHours, pages };
};

function pageView({ title, rows }: ChartPage, number: number, printing: Printing): PageView {
  return {
    number,
    title,
    rows: rows.map(({ name, table: link }, index) => {
      const table = printing.find(link);
      const cells = isTable(table) ? table.entries.map((entry, row) => cellView(entry, row, table, printing)) : [];
      const lines = Math.max(1, Math.ceil(cells.length / MOST_IN_A_LINE));
      const start = (line: number): number => Math.ceil((cells.length * line) / lines);
      return {
        name: capitalised(printing.say(name)),
        land: LAND_TYPES.includes(name) ? name : LAND_TYPES[index % LAND_TYPES.length],
        source: table?.id,
        die: isTable(table) && table.die.notation !== "d100" ? showDie(table.die) : undefined,
        lines: Array.from({ length: lines }, (_, line) => cells.slice(start(line), start(line + 1))),
        elsewhereHtml: cells.length ? undefined : printing.text([link]),
      };
    }),
  };
}

function cellView(entry: Entry, row: number, table: Table, printing: Printing): ChartCell {
  const { say } = printing;
  const { roams, active, lair, count, subject, text, filler, name } = entry;
  const ranges = entry.ranges.map(
    (each, column) =>
      `${hasColumns(table) ? `${capitalised(table.columns[column]!)} ` : ""}${showRanges(each, dieOf(table, column))}`,
  );
  const codes = [roams, active && say(ACTIVE[active]), lair];
  return {
    row,
    ranges,
    pictureHtml: printing.picture(entry),
    nameHtml: printing.name(filler ? [say(name)] : (subject ?? text)),
    countHtml: (count ? ` (${escapeHtml(countLabel(entry))})` : "") + poolMarkHtml(entry, printing),
    codes: codes.some(Boolean) ? codes.map((code) => code ?? "–").join("\u2009·\u2009") : "",
  };
}
