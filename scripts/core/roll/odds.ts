import { add, atLeastOnce, complement, type Fraction, multiply, ONE, ZERO } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import { capitalised } from "../text/slug.ts";
import { branchesOf } from "./branches.ts";
import { checksOf, stopOf } from "./checks.ts";
import { addTo } from "./graph.ts";
import { type PlayedLibrary, othersIn, wordsOf } from "./library.ts";

export interface Odds {
  name: string;
  chance: Fraction;
}

/** An outcome in a GM's words. Those of a journey's one leg are its check's, which `values` tell. */
export function outcomeLabel(definition: Played, name: string, library: PlayedLibrary, values?: Values): string {
  const { say } = library;
  const journey = values && ruleOf(definition).journey?.(definition, values, othersIn(library));
  const only = journey && !journey.isRoute && journey.legs[0] && stopOf(journey.legs[0], library);
  const rule = ruleOf(only ? only.definition : definition);
  if (!rule.isReadByRow && name === "none") return say("No encounter");
  if (!rule.isReadByRow && name === "encounter") return say("An encounter");
  return rule.outcomeLabel?.(name, othersIn(library)) ?? capitalised(say(name));
}

/** The exact chance of each entry or outcome, as printed: before any reroll. */
export function oddsOf(definition: Played, values: Values, library: PlayedLibrary): Odds[] {
  const rule = ruleOf(definition);
  const journey = rule.journey?.(definition, values, othersIn(library));
  const only = journey && !journey.isRoute && journey.legs[0] && stopOf(journey.legs[0], library);
  if (only) return oddsOf(only.definition, only.values, library);
  if (journey?.isRoute === false) return [{ name: "none", chance: ONE }];
  if (journey ?? rule.repeats?.(definition, values, library.say)) return oddsOfAny(definition, values, library);
  const chances = new Map<string, Fraction>();
  for (const { outcome, chance } of branchesOf(definition, values, library)) addTo(chances, outcome, chance);
  const outcomes = rule.outcomes(definition, values, (text) => wordsOf(library, text));
  return outcomes.map(({ key, name }) => ({ name, chance: chances.get(key) ?? ZERO }));
}

/** Several checks are quiet only if each one is. */
function oddsOfAny(definition: Played, values: Values, library: PlayedLibrary): Odds[] {
  const quiet = checksOf(definition, values, library).map(({ definition, values, times }) => {
    const hits = branchesOf(definition, values, library).filter(({ next }) => next.length);
    return complement(atLeastOnce(hits.map(({ chance }) => chance).reduce(add, ZERO), times));
  });
  const none = quiet.length === 1 ? quiet[0]! : quiet.reduce(multiply, ONE);
  return [
    { name: "none", chance: none },
    { name: "encounter", chance: complement(none) },
  ];
}
