import { commonDivisor } from "../../dice/fraction.ts";
import { quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { type Block, type Cell, columnOf, columnsOf, isNil } from "./grid.ts";
import { meaningOf } from "./headers.ts";

const TALLY_WORD = /\b(?:tall(?:y|ies)|weight|chance|frequency)\b|%/i;

/** "Weight", or "Night weight". */
export function isTallyHeader(header: Cell | undefined): boolean {
  if (!header) return false;
  if (meaningOf(header) === "tallies" || /^(?:tallies\b.*|.*\btallies\)?)$/i.test(header.bare.slice(0, 60)))
    return true;
  return TALLY_WORD.test(header.bare) && meaningOf({ ...header, bare: tallyColumnName(header) }) === "time";
}

/** "Tallies (night)" is the column "night". */
export function tallyColumnName(header: Cell): string {
  return (
    header.bare
      .replace(TALLY_WORD, "")
      .replace(/[():_]/g, " ")
      .trim() || header.bare
  );
}

/** 3, 12.5%, 0,25, 1/6, "1 in 6" or tally marks, as a fraction. A dash is 0. */
function amountOf(cell: Cell): [top: number, bottom: number] | undefined {
  if (isNil(cell)) return [0, 1];
  const typed = cell.bare.normalize("NFKC");
  // 1,000 and 1.000 are a thousand: odds with three decimals start with a zero or end with a percent sign.
  const isGrouped = /^[1-9]\d{0,2}(?:[,.' ]\d{3})+$/.test(typed);
  const text = isGrouped
    ? typed.replace(/\D/g, "")
    : /^[\d.]+e[-+]?\d\d?$/i.test(typed)
      ? String(Number(typed))
      : typed;
  const [, top, bottom] = /^(\d{1,4})(?: ?[/⁄] ?|[- ]in[- ])([1-9]\d{0,3})$/.exec(text) ?? [];
  if (top) return [Number(top), Number(bottom)];
  const [, whole, decimals = ""] = /^(\d{0,9})(?:[.,](\d+))? ?%?$/.exec(text) ?? [];
  if (!whole && !decimals) return /^[|Ix]{1,20}$/.test(text) ? [text.length, 1] : undefined;
  const kept = decimals.slice(0, 4).replace(/0+$/, "");
  return [Number(whole + kept), 10 ** kept.length];
}

function holdsAmounts(cells: readonly Cell[], share: number): boolean {
  const typed = cells.filter((cell) => !isNil(cell));
  return typed.length > 0 && typed.filter(amountOf).length >= share * typed.length;
}

function totalOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => {
    const [top, bottom] = amountOf(cell) ?? [0, 1];
    return sum + top / bottom;
  }, 0);
}

export function arePercentages(cells: readonly Cell[]): boolean {
  return cells.every((cell) => isNil(cell) || cell.bare.endsWith("%")) && Math.abs(totalOf(cells) - 100) <= 1;
}

/** Each is more than the one before, and the last is the whole: 1 or 100. */
function areRunningTotals(cells: readonly Cell[]): boolean {
  const values = cells.map((cell) => totalOf([cell]));
  const isRising = values.every((value, index) => index === 0 || value > values[index - 1]!);
  return values.length > 2 && isRising && [1, 100].includes(values.at(-1)!);
}

/** Which columns give the odds of a table that has no ranges. */
export function findTallyColumns({ header, body }: Block): number[] {
  const columns = columnsOf(body);
  if (columns.length < 2) return [];
  const where = (test: (head: Cell | undefined, cells: Cell[]) => boolean): number[] =>
    columns.filter((column) => test(header?.[column], columnOf(body, column)));
  const named = where((head, cells) => meaningOf(head) === "tallies" && holdsAmounts(cells, 0.5));
  const byTime = where(
    (head, cells) => (meaningOf(head) === "time" || isTallyHeader(head)) && holdsAmounts(cells, 0.5),
  );
  const several = byTime.filter((column) => !named.includes(column));
  if (several.length > 1) return several;
  if (named.length > 1 && named.every((column) => /\(\p{L}/u.test(header![column]!.bare))) return named;
  if (byTime.length) return (named.length ? named : byTime).slice(0, 1);
  const shares = where((head, cells) => !meaningOf(head) && arePercentages(cells));
  return shares.length || header ? shares : where((_, cells) => holdsAmounts(cells, 1)).slice(0, 1);
}

/** Whole numbers in the same proportions. What is not a number is left as typed, for the compiler to name. */
export function readTallies(header: Cell | undefined, cells: readonly Cell[], problems: Problem[]): string[] {
  const amounts = cells.map(amountOf);
  let scale = 1;
  for (const [top, bottom] of amounts.filter((amount) => amount !== undefined)) {
    const needed = bottom / commonDivisor(top, bottom);
    scale = Math.min(1e6, (scale * needed) / commonDivisor(scale, needed));
  }
  const total = totalOf(cells);
  const tallies = amounts.map((amount) => amount && Math.round((amount[0] * scale) / amount[1]));
  const isRunning = areRunningTotals(cells);
  const doubt = (reading: string, fix: string): void => {
    const fact = `These odds rise to ${cells.at(-1)!.bare} as running totals do, ${reading}.`;
    problems.push(warning(cells[0]!.place, "ambiguous", fact, fix));
  };
  // A weight can be anything, but a chance of 100% leaves nothing for the other entries.
  if (isRunning && tallies.every(Boolean) && /chance|prob|percent|%/i.test(`${header?.bare} ${cells[0]!.bare}`)) {
    doubt("so each entry has what it adds to the one above", 'If they are not, head plain numbers "Tallies".');
    return tallies.map((tally, row) => String(tally! - (tallies[row - 1] ?? 0)));
  }
  if (cells.some((cell) => cell.bare.endsWith("%")) && Math.abs(total - 100) > 1) {
    const fact = `The percentages${header ? ` under ${quoted(header.bare)}` : ""} total ${Number(total.toFixed(2))}%, so they were read as shares of that.`;
    problems.push(
      warning(
        (header ?? cells[0]!).place,
        "percentages",
        fact,
        "Make them total 100%, with an entry for nothing if need be.",
      ),
    );
  }
  if (isRunning)
    doubt(
      "but each was read as its own entry's share",
      "If they are running totals, write ranges instead, such as 1-20 and 21-35.",
    );
  return tallies.map((tally, row) => String(tally ?? cells[row]!.bare));
}
