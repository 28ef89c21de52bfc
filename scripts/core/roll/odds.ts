import { add, atLeastOnce, complement, type Fraction, ZERO } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import { branchesOf } from "./branches.ts";
import { holdToStepLimit, type Library, wordsOf } from "./library.ts";

export interface Odds {
  name: string;
  chance: Fraction;
}

/** The exact chance of each entry or outcome, as printed: before any reroll. */
export function oddsOf(definition: Definition, values: Values, library: Library): Odds[] {
  const rule = ruleOf(definition);
  const repeats = rule.repeats?.(definition, values, library.say);
  const chances = new Map<string, Fraction>();
  for (const { outcome, next, chance } of branchesOf(definition, values, library)) {
    const key = repeats ? String(next.length > 0) : outcome;
    chances.set(key, add(chances.get(key) ?? ZERO, chance));
  }
  if (!repeats) {
    const outcomes = rule.outcomes(definition, values, (text) => wordsOf(library, text));
    return outcomes.map(({ key, name }) => ({ name, chance: chances.get(key) ?? ZERO }));
  }
  holdToStepLimit(repeats.checks);
  const encounter = atLeastOnce(chances.get("true") ?? ZERO, repeats.checks);
  return [
    { name: "none", chance: complement(encounter) },
    { name: "encounter", chance: encounter },
  ];
}
