import { type Place, placesIn } from "../../problems/problem.ts";
import { type Cell, cellOf, type Row } from "../grid/grid.ts";
import { fromOtherTools } from "../inline.ts";
import { walkMarkup } from "../markup.ts";

export interface HtmlTable {
  rows: Row[];
  caption?: string;
  headed?: true;
}

const MOST_SPANNED = 100;

/** The cells of a `<table>` that starts on the line of `place`. A cell that spans rows is repeated in each. */
export function htmlTable(html: string, place: Place): HtmlTable | undefined {
  const placeOf = placesIn(place.file, html);
  const table: HtmlTable = { rows: [] };
  const hanging = new Map<number, { cell: Cell; rowsLeft: number }>();
  let open: { start: number; attributes: Record<string, string | undefined> } | undefined;
  let row: Row = [];
  // Spans make cells that are not written, so they must not multiply without end.
  let spare = html.length;

  function takeHanging(): void {
    for (let above; (above = hanging.get(row.length)) && spare-- > 0;) {
      if (--above.rowsLeft === 0) hanging.delete(row.length);
      row.push(above.cell.span ? cellOf("", above.cell.place) : above.cell);
    }
  }

  function closeCell(name: string, { start, attributes }: NonNullable<typeof open>, end: number): void {
    const { line, column } = placeOf(start);
    const cell = cellOf(fromOtherTools(html.slice(start, end)), {
      ...place,
      line: place.line + line - 1,
      column,
    });
    if (name === "caption") return void (table.caption = cell.bare);
    const spanned = (key: string): number => Math.min(MOST_SPANNED, Number(attributes[key]) || 1);
    takeHanging();
    if (spanned("rowspan") > 1) hanging.set(row.length, { cell, rowsLeft: Math.ceil(spanned("rowspan")) - 1 });
    row.push(cell);
    for (let more = spanned("colspan"); more > 1 && spare-- > 0; more--) row.push(cellOf("", cell.place));
  }

  const isCell = (name: string): boolean => name === "td" || name === "th" || name === "caption";
  const isWhole = walkMarkup(html, {
    open(name, attributes, start) {
      if (isCell(name)) open = { start, attributes };
      if (name === "th" && !table.rows.length) table.headed = true;
    },
    close(name, end) {
      if (isCell(name) && open) {
        closeCell(name, open, end);
        open = undefined;
      } else if (["tr", "thead", "table"].includes(name) && row.length) {
        takeHanging();
        table.rows.push(row);
        row = [];
      }
    },
  });
  return isWhole ? table : undefined;
}
