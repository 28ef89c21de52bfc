/** Which columns could hold ranges. Their cells decide first, then their headers. */

import { type Cell, columnOf, columnsOf, isNil, type Row, spansOf } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { dieIn, isMeasure, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { canStart, countLinks, coverOf, isChain, isWide, type Span } from "../shape/spans.ts";

interface Candidate {
  column: number;
  header?: Cell;
  spans: Span[];
  /** Its header names a die or a roll. */
  named: boolean;
  /** Most of its ranges start where another ends. */
  chained: boolean;
}

/** "12 ou mais" or "bis 3": one number among a few small words. */
export function numberAmongWords(cell: Cell): number | undefined {
  const [, before, after] =
    /^(\d{1,4})(?: ?\p{L}{1,9}){1,3}$|^(?:\p{L}{1,9} ){1,2}(\d{1,4})$/u.exec(cell.bare.slice(0, 40)) ?? [];
  return (before ?? after) ? Number(before ?? after) : undefined;
}

/** The row at which a column's ranges start, or -1. */
export function firstRollIn(rows: readonly Row[], column: number): number {
  const first = rows.findIndex((row) => row[column]!.span && !isDateAboveTable(row, column));
  const above = rows[first - 1]?.[column];
  const edge = above && !/^\p{Lu}\p{L}{3}/u.test(above.bare) ? numberAmongWords(above) : undefined;
  return edge !== undefined && edge + 1 === rows[first]![column]!.span!.low ? first - 1 : first;
}

/** "Exported: 2024-01-03" is a date that was meant as one. */
function isDateAboveTable(row: Row, column: number): boolean {
  return (
    row[column]!.span?.guess === "date" && /:$|^(?:date|export|creat|updat|generat)/i.test(row[column - 1]?.bare ?? "")
  );
}

/** The nearest text above a column's numbers that is not itself part of an entry, as the count "1d4" may be. */
function headerOver(above: readonly Row[], column: number, spans: readonly Span[]): Cell | undefined {
  const isOwnDie = (cell: Cell): boolean =>
    spans.length > 2 && isChain(spans) && dieNearby(spans, cell.bare) !== undefined;
  const typed = above.filter((row) => !isNil(row[column]!));
  const nearest = typed.at(-1)?.[column];
  if (nearest && isOwnDie(nearest)) return nearest;
  const cells = columnOf(
    typed.filter((row) => !row.slice(0, column).some((cell) => cell.span)),
    column,
  );
  return cells.find((cell) => ["number", "tallies"].includes(meaningOf(cell)!)) ?? cells.at(-1);
}

function candidateAt(rows: readonly Row[], column: number): Candidate[] {
  const first = firstRollIn(rows, column);
  if (first < 0) return [];
  const cells = columnOf(rows.slice(first), column).filter((cell) => !isNil(cell));
  const spans = spansOf(cells);
  const header = headerOver(rows.slice(0, first), column, spans);
  // "Range" may be a bow's.
  const isReach = column > 0 && /^range$/i.test(header?.bare ?? "") && !spans.some(isWide);
  const named =
    namesRoll(header) && (dieIn(header!.bare) !== undefined || (spans.some(canStart) && !isReach) || isChain(spans));
  const hasCounts = cells.some((cell) => /^\d+d\d+(?:[-+]\d+)?$/.test(cell.bare));
  // Under a bare die in the first column, what is not a range is a mistake to report.
  const isSure = named && column === 0 && !withoutDie(header!.bare) && canStart(spans[0]!);
  if (
    (!isSure && spans.length < cells.length * (named ? 0.3 : 0.5)) ||
    (hasCounts && column > 0 && (spans.length < 4 || !isChain(spans)))
  )
    return [];
  const chained = isChain(spans) && (spans.some(canStart) || spans.some(isWide));
  // Whole numbers under 0.75 are more of the same amounts.
  if (!chained && !spans.some(isWide) && /^\d*[.,]\d+$/.test(header?.bare ?? "")) return [];
  const meaning = meaningOf(header);
  const isPercentile = chained && spans.some(isWide) && coverOf(spans)[1] === 100;
  const isOtherNumber =
    meaning === "tallies" ? !spans.some(isWide) && !(chained && spans.length > 9) : isMeasure(header) && !isPercentile;
  return isOtherNumber && !dieIn(header!.bare) && !(named && meaning !== "tallies")
    ? []
    : [{ column, header, spans, named, chained }];
}

/** Ranges with gaps or overlaps in them: they still rise from where a die starts. */
function rises({ column, spans, header }: Candidate): boolean {
  const isRising = spans.every((span, index) => index === 0 || span.low > spans[index - 1]!.low);
  return isRising && canStart(spans[0]!) && (column === 0 || (spans.some(isWide) && meaningOf(header) !== "number"));
}

/** Beside a column that is surely rolled, other numbers are only rolls if they look like its twin. */
function accompanies(other: Candidate, main: Candidate): boolean {
  if (other.named) return true;
  const [words, mainWords] = [other.header?.bare ?? "", main.header?.bare ?? ""];
  if (words && words === mainWords) return true;
  if (["number", "name", "source"].includes(meaningOf(other.header)!)) return false;
  const [low, high] = coverOf(other.spans);
  const [mainLow, mainHigh] = coverOf(main.spans);

  const isAlike = low === mainLow && high === mainHigh;
  const isOnlyDie = main.named && (meaningOf(main.header) === "roll" || !withoutDie(mainWords));
  if (other.spans.some(isWide)) return isAlike || (other.chained && !isOnlyDie);
  return isAlike && other.chained && !(isOnlyDie && words);
}

/** Evenly spaced columns whose ranges join up only when taken together are the parts of one table. */
function partsOfOne(candidates: readonly Candidate[]): number[] {
  const byColumn = new Map(candidates.map((candidate) => [candidate.column, candidate]));
  for (let stride = 2; stride <= 6 && candidates[0]; stride++) {
    const parts: Candidate[] = [];
    for (let column = candidates[0].column; byColumn.has(column); column += stride) parts.push(byColumn.get(column)!);
    if (!parts[1]) continue;
    const spans = parts.flatMap((part) => part.spans).sort((a, b) => (a.low || Infinity) - (b.low || Infinity));
    if (spans.length > 3 && canStart(spans[0]!) && countLinks(spans) >= 0.85 * (spans.length - 1))
      return parts.map(({ column }) => column);
  }
  return [];
}

export function findRollColumns(rows: readonly Row[]): number[] {
  const candidates = columnsOf(rows).flatMap((column) => candidateAt(rows, column));
  const parts = partsOfOne(candidates);
  if (parts.length) return parts;
  const main =
    candidates.find(({ named }) => named) ??
    candidates.find(({ chained, spans }) => chained && spans.some(isWide)) ??
    candidates.find(({ chained }) => chained) ??
    candidates.find(rises);
  if (!main) return [];
  if (!main.named && !main.spans.some(isWide) && hasTallies(rows, main, candidates)) return [];
  return candidates.filter((other) => other === main || accompanies(other, main)).map(({ column }) => column);
}

/** 1, 2, 3 may only number the rows of a table with tallies, or be counts, or the tallies for day beside those for night. */
function hasTallies(rows: readonly Row[], main: Candidate, candidates: readonly Candidate[]): boolean {
  if (main.column > 0 && meaningOf(main.header) === "number") return true;
  if (meaningOf(main.header) === "time")
    return candidates.some(
      ({ header, spans }) =>
        meaningOf(header) === "time" && countLinks(spans) < spans.length - 1 && !spans.some(isWide),
    );
  const header = rows.find((row) => row[main.column] === main.header);
  return header?.some((cell) => ["tallies", "rarity"].includes(meaningOf(cell)!)) ?? false;
}
