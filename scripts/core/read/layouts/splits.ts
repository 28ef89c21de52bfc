/** Several tables in one grid: side by side, told apart by a key, one under another, or on a die each. */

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

export function hasSeveralDice({ header, rolls = [] }: Framed): boolean {
  return new Set(rolls.flatMap((column) => dieIn(header?.[column]?.bare ?? "")?.notation ?? [])).size > 1;
}

export function spansIn({ body, rolls }: Framed): Span[] {
  return rolls?.length ? spansOf(columnOf(body, rolls[0]!)) : [];
}

/** Cuts at each empty row that a header, or a title and its table, comes after. Their columns may differ. */
export function cutAtGaps(all: readonly Row[]): Row[][] {
  const rows = all.filter((row) => !isBlank(row));
  const afterGap = new Set(all.filter((_, index) => index > 0 && isBlank(all[index - 1]!)));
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

/** Cuts between each set of ranges and the next, where each has its own text, and joins a table's halves. */
export function sideBySide(rows: readonly Row[], rolls: number[]): Framed[] {
  const isTextFirst = rolls.includes(rows[0]!.length - 1);
  const isRoll = (column: number): boolean => rolls.includes(column);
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
    whole.push(whole.length && carriesOn(whole.at(-1)!, next) ? joinHalves(whole.pop()!, next) : next);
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

/** Is this the rest of the table before it: the same columns, and none of its rolls? */
function carriesOn(first: Framed, next: Framed): boolean {
  const [before, after] = [spansIn(first), spansIn(next)];
  if (!before.length || !after.length || String(first.rolls) !== String(next.rolls)) return false;
  const [die, nextDie] = [first, next].map(({ header, rolls }) => dieIn(header?.[rolls![0]!]?.bare ?? "")?.notation);
  if ((die && nextDie && die !== nextDie) || first.body[0]!.length !== next.body[0]!.length) return false;
  const [[low], [start]] = [coverOf(before), coverOf(after)];
  return start > low + 2 || (start > low && !before.some((span) => span.low <= start && start <= span.high));
}

function joinHalves(first: Framed, next: Framed): Framed {
  const body = [...first.body, ...next.body];
  const lowOf = (row: Row): number => (row[first.rolls![0]!]!.span?.low ?? NaN) || Infinity;
  // Halves may be read across: 1 and 2 on the first line, 3 and 4 on the next.
  if (body.every((row) => row[first.rolls![0]!]!.span)) body.sort((a, b) => lowOf(a) - lowOf(b));
  const spare = [first.spare!, next.spare!, next.header ?? [], next.title ?? []].flat();
  return { ...first, body, notes: [...first.notes!, ...next.notes!], spare, remarks: ["its parts joined"] };
}

/** Tables that share one set of columns, told apart by one that repeats. An empty key is the one above it. */
export function byKey(table: Framed): Framed[] {
  const { header, body, rolls = [], tallies } = table;
  if (!body[2] || body[0]!.length < (rolls.length ? 3 : 2)) return [table];
  const named = columnsOf(body).filter((column) => column > 0 && meaningOf(header?.[column]) === "group");
  for (const column of !rolls.length ? [0] : String(rolls) === "0" ? named : [0, ...named]) {
    const groups = new Map<string, Framed & { title: Cell; spare: Cell[] }>();
    const others = (all?: number[]): number[] | undefined =>
      all?.filter((other) => other !== column).map((other) => other - Number(other > column));
    const rest = { header: header?.toSpliced(column, 1), rolls: others(rolls)!, tallies: others(tallies) };
    let title = body[0]![column]!;
    for (const row of title.text ? body : []) {
      if (row[column]!.text) title = row[column]!;
      if (!groups.has(title.bare)) groups.set(title.bare, { ...table, ...rest, title, body: [], spare: [] });
      groups.get(title.bare)!.spare.push(row[column]!);
      if (filled(row).length > 1 || !row[column]!.text) groups.get(title.bare)!.body.push(row.toSpliced(column, 1));
    }
    const parts = [...groups.values()].filter((part) => part.body.length);
    if (parts.length < 2 || body.length < 1.5 * parts.length) continue;
    const starts = parts.map((part) => coverOf(spansIn(part))[0]).filter((low) => canStart(closedSpan(low, low)));
    const isKeyed = rolls.length
      ? starts.length >= 0.8 * parts.filter((part) => spansIn(part)[0]).length && new Set(starts).size < starts.length
      : meaningOf(header?.[column]) === "group" && header!.some((cell) => meaningOf(cell) === "name");
    if (!isKeyed) continue;
    const spare = [[...groups.values()].flatMap((part) => part.spare), table.spare ?? [], header ?? []].flat();
    const isRolled = (rolls.includes(column) || !header?.[column]!.text) && rest.rolls.length === 1;
    const paired = isRolled && (onTwoDice(parts) ?? withinEntries(parts, header?.[column]));
    if (paired) return [{ ...table, ...rest, ...paired, spare }];
    const word = header?.[column]!.bare ?? "";
    return parts.map((part, index) => ({
      ...part,
      title: part.title.span ? madeOf(`${word} ${part.title.bare}`, [part.title]) : part.title,
      spare: index ? [] : [...spare, ...(table.title ? [table.title] : [])],
      remarks: [`keyed by the column ${word || column + 1}`],
    }));
  }
  return [table];
}

/** One die picks the group and another the row: a d66, or its like. */
function onTwoDice(parts: readonly (Framed & { title: Cell })[]): Framed | undefined {
  const roll = parts[0]!.rolls![0]!;
  const [keys, ones] = [parts.map(({ title }) => title), parts.flatMap(({ body }) => columnOf(body, roll))];
  if (![...keys, ...ones].every(({ span }) => span && span.low >= 1 && span.high <= 9)) return undefined;
  const body = parts.flatMap(({ title: { span }, body }) =>
    body.map((row) => {
      const { low, high } = row[roll]!.span!;
      const tens = Array.from({ length: span!.high - span!.low + 1 }, (_, index) => span!.low + index);
      return row.with(roll, madeOf(tens.map((ten) => `${ten}${low}-${ten}${high}`).join(","), [row[roll]!]));
    }),
  );
  const die = `d${coverOf(spansOf(keys))[1]}*10+d${coverOf(spansOf(ones))[1]}`;
  const header = (parts[0]!.header ?? body[0]!.map((cell) => madeOf("", [], cell.place))).with(roll, madeOf(die, keys));
  return { header, body, remarks: ["one die for the tens and one for the ones"] };
}

/** Where a group has no second roll, the others are tables within the entries of the first die. */
function withinEntries(parts: readonly (Framed & { title: Cell })[], die: Cell | undefined): Framed | undefined {
  const [first, name] = parts[0]!.header ?? [];
  if (!die || !first || !parts.every(({ title, body }) => title.span && body[0]!.length === 2)) return undefined;
  const entryOf = ({ title, body }: Framed & { title: Cell }): Row => {
    const entry = body[1] ? madeOf(`${name!.bare} ${title.bare} (${first.bare})`, [title]) : body[0]![1]!;
    return [title, { ...entry, sources: body.flat(), nested: body[1] && body }];
  };
  return { header: [die, name!], body: parts.map(entryOf), rolls: [0] };
}

/** Cuts wherever the ranges start again. The rows without a range just above are the next table's title and header. */
export function byRestarts(table: Framed): Framed[] {
  const { body, rolls = [], problems = [] } = table;
  const cuts = new Set<number>();
  let run: Span[] = [];
  let lastRow = -1;
  body.forEach((row, index) => {
    const { span, place, bare } = row[rolls[0] ?? 0]!;
    const [next, isParted] = [body[index + 1]?.[rolls[0]!]?.span, index > lastRow + 1];
    if (span && run[1] && canStart(span) && span.low < run.at(-1)!.low && !follows(run.at(-1)!, span)) {
      const mirrors = span.low === run[0]!.low && follows(run[0]!, run[1]) && next && follows(span, next);
      if (mirrors || (isParted && (span.low <= run[0]!.low + 2 || run[0]!.low > 10))) {
        cuts.add(Math.max(lastRow + 1, index - 2));
        run = [];
        const fact = `The ranges start again at ${quoted(bare)}, so a new table was started here.`;
        if (!isParted) problems.push(warning(place, "ambiguous", fact, "Put a row with its title above this one."));
      }
    }
    if (span && rolls.length) run.push(span);
    if (rolls.some((column) => row[column]!.span)) lastRow = index;
  });
  return cutBefore(body, (_, index) => cuts.has(index)).map((rows, index) => {
    if (!index) return { ...table, body: rows, problems };
    const next = frameOf(rows, rolls);
    // A header that is not repeated still names the columns, but its die may not be this table's.
    const inherited = (cell: Cell): Cell =>
      dieNearby(spansIn(next), cell.bare) ? cell : madeOf(withoutDie(cell.bare), [cell]);
    return { ...next, header: next.header ?? table.header?.map(inherited), title: next.title ?? table.title };
  });
}

/** Columns that are headed by different dice, such as Day d6 and Night d8, are a table each; those of "d6/d12" are not. */
export function byDie(table: Framed, heading: string): Framed[] {
  const { header, body, rolls = [] } = table;
  if (!hasSeveralDice(table) || header![rolls[0]!]!.place === header![rolls[1]!]!.place) return [table];
  const texts = columnsOf(body).filter((column) => !rolls.includes(column));
  return rolls.map((roll) => {
    const own = (row: Row): Row => [roll, ...texts].map((column) => row[column]!);
    const [name, rows] = [header![roll]!, body.filter((row) => /\d/.test(row[roll]!.text)).map(own)];
    const above = table.title?.text ?? (withoutDie(name.bare) ? "" : heading);
    const title = madeOf(above ? `${above}: ${name.bare}` : name.bare, [table.title ?? name]);
    const spare = [...(table.spare ?? []), ...columnOf(body, roll).filter(({ span }) => !span)];
    return { ...table, title, header: own(header!), body: rows, rolls: [0], spare };
  });
}
