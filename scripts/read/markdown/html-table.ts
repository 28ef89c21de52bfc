import { Parser } from "htmlparser2";
import { type Place, placesIn } from "../../problems/problem.ts";
import { type Cell, cellOf, type Row } from "../grid/grid.ts";
import { fromOtherTools } from "../inline.ts";

export interface HtmlTable {
  rows: Row[];
  caption?: string;
  headed?: true;
}

const MOST_SPANNED = 100;

/** The cells of a `<table>` that starts on the line of `place`. A cell that spans rows is repeated in each. */
export function htmlTable(html: string, place: Place): HtmlTable {
  const placeOf = placesIn(place.file, html);
  const table: HtmlTable = { rows: [] };
  const hanging = new Map<number, { cell: Cell; rowsLeft: number }>();
  let open: { start: number; attributes: Record<string, string> } | undefined;
  let row: Row = [];

  function takeHanging(): void {
    for (let above; (above = hanging.get(row.length));) {
      if (--above.rowsLeft === 0) hanging.delete(row.length);
      row.push(above.cell.span ? cellOf("", above.cell.place) : above.cell);
    }
  }

  function closeCell(name: string, { start, attributes }: NonNullable<typeof open>): void {
    const { line, column } = placeOf(start);
    const cell = cellOf(fromOtherTools(html.slice(start, parser.startIndex)), {
      ...place,
      line: place.line + line - 1,
      column,
    });
    if (name === "caption") return void (table.caption = cell.bare);
    const spanned = (key: string): number => Math.min(MOST_SPANNED, Number(attributes[key]) || 1);
    takeHanging();
    if (spanned("rowspan") > 1) hanging.set(row.length, { cell, rowsLeft: Math.ceil(spanned("rowspan")) - 1 });
    row.push(cell);
    for (let more = spanned("colspan"); more > 1; more--) row.push(cellOf("", cell.place));
  }

  const isCell = (name: string): boolean => name === "td" || name === "th" || name === "caption";
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (isCell(name)) open = { start: parser.endIndex + 1, attributes };
      if (name === "th" && !table.rows.length) table.headed = true;
    },
    onclosetag(name) {
      if (isCell(name) && open) {
        closeCell(name, open);
        open = undefined;
      } else if (["tr", "thead", "table"].includes(name) && row.length) {
        takeHanging();
        table.rows.push(row);
        row = [];
      }
    },
  });
  parser.end(html);
  return table;
}
