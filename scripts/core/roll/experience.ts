import { ratingOf } from "../bestiary/stat-block.ts";
import { type Fraction, fraction } from "../dice/fraction.ts";
import type { Counted } from "../tables/table.ts";
import type { Measure } from "./forecast.ts";
import type { PlayedLibrary } from "./library.ts";

export const [NO_CREATURE, UNRATED] = [-1, Infinity];

/** The ways to each total of XP, out of `all`. */
export interface Experience {
  ways: Map<number, bigint>;
  all: bigint;
  isEstimate?: boolean;
}

const exactly = (xp: number): Experience => ({ ways: new Map([[xp, 1n]]), all: 1n });

function addWays(ways: Experience["ways"], xp: number, count: bigint): void {
  ways.set(xp, (ways.get(xp) ?? 0n) + count);
}

/** The spread of a roll's XP. Every total from `beyond` up is kept as that, which bounds the work. */
export function experience(
  beyond: number,
  { statBlocks }: PlayedLibrary,
  spend: (work: number, size: bigint) => void,
): Measure<Experience> {
  const nothing = exactly(NO_CREATURE);
  const xpOf = (counted: Counted): number => ratingOf(counted, statBlocks).xp ?? UNRATED;
  const capped = (xp: number): number => (xp === UNRATED ? xp : Math.min(xp, beyond));

  function mix(shares: readonly (readonly [Fraction, Experience])[]): Experience {
    let all = 1n;
    for (const [share, value] of shares) {
      spend(2 + value.ways.size / 4, value.all);
      all *= fraction(all, share.bottom * value.all).bottom;
    }
    const ways: Experience["ways"] = new Map();
    for (const [share, value] of shares) {
      const weight = (share.top * all) / (share.bottom * value.all);
      for (const [xp, count] of value.ways) addWays(ways, xp, count * weight);
    }
    return { ways, all, isEstimate: shares.some(([, value]) => value.isEstimate) };
  }

  function sum(first: Experience, second: Experience): Experience {
    const all = first.all * second.all;
    spend((first.ways.size * second.ways.size) / 5, all);
    const ways: Experience["ways"] = new Map();
    for (const [a, count] of first.ways)
      for (const [b, other] of second.ways)
        addWays(ways, a === NO_CREATURE ? b : b === NO_CREATURE ? a : capped(a + b), count * other);
    return { ways, all, isEstimate: first.isEstimate || second.isEstimate };
  }

  function times(value: Experience, count: number): Experience {
    const ways: Experience["ways"] = new Map();
    for (const [xp, each] of value.ways) addWays(ways, xp === NO_CREATURE ? xp : capped(xp * count), each);
    return { ...value, ways };
  }

  const scale: Measure<Experience>["scale"] = (value, counts) =>
    mix(counts.map(([count, chance]) => [chance, times(value, count)]));

  return {
    ...{ nothing, mix, sum, scale },
    repeat(value, counts) {
      let [total, done] = [nothing, 0];
      return mix(
        counts.map(([count, chance]) => {
          for (; done < count; done++) total = sum(total, value);
          return [chance, total];
        }),
      );
    },
    creatures: (counted, counts) => scale(exactly(xpOf(counted)), counts),
    enough: (counted) => Math.max(1, counted && xpOf(counted) ? Math.ceil(beyond / xpOf(counted)) : 1),
    likeness: (counted) => [counted.count, counted.measure, counted.creature, counted.match, counted.cr],
  };
}
