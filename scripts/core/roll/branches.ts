import { type Dice, eachDie } from "../dice/dice.ts";
import { distributionOf } from "../dice/distribution.ts";
import { type Fraction, fraction, multiply, ONE } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Roller, Ruling } from "../procedures/rule.ts";
import { type PlayedLibrary, titleOf, wordsOf } from "./library.ts";

export interface Branch extends Ruling {
  chance: Fraction;
}

/** A roll that the rule makes: its distinct choices with their chances, and which of them is being tried. */
interface Fork {
  choices: [choice: unknown, chance: Fraction][];
  taken: number;
}

function forkOf(rolls: Iterable<[choice: unknown, ways: bigint]>): Fork {
  const ways = new Map<unknown, bigint>();
  let all = 0n;
  for (const [choice, count] of rolls) {
    ways.set(choice, (ways.get(choice) ?? 0n) + count);
    all += count;
  }
  return { choices: [...ways].map(([choice, count]) => [choice, fraction(count, all)]), taken: 0 };
}

function everyThrow(dice: Dice): number[][] {
  const facesOf = (size: number): number[] => Array.from({ length: size }, (_, index) => index + 1);
  return eachDie(dice).reduce<number[][]>(
    (throws, size) => throws.flatMap((faces) => facesOf(size).map((face) => [...faces, face])),
    [[]],
  );
}

/** Every way that one check can go, with its exact chance: the rule is run once for each. */
export function branchesOf(definition: Played, values: Values, library: PlayedLibrary): Branch[] {
  const forks: Fork[] = [];
  let depth = 0;
  const take = <T>(rolls: () => Iterable<[T, bigint]>): T => {
    const fork = (forks[depth++] ??= forkOf(rolls()));
    return fork.choices[fork.taken]![0] as T;
  };
  const roller: Roller = {
    byTotal: (die, read) =>
      take(() => {
        const { results, waysBelow } = distributionOf(die);
        return results.map((total, rank) => [read(total), waysBelow[rank + 1]! - waysBelow[rank]!]);
      }),
    byFaces: (dice, read) => take(() => everyThrow(dice).map((faces) => [read(faces), 1n])),
    detail: () => 1,
    say: library.say,
    titleOf: (link) => titleOf(library, link),
    wordsOf: (text) => wordsOf(library, text),
  };
  const branches: Branch[] = [];
  do {
    depth = 0;
    const ruling = ruleOf(definition).decide(definition, values, roller);
    const [first = ONE, ...later] = forks.map(({ choices, taken }) => choices[taken]![1]);
    branches.push({ chance: later.reduce(multiply, first), ...ruling });
    while (forks.length && ++forks.at(-1)!.taken === forks.at(-1)!.choices.length) forks.pop();
  } while (forks.length);
  return branches;
}
