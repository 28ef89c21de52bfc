/** Grids that are not a column of ranges beside their text. Each shape gives the rows as that, if it fits them. */

import { endsOf } from "../../dice/dice.ts";
import type { Cell, Row } from "../shape/cells.ts";
import { columnOf, columnsOf, cutBefore, filled, isNil, madeOf, parted, spansOf } from "../shape/cells.ts";
import { dieIn, diceIn, isMeasure, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { canStart, closedSpan, countLinks, follows, isChain, isWide, type Span } from "../shape/spans.ts";
import { findRollColumns } from "./columns.ts";

type Shape = (rows: Row[]) => Row[] | false | undefined;

const turned = (rows: readonly Row[]): Row[] => columnsOf(rows).map((column) => columnOf(rows, column));
const linksIn = (lines: readonly Row[]): number => lines.reduce((sum, cells) => sum + countLinks(spansOf(cells)), 0);

/** One die down the side and another along the top. */
const square: Shape = (rows) => {
  const top = rows.findIndex((row) => filled(row).length > 2);
  const [[corner, ...tops], body] = [rows[top] ?? [], rows.slice(top + 1)];
  const areDigits = (cells: Cell[]): unknown => cells[1] && cells.every(({ span }) => span?.low && span.high <= 9);
  if (!corner || corner.span || !areDigits(tops) || !areDigits(columnOf(body, 0))) return false;
  const isSixBySix = [tops.at(-1), rows.at(-1)![0]].every((last) => last!.span!.high === 6) && !isMeasure(corner);
  const dice = String(diceIn(corner.bare).map((die) => die.notation));
  const isTwoDice = dice ? /,|^(?:d(\d)\1|2d\d)$/.test(dice) : isSixBySix;
  if (!isTwoDice || tops[0]!.span!.low !== 1 || String(findRollColumns(body)) !== "0") return false;
  const list = body.flatMap(([key, ...cells]) => cells.map((cell, index) => [key!, tops[index]!, cell]));
  return [...rows.slice(0, top), ["Roll", "Roll", ""].map((text) => madeOf(text, [corner])), ...list];
};

/** Is it all ranges after its label, and do they join up? */
function isAcross([, ...cells]: Row): boolean {
  const spans = cells[1] && cells.every((cell) => cell.span ?? isNil(cell)) ? spansOf(cells) : [];
  return spans.length > 0 && countLinks(spans) >= 0.6 * (spans.length - 1);
}

/** A number that heads a row or a column needs its word, as in "Level 1", once the grid is turned. */
const named = (cell: Cell, word: Cell | undefined): Cell =>
  cell.span && word ? { ...madeOf(`${word.bare} ${cell.bare}`, [cell, word]), span: undefined } : cell;

/** Ranges along a row. The results are under them, in one band or several; or above them, with a row for each case. */
const alongRows: Shape = (rows) => {
  const top = rows.findIndex((row) => filled(row).length > 2);
  const [above, body] = [rows.slice(0, top), rows.slice(top)];
  const [[corner, ...tops] = [], ...below] = body;
  if (top < 0 || top > 3 || !below[0]) return false;
  const titles = above.filter((row) => row[0]!.text);
  const words = filled(above.flatMap((row) => (row[0]!.text ? [] : row)));
  const [cases, word] = [below.map((row) => row.with(0, named(row[0]!, corner))), words.at(-1)];
  const isBand = (row: Row, at: number): unknown =>
    isAcross(row) && body[at + 1] && !body[at + 1]![0]!.span && spansOf(body[at + 1]!).length < spansOf(row).length - 1;
  const bands = isBand(body[0]!, 0) ? cutBefore(body, isBand) : [];
  const isLabel = namesRoll(corner) || ((corner!.span || !corner!.text) && !bands[0]?.[3]);
  if (bands[0] && isLabel) return [...above.map(filled), ...bands.flatMap(turned)];
  if (isAcross(body[0]!) && namesRoll(word) && !below.some(isAcross))
    return [...titles, ...turned([[word!, ...tops], ...cases])];
  const isLabelled = !below[0][0]!.span || Boolean(below[1]);
  const ways = below.filter(isAcross).map((row) => row.slice(Number(isLabelled)));
  if (ways.filter((row) => canStart(spansOf(row)[0]!)).length < 0.7 * below.length || tops.some(isNil)) return false;
  if (!spansOf(ways.flat()).some(isWide) || linksIn(ways) <= linksIn(turned(below).slice(1))) return false;
  const header = [madeOf("Result", [corner!, ...words]), ...tops.map((cell) => named(cell, word))];
  return [...titles, ...turned(isLabelled ? [header, ...cases] : body)];
};

/** A column of lowest rolls and one of highest rolls. */
const bounds: Shape = (rows) => {
  const isBound = (cell: Cell): boolean => cell.bare.split(/[ _]/).some((bare) => meaningOf({ bare }) === "bound");
  const isOther = (cell: Cell): unknown =>
    (meaningOf(cell) ?? "roll") !== "roll" || (dieIn(cell.bare) && withoutDie(cell.bare));
  const first = columnsOf(rows).find((column) => {
    const numbered = rows.filter((row) => row[column]!.span && row[column + 1]);
    const pairs = numbered.map((row) => [row[column]!.bare, row[column + 1]!.bare || row[column]!.bare] as const);
    if (!pairs[1] || !pairs.every((pair) => /^-?\d{1,4},-?\d{1,4}$/.test(String(pair)))) return false;
    const spans = pairs.map((pair) => closedSpan(...pair));
    const header = rows[rows.indexOf(numbered[0]!) - 1]?.slice(column, column + 2) ?? [];
    if (header[0] && header.every(isBound)) return isChain(spans) || (column === 0 && canStart(spans[0]!));
    const areRanges = spans.every(({ low, high }) => low <= high) && spans.some(isWide) && spans[0]!.low <= 3;
    return areRanges && !header.some(isOther) && countLinks(spans) >= 0.8 * (spans.length - 1);
  });
  const asOne = (low: Cell, high: Cell): Cell => {
    const words = (low.span ?? high.span) ? `${low.bare} to ${high.bare}` : dieIn(`${low.bare} ${high.bare}`)?.notation;
    return madeOf(low.text && high.text ? (words ?? "Roll") : low.text || high.text, [low, high]);
  };
  return first !== undefined && rows.map((row) => row.toSpliced(first, 2, asOne(row[first]!, row[first + 1]!)));
};

/** A range and its text in one cell. "1-4 / 1-25" is two ranges, and "6-8 am" is a time. */
function split(cell: Cell): Row | undefined {
  const parts = cell.span ? undefined : parted(cell);
  return parts && !/^$|^\/ ?[\d\p{Pd}]|^(?:[ap]m|[cegps]p|ft\.?|feet)$/u.test(parts[1].bare) ? parts : undefined;
}

/** "1. Wolves" over "2. Bears". */
const stuckRanges: Shape = (rows) => {
  const stuck = columnsOf(rows).filter((column) => {
    const cells = filled(columnOf(rows, column));
    if (!cells.slice(0, 4).some(split) || (!split(cells[0]!) && isMeasure(cells[0]))) return false;
    const spans = cells.flatMap((cell) => split(cell)?.[0]!.span ?? []);
    const [isUnbroken, wide] = [countLinks(spans) === spans.length - 1, spans.some(isWide)];
    // Beside a column of ranges, "1 wolf", "2 bears" are counts.
    const isCount = column > 0 && spansOf(columnOf(rows, column - 1)).length >= spans.length;
    if (spans.length < Math.max(2, cells.length - 2) || (isCount && !(wide && isUnbroken && spans[3]))) return false;
    if (cells.filter((cell) => /^\W*\d+[.)]\W* /.test(cell.text)).length >= spans.length) return true;
    return wide ? isChain(spans) || (column === 0 && canStart(spans[0]!)) : isUnbroken && spans[2];
  });
  if (!stuck.length || findRollColumns(rows).some((column) => column < stuck[0]!)) return false;
  const asHeader = (cell: Cell, die: string = dieIn(cell.bare)?.notation ?? ""): Row =>
    [die, die ? withoutDie(cell.bare) : cell.text].map((text) => madeOf(text, [cell]));
  return rows.map((row) => row.flatMap((cell, at) => (stuck.includes(at) ? (split(cell) ?? asHeader(cell)) : cell)));
};

/** Among rows that have two cells, `3 Wolves` typed with a space is one too, if 3 is due. */
const strayRanges: Shape = (rows) => {
  const parts = rows.map((row) => (row[1] && filled(row).length === 1 ? split(row[0]!) : undefined));
  const spanAt = (at: number): Span | undefined => (parts[at] ?? rows[at])?.[0]!.span;
  const isDue = (at: number): unknown =>
    parts[at] && [at - 1, at].some((a) => spanAt(a) && spanAt(a + 1) && follows(spanAt(a)!, spanAt(a + 1)!));
  const mended = rows.map((row, at) => (isDue(at) ? row.toSpliced(0, 2, ...parts[at]!) : row));
  return mended.some((row, at) => row !== rows[at]) && mended;
};

/** Under "d6/d12", each die has the rolls that it can reach, or its own side of each slash. */
const severalDice: Shape = (rows) => {
  const top = rows.slice(0, 4).find(([cell]) => /[\d%)] ?(?:\/|or) ?\D*\d/.test(cell!.bare) && dieIn(cell!.bare));
  const names = top?.[0]!.bare.split(/ ?\/ ?| or /) ?? [];
  const dice = names.flatMap((name) => dieIn(name) ?? []);
  if (dice.length < names.length || new Set(dice.map((die) => die.notation)).size < 2) return false;
  const shareOf = (cell: Cell, side: number): string => {
    const [[least, most], { span, bare }] = [endsOf(dice[side]!), cell];
    if (!span || bare.includes("/")) return (cell === top![0] ? names : bare.split("/"))[side] ?? "";
    return span.low > most || span.high < least ? "—" : `${Math.max(least, span.low)} to ${Math.min(most, span.high)}`;
  };
  return rows.map(([cell, ...rest]) => [...dice.map((_, side) => madeOf(shareOf(cell!, side), [cell!])), ...rest]);
};

/** The first that fits is taken. Its words are for `check` to report. */
export const SHAPES: [remark: string, shape: Shape][] = [
  ["a square on two dice", square],
  ["ranges along a row", alongRows],
  ["lowest and highest rolls", bounds],
  ["ranges in front of their text", (rows) => stuckRanges(rows) || strayRanges(rows)],
  ["a column for each die", severalDice],
  ["", (rows) => rows],
];
