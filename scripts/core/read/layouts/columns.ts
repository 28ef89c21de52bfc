/** Which columns could hold ranges. Their cells decide first, then their headers. */

import { type Cell, columnOf, columnsOf, isNil, type Row, spansOf } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { dieIn, isMeasure, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { canStart, countLinks, coverOf, follows, isChain, isWide, rise, type Span } from "../shape/spans.ts";

/** `named`: its header names a die or a roll. `chained`: most of its ranges start where another ends. */
type Candidate = { column: number; header?: Cell; spans: Span[] } & Record<"named" | "chained" | "wide", boolean>;

/** "12 ou mais" or "bis 3": one number among a few small words. */
export function numberAmongWords({ bare }: Cell): number {
  return Number(/^\d{1,4}(?=(?: ?\p{L}{1,9}){1,3}$)|(?<=^(?:\p{L}{1,9} ){1,2})\d{1,4}$/u.exec(bare.slice(0, 40))?.[0]);
}

/** The row at which a column's ranges start, or -1. "Exported: 2024-01-03" is a date that was meant as one. */
export function firstRollIn(rows: readonly Row[], column: number): number {
  const isStamp = (row: Row): boolean => /:$|^(?:date|export|creat|updat|generat)/i.test(row[column - 1]?.bare ?? "");
  const first = rows.findIndex((row) => row[column]!.span && !(row[column]!.span.guess === "date" && isStamp(row)));
  const above = rows[first - 1]?.[column];
  const isEdge = above && !/^\p{Lu}\p{L}{3}/u.test(above.bare);
  return isEdge && numberAmongWords(above) + 1 === rows[first]![column]!.span!.low ? first - 1 : first;
}

function candidateAt(rows: readonly Row[], column: number): Candidate[] {
  const first = firstRollIn(rows, column);
  if (first < 0) return [];
  const cells = columnOf(rows.slice(first), column).filter((cell) => !isNil(cell));
  const spans = spansOf(cells);
  const [wide, starts] = [spans.some(isWide), spans.some(canStart)];
  const chained = isChain(spans) && (starts || wide);
  // Beside a range, the count "1d4" is part of an entry, unless it is the die of the numbers under it.
  const isHead = (row: Row): unknown =>
    !spansOf(row.slice(0, column))[0] || (chained && spans[2] && dieNearby(spans, row[column]!.bare));
  const above = columnOf(rows.slice(0, first).filter(isHead), column).filter((cell) => !isNil(cell));
  const header = above.find((cell) => /number|tallies/.test(meaningOf(cell) ?? "")) ?? above.at(-1);
  const [words, meaning] = [header?.bare ?? "", meaningOf(header)];
  // "Range" may be a bow's.
  const isReach = column > 0 && /^range$/i.test(words) && !wide;
  const named = namesRoll(header) && (chained || (starts && !isReach) || (!column && Boolean(dieIn(words))));
  // Under a bare die in the first column, what is not a range is a mistake to report.
  const isSure = named && !column && !withoutDie(words) && canStart(spans[0]!);
  const counts = columnOf(rows, column).filter(({ bare }) => /^\d+d\d+(?:[-+]\d+)?$/i.test(bare));
  const isCounts = column > 0 && counts.some((cell) => cell !== header) && !(chained && spans[3]);
  const hasRanges = cells.some(({ bare, span }) => span && /\d\D*[^\d,.]\d/.test(bare));
  const isTallies = meaning === "tallies" && !dieIn(words) && !(chained && spans[9]) && !hasRanges;
  const isAmounts = isTallies || (!named && isMeasure(header) && !(chained && wide && coverOf(spans)[1] === 100));
  // Whole numbers under 0.75 are more of the same amounts.
  if (isCounts || isAmounts || (!wide && /^\d*[.,]\d+$/.test(words))) return [];
  if (!isSure && spans.length < cells.length * (named ? 0.3 : 0.5)) return [];
  return [{ column, header, spans, named, chained, wide }];
}

const isCount = ({ header }: Candidate): boolean => meaningOf(header) === "number";

/** Beside a column that is surely rolled, other numbers are only rolls if they look like its twin. */
function accompanies(other: Candidate, main: Candidate): boolean {
  const [words, mainWords] = [other.header?.bare ?? "", main.header?.bare ?? ""];
  if (other === main || other.named || (words && words === mainWords)) return true;
  if (/number|name|source/.test(meaningOf(other.header) ?? "")) return false;
  const isAlike = String(coverOf(other.spans)) === String(coverOf(main.spans));
  const isOnlyDie = main.named && (meaningOf(main.header) === "roll" || !withoutDie(mainWords));
  return other.wide ? isAlike || (other.chained && !isOnlyDie) : isAlike && other.chained && !(isOnlyDie && words);
}

export function findRollColumns(rows: readonly Row[]): number[] {
  const all = columnsOf(rows).flatMap((column) => candidateAt(rows, column));
  // Evenly spaced columns whose ranges join up only when taken together are the parts of one table.
  for (let stride = 2; stride <= 6 && all[1]; stride++) {
    const spaced = all.filter(({ column }) => (column - all[0]!.column) % stride === 0);
    const parts = spaced.filter(({ column }, index) => column === all[0]!.column + index * stride);
    const spans = parts.flatMap((part) => part.spans).sort((a, b) => (a.low || Infinity) - (b.low || Infinity));
    const isOwn = ({ header, named, spans: [first] }: Candidate): unknown =>
      (header && !named && header.bare !== all[0]!.header?.bare) || !spans.some((span) => follows(span, first!));
    const joinUp = spans[3] && canStart(spans[0]!) && countLinks(spans) >= 0.85 * (spans.length - 1);
    if (parts[1] && joinUp && !parts.slice(1).some(isOwn)) return parts.map(({ column }) => column);
  }
  // Ranges with gaps or overlaps in them still rise from where a die starts.
  const main =
    all.find(({ named }) => named) ??
    all.find(({ chained, wide }) => chained && wide) ??
    all.find(({ chained }) => chained) ??
    all.find((each) => rise(each.spans) && canStart(each.spans[0]!) && (!each.column || (each.wide && !isCount(each))));
  if (!main || (!main.named && !main.wide && hasTallies(rows, main, all))) return [];
  return all.filter((other) => accompanies(other, main)).map(({ column }) => column);
}

/** 1, 2, 3 may only number the rows of a table with tallies, or be counts, or the tallies for day beside those for night. */
function hasTallies(rows: readonly Row[], { column, header }: Candidate, all: readonly Candidate[]): unknown {
  const isBroken = ({ spans, wide }: Candidate): boolean => countLinks(spans) < spans.length - 1 && !wide;
  if (meaningOf(header) === "time") return all.some((other) => meaningOf(other.header) === "time" && isBroken(other));
  const meanings = rows.find((row) => row[column] === header)?.map(meaningOf);
  return (column > 0 && meaningOf(header) === "number") || /tallies|rarity/.test(String(meanings));
}
