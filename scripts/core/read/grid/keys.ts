/** Tables that share one set of columns, told apart by a first column that repeats. */

import { findRollColumns, spansOf } from "./columns.ts";
import { type Block, type Cell, cellOf, columnOf, columnsOf, filled, type Row } from "./grid.ts";
import { diceIn, meaningOf } from "./headers.ts";
import { canStart, coverOf, type Span } from "./spans.ts";

interface Group {
  key: Cell;
  rows: Row[];
}

/** An empty key is the one above it, as where cells were merged. */
function groupsOf(body: readonly Row[], column: number): Group[] {
  const groups = new Map<string, Group>();
  let key = body[0]![column]!;
  for (const row of body) {
    if (row[column]!.text) key = row[column]!;
    if (!groups.has(key.bare)) groups.set(key.bare, { key, rows: [] });
    if (filled(row).length > 1 || !row[column]!.text) groups.get(key.bare)!.rows.push(row.toSpliced(column, 1));
  }
  return [...groups.values()].filter(({ rows }) => rows.length);
}

export function splitByKey(block: Block): Block[] {
  const { header, body } = block;
  if (!body.length || body[0]!.length < (block.rolls.length ? 3 : 2)) return [block];
  const named = columnsOf(body).filter((column) => column > 0 && meaningOf(header?.[column]) === "group");
  for (const column of block.rolls.length ? [0, ...named] : [0]) {
    const groups = groupsOf(body, column);
    const rolls = block.rolls.filter((roll) => roll !== column).map((roll) => (roll > column ? roll - 1 : roll));
    if (!body[0]![column]!.text || groups.length < 2 || body.length < 1.5 * groups.length) continue;
    const isKeyed = block.rolls.length
      ? rolls.length > 0 && eachStartsAgain(groups, rolls[0]!)
      : meaningOf(header?.[column]) === "group" && header!.some((cell) => meaningOf(cell) === "name");
    if (!isKeyed) continue;
    const rest = { ...block, header: header?.toSpliced(column, 1), rolls };
    const remarks = [`keyed by the column ${header?.[column]!.bare || column + 1}`];
    const label = (key: Cell): string => (key.span ? `${header?.[column]!.bare ?? ""} ${key.bare}`.trim() : key.bare);
    const isRolled = block.rolls.includes(column) || !header?.[column]!.text;
    const paired = isRolled && rolls.length === 1 && onTwoDice(rest, groups);
    return paired ? [paired] : groups.map(({ key, rows }) => ({ ...rest, title: label(key), body: rows, remarks }));
  }
  return [block];
}

function eachStartsAgain(groups: readonly Group[], roll: number): boolean {
  const lows = groups.map(({ rows }) => coverOf(spansOf(columnOf(rows, roll)))[0]);
  const starts = lows.filter((low) => canStart({ low, high: low, written: "" }));
  return starts.length >= 0.8 * lows.length && new Set(starts).size < starts.length;
}

/** One die picks the group and another the row: a d66, or its like. */
function onTwoDice(block: Block, groups: readonly Group[]): Block | undefined {
  const roll = block.rolls[0]!;
  const isDigit = (span: Span | undefined): boolean => span !== undefined && span.low >= 1 && span.high <= 9;
  if (!groups.every(({ key, rows }) => isDigit(key.span) && rows.every((row) => isDigit(row[roll]!.span))))
    return undefined;
  const body = groups.flatMap(({ key, rows }) =>
    rows.map((row) => {
      const { low, high } = row[roll]!.span!;
      const tens = Array.from({ length: key.span!.high - key.span!.low + 1 }, (_, index) => key.span!.low + index);
      const ranges = tens.map((ten) => (low === high ? `${ten}${low}` : `${ten}${low}-${ten}${high}`));
      return row.with(roll, cellOf(ranges.join(", "), row[roll]!.place));
    }),
  );
  const [, tens] = coverOf(groups.map(({ key }) => key.span!));
  const [, ones] = coverOf(groups.flatMap(({ rows }) => spansOf(columnOf(rows, roll))));
  const header = (block.header ?? body[0]!.map(({ place }) => cellOf("", place))).with(
    roll,
    cellOf(`d${tens}*10+d${ones}`, body[0]![roll]!.place),
  );
  return { ...block, header, body, remarks: ["one die for the tens and one for the ones"] };
}

/** A square of results with one die down the side and another along the top, as a list on both dice. */
export function unfoldSquare(rows: Row[]): Row[] {
  const top = rows.findIndex((row) => filled(row).length > 2);
  const [corner, ...tops] = rows[top] ?? [];
  if (!corner || corner.span || !tops.every((cell) => cell.span && cell.span.high <= 9)) return rows;
  const dice = diceIn(corner.bare);
  const isTwoDice =
    dice.length > 1 ||
    /^(?:d(\d)\1|d66|2d\d)$/.test(dice[0]?.notation ?? "") ||
    (!corner.text && tops.at(-1)!.span!.high === 6 && rows.at(-1)![0]!.span?.high === 6);
  const body = rows.slice(top + 1);
  const isDown =
    body.length > 1 && body.every(([first]) => first!.span && first!.span.low >= 1 && first!.span.high <= 9);
  if (!isTwoDice || !isDown || tops[0]!.span!.low !== 1 || String(findRollColumns(body)) !== "0") return rows;
  const list = body.flatMap(([key, ...cells]) =>
    cells.map((cell, index) => [key!, { ...tops[index]!, place: cell.place }, cell]),
  );
  const header = ["Roll", "Roll", ""].map((text) => cellOf(text, corner.place));
  return [...rows.slice(0, top), header, ...list];
}
