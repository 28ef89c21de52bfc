/** Sorts a grid's rows into title, notes, header and body. */

import { quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { amountOf, rarityOf, totalOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import type { Cell, Row } from "../shape/cells.ts";
import { account, columnOf, filled, isNil, isStrong, joined, madeOf } from "../shape/cells.ts";
import { dieIn, isTallyHeader, looksLikeHeader, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { closedSpan, follows } from "../shape/spans.ts";
import { firstRollIn } from "./columns.ts";

const TOTAL = /^(?:(?:grand |sum )?totals?(?: \w+)?|sum|summe|gesamt|totale|somme|suma|итого):?$/i;
const STAMP = /^(?:# ?[\p{L} ]{1,20}|(?:date|(?:export|creat|updat|generat)ed)[\p{L} ]{0,9}):/iu;

export function frameOf(rows: readonly Row[], rolls: number[], headed?: boolean): Framed {
  const start = rolls.length ? startOfRolls(rows, rolls) : startOfList(rows, headed);
  // "Exported: 2024-01-03" is some program's stamp, and "(miles)" under a header is a unit.
  const isUnit = (cell: Cell): boolean => isNil(cell) || (/^[[(].*[\])]$/.test(cell.bare) && !dieIn(cell.bare));
  const spare = rows.slice(0, start).filter((row) => STAMP.test(filled(row)[0]!.bare) || row.every(isUnit));
  const above = rows.slice(0, start).filter((row) => !spare.includes(row));
  let header = above[0] && isHeader(above.at(-1)!, rolls, headed) ? above.pop() : undefined;
  if (header && above.length && isUpperHeader(above.at(-1)!)) header = underGroups(header, above.pop()!, rolls);
  const top = above[0] && isTitle(above[0]) ? above.shift()! : undefined;
  const title = top && madeOf([...new Set(filled(top).map((cell) => cell.text))].join(" "), filled(top));
  const body = rows.slice(start);
  const remarks = isTotal(body, rolls) ? ["its total left out"] : [];
  if (remarks.length) spare.push(body.pop()!);
  return { title, notes: above.map(joined), header, body, rolls, spare: spare.flat(), remarks };
}

/** A last row named "Total" is an entry, unless it has no range, or its numbers are the sums of those above. */
function isTotal(body: readonly Row[], rolls: readonly number[]): boolean {
  const last = body.at(-1);
  const isNamed = last?.some((cell) => TOTAL.test(cell.bare));
  if (!last?.[1] || (!isNamed && (rolls.length || !body[2] || filled(last).length > 1))) return false;
  if (rolls.length || (isNamed && !filled(last)[1])) return rolls.every((column) => !last[column]!.span);
  const isSum = (cell: Cell, column: number): boolean =>
    Math.abs(totalOf([cell]) / totalOf(columnOf(body.slice(0, -1), column)) - 1) < 0.011;
  return last.some((cell, column) => !isNil(cell) && amountOf(cell) && isSum(cell, column));
}

/** One cell, or one phrase that runs on over several. */
function isTitle(row: Row): boolean {
  const [first, ...rest] = filled(row);
  const runsOn = (cell: Cell): boolean => cell.text === first!.text || /^\p{Ll}/u.test(cell.bare);
  return first!.bare.length <= 100 && rest.every(runsOn) && (!rest.length || /^\p{Lu}/u.test(first!.bare));
}

/** A title starts in the first column, and is more than "Roll" or a die. */
function isUpperHeader(row: Row): boolean {
  const [first, second] = filled(row) as [Cell, Cell?];
  const isRoll = (cell: Cell): boolean => namesRoll(cell) && /^(?:roll|dice|die|range)?$/i.test(withoutDie(cell.bare));
  const isOverOdds = row.some((cell, at) => (at ? isRoll(cell) : isRoll(cell) && !row[1]?.text));
  if (isOverOdds || (row[0] !== first && meaningOf(first))) return true;
  return second !== undefined && !isTitle(row) && !first.bare.endsWith(":");
}

/** A header of two rows: the upper one fills the lower one's empty cells, and may name the die or the tallies. */
function underGroups(header: Row, upper: Row, rolls: readonly number[]): Row {
  return header.map((cell, column) => {
    const own = upper[column]!;
    const group = upper.slice(0, column + 1).findLast((above) => above.text) ?? own;
    const die = rolls.includes(column) && !dieIn(cell.bare) && dieIn(group.bare)?.notation;
    const aside = die || (isTallyHeader(group) && meaningOf(cell) !== "name" && "tallies");
    return madeOf(cell.text ? cell.text + (aside ? ` (${aside})` : "") : own.text, [cell, own]);
  });
}

function startOfRolls(rows: readonly Row[], rolls: readonly number[]): number {
  let start = Math.min(...rolls.map((column) => firstRollIn(rows, column)).filter((row) => row >= 0));
  // A first range that is a dash, mistyped or left out is still an entry's.
  const isEntry = (row: Row, above: Row | undefined): boolean => {
    const cell = row[rolls[0]!]!;
    if (filled(row).length < 2 || row.every(isNil) || namesRoll(cell)) return false;
    if (rolls.every((column) => row[column]!.text && isNil(row[column]!)))
      return Boolean(above) || !looksLikeHeader(row);
    if (rolls.length > 1 || rows[start]![rolls[0]!]!.span?.low === 1 || looksLikeHeader(row)) return false;
    return /^\d+\W/.test(cell.bare) || (namesRoll(above?.[rolls[0]!]) && above!.some((c) => meaningOf(c) === "name"));
  };
  while (start > 0 && isEntry(rows[start - 1]!, rows[start - 2])) start--;
  return start;
}

/** A word alone in the first column is a title, unless it says what that column holds. */
function isHeader(row: Row, rolls: readonly number[], headed: unknown): unknown {
  const [first, second] = filled(row) as [Cell, Cell?];
  if (second || !rolls.length || row[0] !== first) return second || rolls.length || headed || !row[1];
  return rolls[0] ? meaningOf(first) === "name" : meaningOf(first) === "roll" || !withoutDie(first.bare);
}

/** Where the entries start when there are no ranges to show it. */
function startOfList(rows: readonly Row[], headed: boolean | undefined): number {
  if (rows[0]!.length === 1) return Number(headed ?? false);
  const top = rows.slice(0, 10);
  const first = top.findIndex((row) => filled(row).length > 1);
  const afterTitle = first > 0 && first <= 2 && rows.slice(first).every((row) => filled(row).length > 1) ? first : 0;
  if (headed === false) return afterTitle;
  const known = (row: Row | undefined): number =>
    row && (looksLikeHeader(row) || row.some(isTallyHeader)) ? Math.max(1, row.filter(meaningOf).length) : 0;
  const upper = top.findIndex((row) => filled(row).length > 1 && known(row));
  const named = upper + Number(upper >= 0 && known(top[upper + 1]) > known(top[upper]));
  if (upper >= 0 && (upper === first || known(top[named]) > 1)) return named + 1;
  // With no word to go by, a row of words heads a table that has several columns.
  const row = rows[afterTitle]!;
  const isWord = (cell: Cell): boolean => /^(?!d?\d|.{25,}[.!]$)./.test(cell.bare) && !rarityOf(cell);
  const isWords = rows.length > afterTitle + 2 && row.every(isWord);
  return afterTitle + Number(headed || isWords || filled(row).every(isStrong));
}

/** Leaves only entries in the body: no repeated header, wrapped and repeated rows joined, and footnotes made notes. */
export function withOnlyEntries(table: Framed, { keys }: Scene, problems: Problem[]): Framed {
  const [{ header, rolls = [] }, notes, body] = [table, filled(table.notes ?? []), [] as Row[]];
  const hasRoll = (row: Row): boolean => rolls.some((column) => row[column]!.span || /^\d/.test(row[column]!.bare));
  const [lastEntry, mayRepeat] = [table.body.findLastIndex(hasRoll), rolls.length && !keys.deck];
  // On a d66, "3-4" and "3,4" may be the two dice of the roll 34.
  const areDigits = header && /^1 ?[-–,.] ?1$/.test(table.body[0]?.[rolls[0]!]?.bare ?? "");
  const asDigits = (cell: Cell): Cell => madeOf(cell.bare.replace(/^(\d) ?\W ?(\d)$/, "$1$2"), [cell]);
  const fix = "If it is an entry of its own, give it a range.";
  const doubt = ({ place, bare }: Cell, reading: string): unknown =>
    problems.push(warning(place, "ambiguous", `${quoted(bare)} has no range, so it ${reading}.`, fix));
  table.body.forEach((written, index) => {
    const row = areDigits ? written.with(rolls[0]!, asDigits(written[rolls[0]!]!)) : written;
    const [above, isUnranged] = [body.at(-1), rolls.length > 0 && !hasRoll(row)];
    const isRepeat = row.every((cell, column) => cell.bare === header?.[column]!.bare);
    const isHeaded = isUnranged && looksLikeHeader(row) && dieIn(row[rolls[0]!]!.bare);
    const isAgain = above && mayRepeat && row.every((cell, at) => repeats(above[at]!, cell, rolls.includes(at)));
    const merge = (cell: Cell, at: number): Cell => (cell.text === row[at]!.text ? cell : joined([cell, row[at]!]));
    const ends = (cell: Cell, at: number): Cell =>
      madeOf(`${cell.span!.ranges[0]!.low} to ${row[at]!.span!.ranges[0]!.high}`, [], cell.place);
    account(row);
    if (isRepeat || isHeaded || row.every(isNil)) return;
    if (isUnranged && above && rolls.every((column) => !row[column]!.text)) {
      if (!row[rolls[0]!]!.sources) doubt(filled(row)[0]!, "was read as more of the entry above");
      body.push(body.pop()!.map(merge));
    } else if (isUnranged && filled(row).length === 1) {
      notes.push(joined(row));
      if (index < lastEntry) doubt(joined(row), "is printed as a note to the table");
    } else body.push(isAgain ? body.pop()!.map((cell, at) => (rolls.includes(at) ? ends(cell, at) : cell)) : row);
  });
  return { ...table, notes, body };
}

/** Is this the same entry again, on the next rolls? */
function repeats(above: Cell, cell: Cell, isRoll: boolean): unknown {
  if (!isRoll) return cell.text === above.text && !cell.secret === !above.secret && !cell.nested && !above.nested;
  const [before, span] = [above.span!, cell.span!];
  const areClosed = [before, span].every((each) => each && !each.open && !each.guess && !each.ranges[1]);
  return areClosed && follows(before, span) && (span.low || closedSpan(before.low, 0).high > before.high);
}
