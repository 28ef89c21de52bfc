/** Tables that lie side by side, and one table printed in halves. */

import { type Problem, warning } from "../../problems/problem.ts";
import { spansOf } from "./columns.ts";
import { type Block, columnOf, columnsOf, cutAt, filled, isBlank, type Row, squared } from "./grid.ts";
import { dieIn, meaningOf } from "./headers.ts";
import { coverOf, type Span } from "./spans.ts";

/** Cuts between each set of ranges and the next, where each has its own text. */
export function splitSideBySide(rows: readonly Row[], rolls: readonly number[]): Row[][] {
  const width = rows[0]!.length;
  const starts = rolls.filter((column) => !rolls.includes(column - 1));
  const ends = rolls.filter((column) => !rolls.includes(column + 1)).map((column) => column + 1);
  if (starts.length < 2 || (starts[0] === 0 && ends.at(-1) === width)) return [[...rows]];
  const cuts = ends.at(-1) === width ? ends.slice(0, -1) : starts.slice(1);
  return cutAt(columnsOf(rows), cuts).map((columns) => rows.map((row) => columns.map((column) => row[column]!)));
}

/** Ranges that start beside one entry and go on beside empty rows, above the next entry, are rolled within that entry. */
export function subRollsIn([outer, inner]: readonly Row[][]): Problem[] {
  const [first, last] = [outer!.findIndex((row) => row[0]!.span), outer!.findLastIndex((row) => row[0]!.span)];
  const below = outer!.findIndex((row, at) => at > first && at < last && isBlank(row) && inner![at]![0]!.span);
  if (first < 0 || below < 0) return [];
  const fact = "These ranges seem to be rolled within the entry beside them, but were read as a separate table.";
  const fix = "Put them under a title of their own, and write [[that title]] in the entry.";
  return [warning(inner![below]![0]!.place, "ambiguous", fact, fix)];
}

function spansIn({ body, rolls }: Block): Span[] {
  return rolls.length ? spansOf(columnOf(body, rolls[0]!)) : [];
}

/** Is this the rest of the table before it: the same columns, and none of its rolls? */
function carriesOn(first: Block, next: Block): boolean {
  const [before, after] = [spansIn(first), spansIn(next)];
  if (!before.length || !after.length || String(first.rolls) !== String(next.rolls)) return false;
  const [die, nextDie] = [first, next].map(({ header, rolls }) => dieIn(header?.[rolls[0]!]?.bare ?? "")?.notation);
  if (die && nextDie && die !== nextDie) return false;
  const start = coverOf(after)[0];
  const [low] = coverOf(before);
  return start > low + 2 || (start > low && !before.some((span) => span.low <= start && start <= span.high));
}

export function joinHalves(blocks: readonly Block[]): Block[] {
  const whole: Block[] = [];
  for (const block of blocks) {
    const first = whole.at(-1);
    if (!first || !carriesOn(first, block) || first.body[0]!.length !== block.body[0]!.length) {
      whole.push(block);
      continue;
    }
    const body = [...first.body, ...block.body];
    const lowOf = (row: Row): number | undefined => row[block.rolls[0]!]!.span?.low;
    // Halves may be read across: 1 and 2 on the first line, 3 and 4 on the next.
    if (body.every((row) => lowOf(row) !== undefined) && lowOf(block.body[0]!)! < lowOf(first.body.at(-1)!)!)
      body.sort((a, b) => (lowOf(a)! || Infinity) - (lowOf(b)! || Infinity));
    const notes = [...first.notes, ...block.notes];
    whole[whole.length - 1] = { ...first, body, notes, remarks: ["its parts joined"] };
  }
  return whole;
}

/** Lists of different lengths side by side can't be rolled as rows, so each is a table. */
export function splitLists(block: Block): Block[] {
  const { header, body, rolls } = block;
  if (rolls.length || !header) return [block];
  const lists = columnsOf(body).map((column) => filled(columnOf(body, column)));
  // Among lists of many lengths, "Terrain" and "Type" head more lists.
  const kinds = new Set(lists.map((cells) => cells.length)).size > 2 ? ["name", "group", "detail"] : ["name"];
  if (header.some((cell) => !kinds.includes(meaningOf(cell) ?? "name"))) return [block];
  const isUnbroken = lists.every((cells, column) => cells.length && body[cells.length - 1]![column] === cells.at(-1));
  if (!isUnbroken || lists.every((cells) => cells.length <= lists[0]!.length)) return [block];
  return lists.map((cells, column) => ({
    ...block,
    title: header[column]!.bare,
    header: [header[column]!],
    body: cells.map((cell) => [cell]),
  }));
}

/** Columns that are rolled on different dice, such as Day d6 and Night d8, are a table each. */
export function splitByDie(block: Block): Block[] {
  const { header, body, rolls } = block;
  const dice = new Set(rolls.flatMap((column) => dieIn(header?.[column]?.bare ?? "")?.notation ?? []));
  if (dice.size < 2) return [block];
  const texts = columnsOf(body).filter((column) => !rolls.includes(column));
  return rolls.map((roll) => {
    const pick = (row: Row): Row => [roll, ...texts].map((column) => row[column]!);
    const rows = body.filter((row) => row[roll]!.span || /\d/.test(row[roll]!.text)).map(pick);
    const title = [block.title, header![roll]!.bare].filter(Boolean).join(": ");
    return { ...block, title, header: pick(header!), body: rows, rolls: [0] };
  });
}

export function withoutEmptyRows(rows: readonly Row[]): Row[] {
  return squared(rows.filter((row) => !isBlank(row)));
}
