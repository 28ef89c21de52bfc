import { type Fraction, fraction, multiply, ONE } from "../dice/fraction.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Stop } from "./checks.ts";
import { flowsIn } from "./flow.ts";
import { addTo, type Expected, knotsOf, visitsIn } from "./graph.ts";
import type { PlayedLibrary } from "./library.ts";

export interface Appearance {
  name: string;
  expected: Fraction;
}

/** The expected appearances per roll of each final entry or group, through every link, with every pool full. */
export function appearancesOf(definition: Played, values: Values, library: PlayedLibrary): Appearance[] {
  if (ruleOf(definition).isWhole) return [{ name: definition.title, expected: ONE }];
  const flowOf = flowsIn(library, false);
  const start: Stop = { definition, values };
  const checks = ruleOf(definition).repeats?.(definition, values, library.say)?.checks ?? 1;
  const arrivals: Expected<Stop> = new Map([[start, fraction(checks)]]);
  const finals: Expected<string> = new Map();
  for (const knot of knotsOf([start], (stop) => flowOf(stop).links.keys()).reverse()) {
    const visits = visitsIn(knot, (stop) => flowOf(stop).links, arrivals);
    if (!visits)
      throw new Refusal(
        `The links of "${knot[0]!.definition.title}" may never end.`,
        "Give the loop a likelier way out.",
        1,
      );
    for (const [stop, times] of visits) {
      for (const [next, weight] of flowOf(stop).links)
        if (!visits.has(next)) addTo(arrivals, next, multiply(times, weight));
      for (const [name, weight] of flowOf(stop).finals) addTo(finals, name, multiply(times, weight));
    }
  }
  return [...finals].map(([name, expected]) => ({ name, expected }));
}
