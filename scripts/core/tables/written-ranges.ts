import { type Dice, diceOf, endsOf } from "../dice/dice.ts";
import { parseDice } from "../dice/notation.ts";
import type { Range, WrittenRange } from "./ranges.ts";
import { USUAL_FACES } from "./tallies.ts";

const isZero = (digits: string | undefined): boolean => digits !== undefined && /^0+$/.test(digits);

function numbersIn(ranges: readonly WrittenRange[]): number[] {
  return ranges.flatMap(({ low, high }) => [low, high].filter((end) => end !== undefined).map(Number));
}

/** Is the column numbered from zero, as in 00–99? Otherwise a zero is the die's top face. */
function startsAtZero(column: readonly WrittenRange[]): boolean {
  return (
    (column.length > 1 && isZero(column[0]!.low)) || column.some(({ low, high }) => isZero(low) && Number(high) > 0)
  );
}

/** The die that columns of written ranges cover. */
export function dieCovering(columns: readonly (readonly WrittenRange[])[]): Dice {
  const ranges = columns.flat();
  const numbers = numbersIn(ranges);
  const low = ranges.some((range) => range.low === undefined) ? 1 : numbers.reduce((a, b) => Math.min(a, b));
  const high = numbers.reduce((a, b) => Math.max(a, b));
  const zero = ranges.find((range) => isZero(range.high))?.high;
  if (zero && low === 0 && !columns.some(startsAtZero))
    return diceOf(1, 10 ** Math.max(zero.length, String(high).length));
  if (low === 0 && /^9+$/.test(String(high))) return diceOf(1, high + 1);
  if (low <= 0) return parseDice(`d${high - low + 1}${low - 1}`) ?? diceOf(1, 1);
  if (ranges.some((range) => range.high === undefined))
    return diceOf(1, USUAL_FACES.find((faces) => faces > high) ?? high);
  if (/^1{2,3}-6{2,3}$/.test(`${low}-${high}`) && numbers.every((number) => /^[1-6]+$/.test(String(number))))
    return parseDice(`d${high}`)!;
  if (low > 1 && low <= 4 && USUAL_FACES.includes(high / low)) return diceOf(low, high / low);
  const isPercentile = high > 90 && high < 100 && ranges.some((range) => range.low?.startsWith("0"));
  return diceOf(1, isPercentile ? 100 : high);
}

/** The faces of a die that shows a zero (d10, d%), if these ranges could be using that zero. */
function facesShowingZero(die: Dice, column: readonly WrittenRange[]): number | undefined {
  const faces = Number(/^d(10+)$/.exec(die.notation)?.[1]);
  return faces && numbersIn(column).every((number) => number >= 0 && number !== faces) ? faces : undefined;
}

/** The die, marked if the table is numbered from zero. */
export function numberedAs(die: Dice, columns: readonly (readonly WrittenRange[])[]): Dice {
  return columns.some((column) => facesShowingZero(die, column) && startsAtZero(column))
    ? { ...die, fromZero: true }
    : die;
}

/** Turns one column's written ranges into numbers: 00 becomes 100, and open ends close where the die or the table does. */
export function closeRanges(rows: readonly (readonly WrittenRange[])[], die: Dice): Range[][] {
  const column = rows.flat();
  const top = die.fromZero ? undefined : facesShowingZero(die, column);
  const numbers = [...numbersIn(column).filter((number) => number || !top), ...endsOf(die)];
  const [least, most] = [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
  const value = (digits: string): number => (top && isZero(digits) ? top : Number(digits) + 0);
  const close = ({ low, high }: WrittenRange): Range => {
    if (low === undefined) return { low: Math.min(least, Number(high)), high: Number(high), open: "below" };
    return high === undefined ? { low: value(low), high: most, open: "above" } : { low: value(low), high: value(high) };
  };
  return rows.map((ranges) => ranges.map(close));
}
