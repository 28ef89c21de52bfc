/** Tables that lie one under another. */

import { quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { blockOf } from "./block.ts";
import { spansOf } from "./columns.ts";
import { dieNearby } from "./die.ts";
import { type Block, type Cell, cellOf, columnOf, cutAt, filled, isBlank, type Row } from "./grid.ts";
import { looksLikeHeader, namesRoll, withoutDie } from "./headers.ts";
import { isTallyHeader } from "./tallies.ts";
import { canStart, follows, type Span } from "./spans.ts";

function leadOf(row: Row | undefined): Span | undefined {
  return row?.find((cell) => cell.span)?.span;
}

function isHeaderAt(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  if (!row) return false;
  const column = row.findIndex((cell) => cell.text);
  const below = rows[index + 1]?.[column]?.span;
  return looksLikeHeader(row) || (namesRoll(row[column]) && (below ? canStart(below) : spansOf(row).length > 2));
}

/** Cuts at each empty row that a header, or a title and its table, comes after. Their columns may differ. */
export function splitAtEmptyRows(all: readonly Row[]): Row[][] {
  const rows = all.filter((row) => !isBlank(row));
  const afterEmpty = new Set(all.filter((_, index) => index > 0 && isBlank(all[index - 1]!)));
  const cuts: number[] = [];
  let entries = 0;
  let isHeaded = false;
  let last: Span | undefined;
  rows.forEach((row, index) => {
    const [lead, below] = [leadOf(row), rows[index + 1]];
    const isHeader = isHeaderAt(rows, index);
    if (afterEmpty.has(row) && entries > (isHeaded ? 0 : 1)) {
      const isTitle = !lead && filled(row).length === 1 && below !== undefined;
      const startsTable = isHeader || (isTitle && (isHeaderAt(rows, index + 1) || filled(below).length > 1));
      const next = lead ?? leadOf(below) ?? leadOf(rows[index + 2]);
      const hasTallies = [row, below ?? []].some((cells) => cells.some(isTallyHeader));
      const goesOn = last && next && follows(last, next) && !hasTallies && isRising(rows, index);
      if (startsTable && !goesOn) {
        cuts.push(index);
        [entries, isHeaded] = [0, false];
      }
    }
    // Rows above a table's first header were its title and notes.
    if (isHeader && !isHeaded) [entries, isHeaded] = [0, true];
    else if ((lead && lead.guess !== "date") || (isHeaded && (lead || !last))) entries++;
    last = lead ?? last;
  });
  return cutAt(rows, cuts);
}

/** Do the two rows above this one join up, as rolls do and tallies seldom? */
function isRising(rows: readonly Row[], index: number): boolean {
  const [before, last] = [leadOf(rows[index - 2]), leadOf(rows[index - 1])];
  return !before || !last || follows(before, last);
}

/** Cuts wherever the ranges start again. The rows without a range just above are the next table's title and header. */
export function splitAtRestarts(block: Block, problems: Problem[]): Block[] {
  const { body, rolls } = block;
  const column = rolls[0];
  if (column === undefined) return [block];
  const cuts: number[] = [];
  let run: Span[] = [];
  let lastRow = -1;
  body.forEach((row, index) => {
    const { span, place, bare } = row[column]!;
    if (!span) {
      if (rolls.some((other) => row[other]!.span)) lastRow = index;
      return;
    }
    const next = body[index + 1]?.[column]!.span;
    const isParted = index > lastRow + 1;
    const isBack = run.length > 1 && canStart(span) && span.low < run.at(-1)!.low && !follows(run.at(-1)!, span);
    const mirrors = isBack && span.low === run[0]!.low && follows(run[0]!, run[1]!) && next && follows(span, next);
    if (isBack && (mirrors || (isParted && span.low <= run[0]!.low + 2) || (isParted && run[0]!.low > 10))) {
      cuts.push(Math.max(lastRow + 1, index - 2));
      run = [];
      const fact = `The ranges start again at ${quoted(bare)}, so a new table was started here.`;
      if (!isParted) problems.push(warning(place, "ambiguous", fact, "Put a row with its title above this one."));
    }
    run.push(span);
    lastRow = index;
  });
  return cutAt(body, cuts).map((rows, index) => {
    if (index === 0) return { ...block, body: rows };
    const next = blockOf(rows, rolls, {});
    // A header that is not repeated still names the columns, but its die may not be this table's.
    const spans = spansOf(columnOf(next.body, column));
    const inherited = (cell: Cell): Cell =>
      dieNearby(spans, cell.bare) ? cell : cellOf(withoutDie(cell.bare), cell.place);
    const header = next.header ?? block.header?.map(inherited);
    return { ...next, header, title: next.title ?? block.title };
  });
}
