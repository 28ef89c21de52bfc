import { firstRollIn } from "./columns.ts";
import { type Block, type Cell, cellOf, columnOf, columnsOf, filled, type Grid, isNil, type Row } from "./grid.ts";
import { dieIn, looksLikeHeader, looksLikeTitle, meaningOf, namesRoll, withoutDie } from "./headers.ts";
import { isTallyHeader } from "./tallies.ts";

/** Sorts rows into title, notes, header and body. */
export function blockOf(rows: readonly Row[], rolls: number[], { headed }: Pick<Grid, "headed">): Block {
  const start = rolls.length ? startOfRolls(rows, rolls) : startOfList(rows, headed);
  const above = rows.slice(0, start).filter((row) => !isAboutTheExport(row) && !isUnits(row));
  const last = above.at(-1);
  const isHeader = last && (rolls.length ? isRollHeader(last, rolls) : headed || isListHeader(rows, start - 1));
  let header = isHeader ? above.pop() : undefined;
  const upper = above.at(-1);
  if (header && upper && filled(upper).length > 1 && !isTitle(upper) && !filled(upper)[0]!.bare.endsWith(":")) {
    header = underGroups(header, upper, rolls);
    above.pop();
  }
  const title =
    above[0] && isTitle(above[0]) ? joined(above.shift()!).bare.replace(/^#+(?: |(?=\p{Lu}))|:$/gu, "") : undefined;
  return { title, notes: above.map(joined), header, body: rows.slice(start), rolls, remarks: [] };
}

/** "Exported: 2024-01-03", which some programs write above a table. */
function isAboutTheExport(row: Row): boolean {
  return /^(?:# ?[\p{L} ]{1,20}|(?:date|(?:export|creat|updat|generat)ed)[\p{L} ]{0,9}):/iu.test(filled(row)[0]!.bare);
}

/** "(miles)" and dashes, under a header. */
function isUnits(row: Row): boolean {
  return row.every((cell) => isNil(cell) || (/^[[(].*[\])]$/.test(cell.bare) && !dieIn(cell.bare)));
}

export function joined(row: Row): Cell {
  const cells = filled(row);
  return cells.length === 1 ? cells[0]! : cellOf(cells.map((cell) => cell.text).join(" "), cells[0]!.place);
}

/** One cell, or one phrase that runs on over several. */
function isTitle(row: Row): boolean {
  const [first, ...rest] = filled(row);
  const runsOn = (cell: Cell): boolean => cell.text === first!.text || /^\p{Ll}/u.test(cell.bare);
  return first!.bare.length <= 100 && rest.every(runsOn) && (!rest.length || /^\p{Lu}/u.test(first!.bare));
}

/** A header of two rows: the upper one fills the lower one's empty cells, and may name the die. */
function underGroups(header: Row, upper: Row, rolls: readonly number[]): Row {
  return header.map((cell, column) => {
    const group = upper[column]!;
    if (!cell.text) return group;
    const die = rolls.includes(column) && !dieIn(cell.bare) && dieIn(group.bare);
    return die ? cellOf(`${cell.text} (${die.notation})`, cell.place) : cell;
  });
}

function startOfRolls(rows: readonly Row[], rolls: readonly number[]): number {
  let start = Math.min(...rolls.map((column) => firstRollIn(rows, column)).filter((row) => row >= 0));
  // A first range that is mistyped or left out is still an entry.
  const isEntry = (index: number): boolean => {
    const cell = rows[index]![rolls[0]!]!;
    if (filled(rows[index]!).length < 2 || namesRoll(cell) || looksLikeHeader(rows[index]!)) return false;
    return /^\d+\W/.test(cell.bare) && rolls.length === 1 ? true : index > 0 && isSureHeader(rows[index - 1]!, rolls);
  };
  while (start > 0 && rows[start]![rolls[0]!]!.span?.low !== 1 && rolls.length === 1 && isEntry(start - 1)) start--;
  return start;
}

function isSureHeader(row: Row, rolls: readonly number[]): boolean {
  return filled(row).length > 1 && namesRoll(row[rolls[0]!]) && row.some((cell) => meaningOf(cell) === "name");
}

function isRollHeader(row: Row, rolls: readonly number[]): boolean {
  const [first, ...rest] = filled(row);
  if (rest.length || row.indexOf(first!) > 0) return true;
  return rolls.includes(0) ? meaningOf(first) === "roll" || !withoutDie(first!.bare) : meaningOf(first) === "name";
}

/** Where the entries start when there are no ranges to show it. */
function startOfList(rows: readonly Row[], headed: boolean | undefined): number {
  if (headed === false) return 0;
  const top = rows.slice(0, 10);
  const isWide = rows[0]!.length > 1;
  const isNamed = (row: Row): boolean => looksLikeHeader(row) || row.some(isTallyHeader);
  const known = (row: Row | undefined): number => row?.filter((cell) => meaningOf(cell)).length ?? 0;
  const upper = top.findIndex((row, index) => isNamed(row) && (isWide ? filled(row).length > 1 : index === 0));
  const named = upper >= 0 && known(top[upper + 1]) > known(top[upper]) && isNamed(top[upper + 1]!) ? upper + 1 : upper;

  const isSure = named >= 0 && known(top[named]) > 1;
  if (named >= 0 && top.slice(0, named).every((row) => isSure || filled(row).length === 1)) return named + 1;
  if (headed || (!isWide && looksLikeTitle(rows[0]![0]!))) return 1;
  const first = Math.max(0, isWide ? top.findIndex((row) => filled(row).length > 1) : 0);
  const start = first <= 2 && rows.slice(first).every((row) => filled(row).length > 1) ? first : 0;
  return isListHeader(rows, start) ? start + 1 : start;
}

function isListHeader(rows: readonly Row[], index: number): boolean {
  const row = rows[index]!;
  if (looksLikeHeader(row) || row.some(isTallyHeader)) return filled(row).length > 1 || row.length === 1;
  if (row.length === 1) return /^(?:dice:|\d?d[\d%]+$)/i.test(row[0]!.bare);
  // With no word to go by, a row of words heads a table that has several columns.
  const isAmount = (cell: Cell): boolean => /^d?\d/.test(cell.bare);
  const hasAmounts = (column: number): boolean =>
    columnOf(rows.slice(index + 1), column).every((cell) => isNil(cell) || isAmount(cell));
  return (
    rows.length > index + 2 &&
    filled(row).length === row.length &&
    !columnsOf(rows).some((column) => isAmount(row[column]!) && hasAmounts(column))
  );
}
