/** Grids that are not a column of ranges beside their text. Each shape gives the rows as that, if it fits them. */

import { endsOf } from "../../dice/dice.ts";
import { columnOf, columnsOf, cutBefore, filled, isNil, madeOf, parted, spansOf } from "../shape/cells.ts";
import type { Cell, Row } from "../shape/cells.ts";
import { dieIn, diceIn, isMeasure, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { canStart, closedSpan, countLinks, follows, isChain, isWide, type Span } from "../shape/spans.ts";
import { findRollColumns } from "./columns.ts";

type Shape = (rows: Row[]) => Row[] | undefined;

const turned = (rows: readonly Row[]): Row[] => columnsOf(rows).map((column) => columnOf(rows, column));

/** The ranges of a row that is all ranges after its label, if they join up. */
function spansAcross(row: Row): Span[] | undefined {
  if (row.length < 3 || !row.every((cell, column) => !column || cell.span || isNil(cell))) return undefined;
  const spans = spansOf(row.slice(1));
  return spans.length && countLinks(spans) >= 0.6 * (spans.length - 1) ? spans : undefined;
}

/** One die down the side and another along the top. */
const square: Shape = (rows) => {
  const top = rows.findIndex((row) => filled(row).length > 2);
  const [corner, ...tops] = rows[top] ?? [];
  if (!corner || corner.span || !tops.every((cell) => cell.span && cell.span.high <= 9)) return undefined;
  const [dice, body] = [diceIn(corner.bare), rows.slice(top + 1)];
  const isSixBySix = !corner.text && tops.at(-1)!.span!.high === 6 && rows.at(-1)![0]!.span?.high === 6;
  const isTwoDice = dice.length > 1 || /^(?:d(\d)\1|2d\d)$/.test(dice[0]?.notation ?? "") || isSixBySix;
  const isDown =
    body.length > 1 && body.every(([first]) => first!.span && first!.span.low >= 1 && first!.span.high <= 9);
  if (!isTwoDice || !isDown || tops[0]!.span!.low !== 1 || String(findRollColumns(body)) !== "0") return undefined;
  const list = body.flatMap(([key, ...cells]) =>
    cells.map((cell, index) => [key!, madeOf(tops[index]!.text, [tops[index]!], cell.place), cell]),
  );
  return [...rows.slice(0, top), ["Roll", "Roll", ""].map((text) => madeOf(text, [corner])), ...list];
};

/** The results head the columns, and each row is a way to roll them: a master table by dungeon level. */
const rowsOfRanges: Shape = (rows) => {
  const first = rows.slice(0, 4).findIndex(spansAcross);
  if (first < 0) return undefined;
  const isNumbered = spansAcross(rows[first]!)!.every((span, index) => span.low === index + 1 && !isWide(span));
  const isUnderHeader = first > 0 && rows[first - 1]!.slice(1).every((cell) => cell.text);
  if (!isUnderHeader && !isNumbered) return undefined;
  const top = first - Number(isUnderHeader);
  const below = rows.slice(top + 1);
  const body = below.map(spansAcross).filter((spans) => spans !== undefined);
  const linksAcross = body.reduce((sum, spans) => sum + countLinks(spans), 0);
  const linksDown = turned(below).reduce((sum, cells, column) => sum + (column && countLinks(spansOf(cells))), 0);
  const startAlike = body.filter((spans) => spans[0]!.low === body[0]![0]!.low).length >= 0.7 * body.length;
  if (body.length < 0.7 * below.length || linksAcross <= linksDown || !startAlike || !body.flat().some(isWide))
    return undefined;
  const [corner, ...results] = rows[top]! as [Cell, ...Cell[]];
  const titles = rows.slice(0, top).filter((row) => row[0]!.text && filled(row).length === 1);
  const groups = rows.slice(0, top).flatMap((row) => (titles.includes(row) ? [] : filled(row)));
  const named = (cell: Cell, word: Cell | undefined): Cell => ({
    ...madeOf(cell.span && word ? `${word.bare} ${cell.bare}` : cell.text, [cell]),
    span: undefined,
  });
  const header = [madeOf("Result", [corner, ...groups]), ...results.map((cell) => named(cell, groups.at(-1)))];
  return [...titles, ...turned([header, ...below.map((row) => row.with(0, named(row[0]!, corner)))])];
};

/** A row of ranges with its results under it, once or in several bands. */
const bands: Shape = (rows) => {
  const isBand = (row: Row, index: number): boolean => {
    const [count, below] = [spansAcross(row)?.length ?? 0, rows[index + 1]];
    return count > 1 && below !== undefined && !below[0]!.span && spansOf(below).length < count;
  };
  const start = rows.findIndex(isBand);
  const label = rows[start]?.[0];
  if (!label || !(label.span || !label.text || namesRoll(label))) return undefined;
  const [above, parts] = [rows.slice(0, start), cutBefore(rows.slice(start), (row, at) => isBand(row, start + at))];
  if (above.some((row) => filled(row).length > 1) || (!namesRoll(label) && parts[0]!.length > 3)) return undefined;
  return [...above.map(filled), ...parts.flatMap(turned)];
};

/** A column of lowest rolls and one of highest rolls. */
const bounds: Shape = (rows) => {
  const isWhole = (cell: Cell): boolean => /^-?\d{1,4}$/.test(cell.bare);
  const isBound = (cell: Cell): boolean =>
    cell.bare.split(/[ _]/).some((word) => meaningOf({ ...cell, bare: word }) === "bound");
  const first = columnsOf(rows).find((column) => {
    const numbered = rows.filter((row) => row[column]!.span);
    const isPair = (row: Row): boolean =>
      isWhole(row[column]!) && (!row[column + 1]!.text || isWhole(row[column + 1]!));
    if (!rows[0]![column + 1] || numbered.length < 2 || !numbered.every(isPair)) return false;
    const spans = numbered.map((row) => closedSpan(row[column]!.bare, row[column + 1]!.bare || row[column]!.bare));
    const header = rows[rows.indexOf(numbered[0]!) - 1]?.slice(column, column + 2) ?? [];
    if (header[0] && header.every(isBound)) return isChain(spans) || (column === 0 && canStart(spans[0]!));
    if (header.some((cell) => (meaningOf(cell) ?? "roll") !== "roll" || (dieIn(cell.bare) && withoutDie(cell.bare))))
      return false;
    const links = Math.max(2, 0.8 * (spans.length - 1)) - Number(spans.length === 2);
    const rise = spans.every(({ low, high }) => low <= high);
    return rise && spans.some(isWide) && spans[0]!.low <= 3 && countLinks(spans) >= links;
  });
  if (first === undefined) return undefined;
  return rows.map((row) => {
    const [low, high] = [row[first]!, row[first + 1]!];
    const words = low.span ? `${low.bare} to ${high.bare}` : (dieIn(`${low.bare} ${high.bare}`)?.notation ?? "Roll");
    return row.toSpliced(first, 2, madeOf(low.text && high.text ? words : low.text || high.text, [low, high]));
  });
};

/** "1. Wolves" over "2. Bears". Among rows that have two cells, `3 Wolves` typed with a space is one too, if 3 is due. */
const stuckRanges: Shape = (rows) => {
  const split = (cell: Cell): Row | undefined => {
    const parts = cell.span ? undefined : parted(cell);
    // "1-4 / 1-25" is two ranges.
    return parts?.[1].text && !/^\/ ?[\d\p{Pd}]/u.test(parts[1].bare) ? parts : undefined;
  };
  const stuck = columnsOf(rows).filter((column) => {
    const cells = filled(columnOf(rows, column));
    if (!cells.slice(0, 4).some(split) || (!split(cells[0]!) && isMeasure(cells[0]))) return false;
    const spans = cells.flatMap((cell) => split(cell)?.[0]!.span ?? []);
    const [isUnbroken, hasWidth] = [countLinks(spans) === spans.length - 1, spans.some(isWide)];
    // Beside a column of ranges, "1 wolf", "2 bears" are counts.
    const isCount = column > 0 && spansOf(columnOf(rows, column - 1)).length >= spans.length;
    if (spans.length < Math.max(2, cells.length - 2) || (isCount && !(hasWidth && isUnbroken && spans.length > 3)))
      return false;
    if (cells.filter((cell) => /^\W*\d+[.)]\W* /.test(cell.text)).length >= spans.length) return true;
    return hasWidth ? isChain(spans) || (column === 0 && canStart(spans[0]!)) : isUnbroken && spans.length > 2;
  });
  const asHeader = (cell: Cell): Row => {
    const die = dieIn(cell.bare);
    return [madeOf(die?.notation ?? "", [cell]), die ? madeOf(withoutDie(cell.bare), [cell]) : cell];
  };
  if (stuck.length && !findRollColumns(rows).some((column) => column < stuck[0]!))
    return rows.map((row) => row.flatMap((cell, at) => (stuck.includes(at) ? (split(cell) ?? asHeader(cell)) : cell)));
  const strays = rows.map((row) => (row[1] && !row[1].text && filled(row).length === 1 ? split(row[0]!) : undefined));
  const spans = rows.map((row, index) => (strays[index] ?? row)[0]!.span);
  const mended = rows.map((row, index) => {
    const [before, span, after] = [spans[index - 1], spans[index]!, spans[index + 1]];
    if (!strays[index] || (!before && !after)) return row;
    const isDue = (before ? follows(before, span) : canStart(span)) && (!after || follows(span, after));
    return isDue ? row.toSpliced(0, 2, ...strays[index]) : row;
  });
  return mended.some((row, index) => row !== rows[index]) ? mended : undefined;
};

/** Under "d6/d12", each die has the rolls that it can reach, or its own side of each slash. */
const severalDice: Shape = (rows) => {
  const top = rows.slice(0, 4).findIndex(([cell]) => /[\d%)] ?(?:\/|or) ?\D*\d/.test(cell!.bare) && dieIn(cell!.bare));
  const names = rows[top]?.[0]!.bare.split(/ ?\/ ?| or /) ?? [];
  const dice = names.flatMap((name) => dieIn(name) ?? []);
  if (dice.length < names.length || new Set(dice.map((die) => die.notation)).size < 2) return undefined;
  return rows.map(([cell, ...rest], index) => {
    const sides = index === top ? names : cell!.bare.split("/");
    const own = dice.map((die, side) => {
      const [[least, most], span] = [endsOf(die), cell!.span];
      if (!span || sides.length > 1) return sides[side] ?? "";
      return span.low > most || span.high < least
        ? "—"
        : `${Math.max(least, span.low)} to ${Math.min(most, span.high)}`;
    });
    return [...own.map((text) => madeOf(text, [cell!])), ...rest];
  });
};

/** By the words that `check` has for each. */
export const SHAPES: Record<string, Shape> = {
  "a square on two dice": square,
  "a row of ranges for each column": rowsOfRanges,
  "ranges along a row": bands,
  "lowest and highest rolls": bounds,
  "ranges in front of their text": stuckRanges,
  "a column for each die": severalDice,
};
