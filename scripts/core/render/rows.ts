import type { Grid, GridCell } from "../procedures/view.ts";
import type { Html } from "../text/html.ts";

type Row = Grid["rows"][number];

const FEWEST_TO_ABRIDGE = 10;
const PLAIN = /^[ -;=-\u024f\u2010-\u201d]*$/;
/** Roughly how wide each letter of ASCII is, beside a usual one. */
const WIDTHS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)).map((letter) =>
  /[ijlftr .,:;'()I]/.test(letter) ? 0.55 : /[mwA-Z%]/.test(letter) ? 1.4 : 1,
);

/** A grid's rows. A large book has some 60,000 cells, which a template's own loops write several times as slowly. */
export function rowsHtml({ rows, paged }: Grid): Html {
  const marks = paged && rows.length >= FEWEST_TO_ABRIDGE ? marksFor(rows) : undefined;
  let html = "";
  for (const each of rows) {
    const { row, cells } = each;
    html += `<tr${paged || row === undefined ? "" : ` data-row="${row}"`}${marks?.get(each) ?? ""}>`;
    for (const cell of cells)
      html += `<td${cell.kind ? ` class="${cell.kind}"` : ""}${cell.span ? ` colspan="${cell.span}"` : ""}${cell.share === undefined ? "" : ` style="--share:${cell.share.toFixed(2)}"`}>${cell.html}</td>`;
    html += "</tr>\n";
  }
  return html;
}

/**
 * Of the rows that hold only plain words, marks those with the widest cell of each column. If these fit on one line,
 * the others are alike in height, and the paginator need not measure them.
 */
function marksFor(rows: readonly Row[]): Map<Row, string> {
  const isPlain = ({ html, kind, span }: GridCell): boolean =>
    !span && (kind === "odds" || kind === "page-of" || PLAIN.test(html));
  const plain = rows.filter(({ cells }) => cells.every(isPlain));
  const alike = plain.filter(({ cells }) => cells.every(({ kind }, index) => kind === plain[0]!.cells[index]?.kind));
  if (alike.length < FEWEST_TO_ABRIDGE) return new Map();
  const marks = new Map(alike.map((row) => [row, " data-alike"]));
  alike[0]!.cells.forEach((_, column) => {
    const widths = alike.map(({ cells }) => widthOf(cells[column]?.html ?? ""));
    marks.set(alike[widths.indexOf(widths.reduce((a, b) => Math.max(a, b)))]!, " data-widest");
  });
  return marks;
}

function widthOf(html: Html): number {
  let width = 0;
  for (let at = 0; at < html.length && html[at] !== "<"; at++) width += WIDTHS[html.charCodeAt(at)] ?? 1.2;
  return width;
}
