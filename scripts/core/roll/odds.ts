import { add, atLeastOnce, complement, type Fraction, ZERO } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import { capitalised } from "../text/slug.ts";
import { branchesOf } from "./branches.ts";
import { holdToStepLimit, type PlayedLibrary, othersIn, wordsOf } from "./library.ts";

export interface Odds {
  name: string;
  chance: Fraction;
}

/** An outcome in a GM's words. */
export function outcomeLabel(definition: Played, name: string, library: PlayedLibrary): string {
  const { say } = library;
  const rule = ruleOf(definition);
  if (!rule.isReadByRow && name === "none") return say("No encounter");
  if (!rule.isReadByRow && name === "encounter") return say("An encounter");
  return rule.outcomeLabel?.(name, othersIn(library)) ?? capitalised(say(name));
}

/** The exact chance of each entry or outcome, as printed: before any reroll. */
export function oddsOf(definition: Played, values: Values, library: PlayedLibrary): Odds[] {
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
