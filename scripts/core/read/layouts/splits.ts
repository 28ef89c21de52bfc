/** Several tables in one grid: side by side, told apart by a key, or one under another. */

import { LIMITS } from "../../problems/limits.ts";
import { quoted } from "../../problems/phrases.ts";
import { error, warning } from "../../problems/problem.ts";
import type { Framed } from "../shape/block.ts";
import { columnOf, columnsOf, cutBefore, filled, isBlank, madeOf, spansOf, squared } from "../shape/cells.ts";
import type { Cell, Row } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { dieIn, isTallyHeader, looksLikeHeader, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { canStart, closedSpan, coverOf, follows, type Span } from "../shape/spans.ts";
import { findRollColumns } from "./columns.ts";
import { frameOf } from "./frame.ts";

const leadOf = (row: Row | undefined): Span | undefined => row?.find((cell) => cell.span)?.span;

export const spansIn = ({ body, rolls }: Framed): Span[] => (rolls?.length ? spansOf(columnOf(body, rolls[0]!)) : []);

/** Cuts at each empty row that a header, or a title and its table, comes after. Their columns may differ. */
export function cutAtGaps(all: readonly Row[]): Row[][] {
  const rows = all.filter((row) => !isBlank(row));
  const afterGap = new Set(all.filter((_, index) => index > 0 && isBlank(all[index - 1]!)));
  // A title needs no empty row above it, if a header with a die is under it.
  rows.forEach(([first], index) => {
    if (!first || !dieIn(first.bare) || withoutDie(first.bare)) return;
    const above = rows.slice(Math.max(0, index - 3), index);
    afterGap.add(above.findLast((row, at) => !filled(row)[1] && !above.slice(at).some(([cell]) => cell?.span)) ?? []);
  });
  if (!rows.slice(2).some((row) => afterGap.has(row))) return rows.length ? [rows] : [];
  const isHeaderAt = (index: number, row: Row = rows[index] ?? []): boolean => {
    const column = row.findIndex((cell) => cell.text);
    const below = rows[index + 1]?.[column]?.span;
    return looksLikeHeader(row) || (namesRoll(row[column]) && (below ? canStart(below) : spansOf(row).length > 2));
  };
  let [entries, isHeaded] = [0, false];
  let [before, last]: (Span | undefined)[] = [];
  return cutBefore(rows, (row, index) => {
    const [lead, below = [], isHeader] = [leadOf(row), rows[index + 1], isHeaderAt(index)];
    const isTitle = !lead && filled(row).length === 1 && (filled(below).length > 1 || isHeaderAt(index + 1));
    const next = lead ?? leadOf(below) ?? leadOf(rows[index + 2]);
    // Rolls go on after a repeated header; tallies that happen to rise do not.
    const goesOn = last && next && follows(last, next) && (!before || follows(before, last));
    const isNew = !goesOn || [...row, ...below].some(isTallyHeader);
    const isCut = afterGap.has(row) && entries > (isHeaded ? 0 : 1) && (isHeader || isTitle) && isNew;
    if (isCut || (isHeader && !isHeaded)) [entries, isHeaded] = [0, isHeader];
    else if ((lead && lead.guess !== "date") || (isHeaded && (lead || !last))) entries++;
    if (lead) [before, last] = [last, lead];
    return isCut;
  });
}

/** Lists with an empty column between them are a table each, if they differ in length or each has tallies. */
export function cutAtEmptyColumns(rows: Row[]): Row[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap(({ text }, column) => (text ? column : []))));
  const sorted = [...used].sort((a, b) => a - b);
  const groups = cutBefore(sorted, (column) => !used.has(column - 1));
  const mayBe = groups[1] && groups.every((columns) => columns[1]) && used.size * rows.length <= LIMITS.cells;
  if (!mayBe || findRollColumns(squared(rows)).length) return [rows];
  const parts = groups.map((columns) => squared(rows.map((row) => row.slice(columns[0], columns.at(-1)! + 1))));
  const isHeaded = (part: Row[]): boolean => part.slice(0, 2).some((row) => row.some(isTallyHeader));
  return parts.some(({ length }) => length !== parts[0]!.length) || parts.every(isHeaded) ? parts : [rows];
}

/** Cuts between each set of ranges and the next, where each has its own text, and joins a table's halves. */
export function sideBySide(rows: readonly Row[], rolls: number[]): Framed[] {
  const isRoll = (column: number): boolean => rolls.includes(column);
  const isTextFirst = isRoll(rows[0]!.length - 1);
  const groups = cutBefore(columnsOf(rows), (column) =>
    isTextFirst ? isRoll(column - 1) && !isRoll(column) : column > rolls[0]! && isRoll(column) && !isRoll(column - 1),
  );
  if (groups.length < 2 || (isTextFirst && isRoll(0))) return [frameOf(rows, rolls)];
  const parts = groups.map((columns) => rows.map((row) => columns.map((column) => row[column]!)));
  const whole: Framed[] = [];
  for (const part of parts.flatMap(cutAtGaps).map(squared)) {
    // On its own, a later half may not show its ranges for what they are.
    const [found, numbered] = [findRollColumns(part), columnsOf(part).filter((at) => spansOf(columnOf(part, at))[0])];
    const next = frameOf(part, found.length ? found : numbered.slice(0, 1));
    whole.splice(-1, 1, ...(whole[0] ? withHalvesJoined(whole.at(-1)!, next) : [next]));
  }
  // Ranges that start beside one entry and go on beside empty rows, above the next entry, are rolled within it.
  const [outer, inner] = parts as [Row[], Row[]];
  const [first, last] = [outer.findIndex((row) => row[0]!.span), outer.findLastIndex((row) => row[0]!.span)];
  const nested = inner.find((row, at) => first >= 0 && at > first && at < last && isBlank(outer[at]!) && row[0]!.span);
  const fact = "These ranges seem to be a table of their own, rolled within the entry beside them.";
  const fix = "Put them under a title of their own, and write [[that title]] in the entry.";
  if (nested) whole[0]!.problems = [error(nested[0]!.place, "nested-table", fact, fix)];
  return whole;
}

/** Both tables, or one if the second is the rest of the first: it has the same columns, and none of its rolls. */
function withHalvesJoined(first: Framed, next: Framed): Framed[] {
  const [before, after, body] = [spansIn(first), spansIn(next), [...first.body, ...next.body]];
  const [die, nextDie] = [first, next].map(({ header, rolls }) => dieIn(header?.[rolls![0]!]?.bare ?? "")?.notation);
  const isAlike = String(first.rolls) === String(next.rolls) && body[0]?.length === body.at(-1)?.length;
  const [[low], [start]] = [coverOf(before), coverOf(after)];
  const goesOn = start > low + 2 || (start > low && !before.some((span) => span.low <= start && start <= span.high));
  if (!after[0] || !isAlike || !goesOn || (die && nextDie && die !== nextDie)) return [first, next];
  const lowOf = (row: Row): number => row[first.rolls![0]!]!.span!.low || Infinity;
  // Halves may be read across: 1 and 2 on the first line, 3 and 4 on the next.
  if (before.length + after.length === body.length) body.sort((a, b) => lowOf(a) - lowOf(b));
  const spare = [first.spare!, next.spare!, next.header ?? [], next.title ?? []].flat();
  return [{ ...first, body, notes: [...first.notes!, ...next.notes!], spare, remarks: ["its parts joined"] }];
}

type Part = Framed & { title: Cell };

/** Tables that share one set of columns, told apart by one that repeats. An empty key is the one above it. */
export function byKey(table: Framed): Framed[] {
  const { header, body, rolls = [], tallies = [] } = table;
  if (!body[2] || body[0]!.length < (rolls.length ? 3 : 2)) return [table];
  const named = columnsOf(body).filter((column) => column > 0 && meaningOf(header?.[column]) === "group");
  for (const column of !rolls.length ? [0] : String(rolls) === "0" ? named : [0, ...named]) {
    const others = (all: number[]): number[] => all.filter((at) => at !== column).map((at) => at - Number(at > column));
    const rest = { ...table, header: header?.toSpliced(column, 1), rolls: others(rolls), tallies: others(tallies) };
    const [groups, head] = [new Map<string, Part>(), header?.[column]];
    let title = body[0]![column]!;
    for (const row of title.text ? body : []) {
      if (row[column]!.text) title = row[column]!;
      if (!groups.has(title.bare)) groups.set(title.bare, { ...rest, title, body: [], spare: [] });
      if (filled(row).length > 1 || !row[column]!.text) groups.get(title.bare)!.body.push(row.toSpliced(column, 1));
    }
    const parts = [...groups.values()].filter((part) => part.body.length);
    const lows = parts.flatMap((part) => (spansIn(part)[0] ? coverOf(spansIn(part))[0] : []));
    const starts = lows.filter((low) => canStart(closedSpan(low, low)));
    const isKeyed = rolls.length
      ? starts.length >= 0.8 * lows.length && new Set(starts).size < starts.length
      : meaningOf(head) === "group" && header!.some((cell) => meaningOf(cell) === "name");
    if (!isKeyed || !parts[1] || body.length < 1.5 * parts.length) continue;
    const spare = [columnOf(body, column), table.spare ?? [], header ?? [], table.title ?? []].flat();
    const isRolled = (rolls.includes(column) || !head?.text) && parts.every(({ title }) => title.span);
    const paired = isRolled && rest.rolls.length === 1 && (onTwoDice(parts) ?? withinEntries(parts, head));
    if (paired) return [{ ...rest, ...paired, spare }];
    const [word, remarks] = [head?.bare ?? "", [`keyed by the column ${head?.bare || column + 1}`]];
    const titleOf = ({ title }: Part): Cell => (title.span ? madeOf(`${word} ${title.bare}`, [title]) : title);
    return parts.map((part, index) => ({ ...part, title: titleOf(part), spare: index ? [] : spare, remarks }));
  }
  return [table];
}

/** One die picks the group and another the row: a d66, or its like. */
function onTwoDice(parts: readonly Part[]): Framed | undefined {
  const roll = parts[0]!.rolls![0]!;
  const [keys, ones] = [parts.map(({ title }) => title), parts.flatMap(({ body }) => columnOf(body, roll))];
  if (![...keys, ...ones].every(({ span }) => span && span.low >= 1 && span.high <= 9)) return undefined;
  const rollsOf = ({ low, high }: Span, { span }: Cell): string[] =>
    Array.from({ length: high - low + 1 }, (_, at) => `${low + at}${span!.low}-${low + at}${span!.high}`);
  const body = parts.flatMap(({ title, body }) =>
    body.map((row) => row.with(roll, madeOf(rollsOf(title.span!, row[roll]!).join(), [row[roll]!]))),
  );
  const die = `d${coverOf(spansOf(keys))[1]}*10+d${coverOf(spansOf(ones))[1]}`;
  const header = (parts[0]!.header ?? body[0]!.map((cell) => madeOf("", [], cell.place))).with(roll, madeOf(die, keys));
  return { header, body, remarks: ["one die for the tens and one for the ones"] };
}

/** Where a group has no second roll, the others are tables within the entries of the first die. */
function withinEntries(parts: readonly Part[], die: Cell | undefined): Framed | undefined {
  const [first, name, more] = parts[0]!.header ?? [];
  const entryOf = ({ title, body }: Part): Row => {
    const entry = body[1] ? madeOf(`${name!.bare} ${title.bare} (${first!.bare})`, [title]) : body[0]![1]!;
    return [title, { ...entry, sources: body.flat(), nested: body[1] && body }];
  };
  return die && name && !more ? { header: [die, name], body: parts.map(entryOf), rolls: [0] } : undefined;
}

/** Cuts wherever the ranges start again. The rows without a range just above are the next table's title and header. */
export function byRestarts(table: Framed): Framed[] {
  const { body, rolls = [], problems = [] } = table;
  const cuts = new Set<number>();
  let [run, lastRow] = [[] as Span[], -1];
  for (const [index, row] of rolls.length ? body.entries() : []) {
    const [{ span, place, bare }, next] = [row[rolls[0]!]!, body[index + 1]?.[rolls[0]!]?.span];
    const isParted = index > lastRow + 1;
    const drops = span && run[1] && canStart(span) && span.low < run.at(-1)!.low && !follows(run.at(-1)!, span);
    const mirrors = drops && span.low === run[0]!.low && follows(run[0]!, run[1]!) && next && follows(span, next);
    if (mirrors || (drops && isParted && (span.low <= run[0]!.low + 2 || run[0]!.low > 10))) {
      cuts.add(Math.max(lastRow + 1, index - 2));
      run = [];
      const fact = `The ranges start again at ${quoted(bare)}, so a new table was started here.`;
      if (!isParted) problems.push(warning(place, "ambiguous", fact, "Put a row with its title above this one."));
    }
    if (span) run.push(span);
    if (rolls.some((column) => row[column]!.span)) lastRow = index;
  }
  return cutBefore(body, (_, index) => cuts.has(index)).map((rows, index) => {
    if (!index) return { ...table, body: rows, problems };
    const next = frameOf(rows, rolls);
    // A header that is not repeated still names the columns, but its die may not be this table's.
    const inherited = (cell: Cell): Cell =>
      dieNearby(spansIn(next), cell.bare) ? cell : madeOf(withoutDie(cell.bare), [cell]);
    return { ...next, header: next.header ?? table.header?.map(inherited), title: next.title ?? table.title };
  });
}
