import { type Dice, paddingOf } from "../dice/dice.ts";

/** Totals from `low` to `high`. One written as "3 or less" or "19+" is closed at the die's end, and marked `open`. */
export interface Range {
  low: number;
  high: number;
  open?: "below" | "above";
}

/** A range as typed, before the die is known. An open end is missing; zeros are kept, because 00 may be 100. */
export interface WrittenRange {
  low?: string;
  high?: string;
}

const NUMBER = String.raw`([-+]?\d{1,9})`;
const shape = (pattern: string): RegExp => new RegExp(`^${pattern.replaceAll("N", NUMBER)}$`);
const step = (digits: string, by: number): string => String(Number(digits) + by);

const SHAPES: [RegExp, (first: string, second: string) => WrittenRange][] = [
  [shape("N[.)]?"), (only) => ({ low: only, high: only })],
  [shape(String.raw`N ?(?:-|~|\.\.\.?|to|through) ?N`), (low, high) => ({ low, high })],
  [shape(String.raw`N ?(?:\+|(?:or|and) (?:more|higher|above|over|greater|up|better))`), (low) => ({ low })],
  [shape("N ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))"), (high) => ({ high })],
  [shape("(?:≥|>=|at least) ?N"), (low) => ({ low })],
  [shape("(?:≤|<=|up to|at most) ?N"), (high) => ({ high })],
  [shape("> ?N"), (low) => ({ low: step(low, 1) })],
  [shape("< ?N"), (high) => ({ high: step(high, -1) })],
];

/** Reads `7`, `7-11`, `96–00`, `19+`, `3 or less`, `1, 6` or `-2 to 0`. A dash or a blank is no range at all: `[]`. */
export function parseRanges(written: string): WrittenRange[] | undefined {
  const text = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    // A doubled hyphen is a typed dash, unless a negative number comes first, as in -2--1.
    .replace(/^(\d+) ?-- ?(?=\d)/, "$1-")
    .trim();
  if (/^-*$/.test(text)) return [];
  const ranges: WrittenRange[] = [];
  for (const part of text.split(/ ?[,;] ?(?:or |and )?| (?:or|and|&) (?=-?\d)/)) {
    const range = parseRange(part);
    if (!range) return undefined;
    ranges.push(range);
  }
  return ranges;
}

function parseRange(text: string): WrittenRange | undefined {
  for (const [pattern, make] of SHAPES) {
    const match = pattern.exec(text);
    if (match) return make(match[1]!, match[2]!);
  }
  return undefined;
}

export function showResult(total: number, die: Dice): string {
  const digits = paddingOf(die);
  if (total < 0) return `−${-total}`;
  return digits && total === 10 ** digits ? "0".repeat(digits) : String(total).padStart(digits, "0");
}

/** As printed: `01–05`, `19+`, `≤3`, `1, 6`, or a dash for none. */
export function showRanges(ranges: readonly Range[], die: Dice): string {
  const show = ({ low, high, open }: Range): string => {
    if (open) return open === "above" ? `${showResult(low, die)}+` : `≤${showResult(high, die)}`;
    if (low === high) return showResult(low, die);
    return `${showResult(low, die)}${low < 0 ? " to " : "–"}${showResult(high, die)}`;
  };
  return ranges.map(show).join(", ") || "—";
}

/** Finds which row a total lands on; -1 in a gap. A total past either end, as a bonus can give, takes the row at that end. */
export function rowFinder(rows: readonly (readonly Range[])[]): (total: number) => number {
  const sorted = rows
    .flatMap((ranges, row) => ranges.map(({ low, high }) => ({ low, high, row })))
    .sort((a, b) => a.low - b.low);
  return (total) => {
    let [low, high] = [0, sorted.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (sorted[middle]!.low <= total) low = middle;
      else high = middle - 1;
    }
    const found = sorted[low];
    return found && (total <= found.high || low === sorted.length - 1) ? found.row : -1;
  };
}
