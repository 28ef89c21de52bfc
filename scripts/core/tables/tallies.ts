import { type Dice, diceOf } from "../dice/dice.ts";
import { resultsOf } from "../dice/distribution.ts";
import type { Range } from "./ranges.ts";

export type Fit = "reroll" | "scale";

export const USUAL_FACES: readonly number[] = [4, 6, 8, 10, 12, 20, 100];

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The die for columns of tallies that name none, and how to fit them to it. */
export function dieForTallies(columns: readonly (readonly number[])[]): { die: Dice; fit?: Fit } {
  const totals = columns.map(sum).filter((total) => total > 0);
  const filled = USUAL_FACES.find((faces) => totals.every((total) => faces % total === 0));
  if (filled) return { die: diceOf(1, filled) };
  const largest = columns.some((tallies) => tallies.filter(Boolean).length > 1000) ? 10_000 : 1000;
  const near = [...USUAL_FACES, largest].find((faces) => totals.every((total) => faces % total <= faces / 4));
  return near ? { die: diceOf(1, near), fit: "reroll" } : { die: diceOf(1, largest), fit: "scale" };
}

/** How many of the die's faces each entry gets; nothing if the tallies don't fit this way. */
export function facesFor(tallies: readonly number[], faces: number, fit?: Fit): number[] | undefined {
  const total = sum(tallies);
  if (faces % total === 0 || (fit === "reroll" && total < faces))
    return tallies.map((tally) => tally * Math.floor(faces / total));
  return fit === "scale" && tallies.filter(Boolean).length <= faces
    ? largestRemainders(tallies, faces, total)
    : undefined;
}

function largestRemainders(tallies: readonly number[], faces: number, total: number): number[] {
  const shares = tallies.map((tally) => tally && Math.max(1, Math.floor((tally * faces) / total)));
  const owed = (index: number): number => tallies[index]! * faces - shares[index]! * total;
  let neediest = [...tallies.keys()].filter((index) => tallies[index]).sort((a, b) => owed(b) - owed(a) || a - b);
  let spare = faces - sum(shares);
  for (const index of neediest.slice(0, Math.max(0, spare))) shares[index]!++;
  // Giving every entry a face may have overspent: take back from those who are owed least.
  while (spare < 0) {
    neediest = neediest.filter((index) => shares[index]! > 1);
    for (const index of neediest.slice(spare)) {
      shares[index]!--;
      spare++;
    }
  }
  return shares;
}

/** Deals the die's results out in order, so many to each entry. */
export function rangesFor(shares: readonly number[], die: Dice): Range[][] {
  const results = resultsOf(die);
  let dealt = 0;
  return shares.map((share) => (share ? [{ low: results[dealt]!, high: results[(dealt += share) - 1]! }] : []));
}
