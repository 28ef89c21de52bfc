import { type Dice, eachDie, endsOf } from "./dice.ts";
import { type Fraction, fraction } from "./fraction.ts";

/** Every total that dice can show, rising, and the number of ways to roll less than each. */
export interface Distribution {
  results: number[];
  /** One longer than `results`; the last is the number of all rolls. */
  waysBelow: bigint[];
}

const known = new Map<string, Distribution>();
const spans = new WeakMap<Dice, number[]>();

export function distributionOf(dice: Dice): Distribution {
  // A die of 66 faces is spelt like the two dice of a d66.
  const key = `${dice.notation} in ${dice.terms.length}${dice.fromZero ? " from 0" : ""}`;
  let distribution = known.get(key);
  if (!distribution) known.set(key, (distribution = calculate(dice)));
  return distribution;
}

function calculate(dice: Dice): Distribution {
  let ways = [1n];
  for (const { count, faces, times, keep } of dice.terms) {
    if (keep) {
      // The lowest are the highest seen in a mirror, and so are dice that are subtracted.
      const highest = waysOfHighest(count, faces, Math.abs(keep));
      ways = withWays(ways, keep * times < 0 ? highest.reverse() : highest, Math.abs(times));
    } else for (let i = 0; i < count; i++) ways = withDie(ways, faces, Math.abs(times));
  }
  const [low] = endsOf(dice);
  const distribution: Distribution = { results: [], waysBelow: [0n] };
  ways.forEach((count, offset) => {
    if (!count) return;
    distribution.results.push(low + offset);
    distribution.waysBelow.push(distribution.waysBelow.at(-1)! + count);
  });
  return distribution;
}

/** Adds a die whose faces are `stride` apart, as a sliding sum. */
function withDie(ways: readonly bigint[], faces: number, stride: number): bigint[] {
  const next: bigint[] = [];
  const reach = faces * stride;
  for (let i = 0; i < ways.length + reach - stride; i++) {
    const kept = i >= stride ? next[i - stride]! : 0n;
    next.push(kept + (i < ways.length ? ways[i]! : 0n) - (i >= reach ? ways[i - reach]! : 0n));
  }
  return next;
}

function withWays(ways: readonly bigint[], others: readonly bigint[], stride: number): bigint[] {
  const next = Array<bigint>(ways.length + (others.length - 1) * stride).fill(0n);
  ways.forEach((count, i) => count && others.forEach((other, j) => (next[i + j * stride]! += count * other)));
  return next;
}

/** The ways to each sum of the highest dice, from the least: by the lowest face kept, and how many dice beat it. */
function waysOfHighest(count: number, faces: number, keep: number): bigint[] {
  const ways = Array<bigint>(keep * (faces - 1) + 1).fill(0n);
  const choose = [[1n]];
  for (let n = 0; n < count; n++) choose.push([...choose[n]!, 0n].map((each, k) => each + (choose[n]![k - 1] ?? 0n)));
  for (let lowest = 1; lowest <= faces; lowest++) {
    let excess = [1n];
    for (let above = 0; above < (lowest < faces ? keep : 1); above++) {
      if (above) excess = withDie(excess, faces - lowest, 1);
      let others = 0n;
      for (let below = 0; below <= count - keep; below++)
        others += choose[count - above]![below]! * BigInt(lowest - 1) ** BigInt(below);
      const arrangements = choose[count]![above]! * others;
      excess.forEach((each, offset) => (ways[keep * (lowest - 1) + above + offset]! += each * arrangements));
    }
  }
  return ways;
}

/** Every total that dice can show, rising. A plain sum shows all between its ends, so its ways needn't be counted. */
export function resultsOf(dice: Dice): readonly number[] {
  if (dice.terms.some(({ times }) => Math.abs(times) > 1)) return distributionOf(dice).results;
  const [low, high] = endsOf(dice);
  if (!spans.has(dice))
    spans.set(
      dice,
      Array.from({ length: high - low + 1 }, (_, offset) => low + offset),
    );
  return spans.get(dice)!;
}

/** How many results are below this total. */
export function rankOf(results: readonly number[], total: number): number {
  let [low, high] = [0, results.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (results[middle]! < total) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The chance that the total lands in one of these spans, which must not overlap. */
export function chanceOf(dice: Dice, spans: readonly { low: number; high: number }[]): Fraction {
  const distribution = distributionOf(dice);
  const below = (total: number): bigint => distribution.waysBelow[rankOf(distribution.results, total)]!;
  const ways = spans.reduce((sum, { low, high }) => sum + below(high + 1) - below(low), 0n);
  return fraction(ways, distribution.waysBelow.at(-1)!);
}

/** Is every result as likely as any other? */
export function isFlat(dice: Dice): boolean {
  return resultsOf(dice).length === eachDie(dice).reduce((throws, faces) => throws * faces, 1);
}
