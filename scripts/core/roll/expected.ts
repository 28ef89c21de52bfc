import { type Fraction, fraction, multiply, ONE, ZERO } from "../dice/fraction.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Definition, encountersOf, type Played, ruleOf } from "../procedures/kinds.ts";
import { Inexact } from "./chances.ts";
import { checksOf } from "./checks.ts";
import { averages, flowsIn } from "./flow.ts";
import { Forecast, type Reached } from "./forecast.ts";
import { addTo, type Expected, knotsOf, visitsIn } from "./graph.ts";
import { type PlayedLibrary, reachableFrom } from "./library.ts";

export interface Appearance {
  name: string;
  expected: Fraction;
  /** There were too many ways to follow what one part of the roll takes from a pool or a deck, or rules out by `distinct`. */
  ignoresPools?: true;
}

/** The expected appearances per roll of each final entry or group, through every link, from full pools and decks. */
export function appearancesOf(definition: Played, values: Values, library: PlayedLibrary): Appearance[] {
  const whole = ruleOf(definition).isWhole ? [{ name: definition.title, expected: ONE }] : [];
  if (
    whole.length &&
    !encountersOf(definition as Definition).some((member) => "chance" in member && member.chance !== undefined)
  )
    return whole;
  const rough = [...independently(definition, values, library)].map(([name, expected]) => ({ name, expected }));
  const forecast = new Forecast(library, (spend) => ({ ...averages(spend), namesGroups: true }));
  const hasDistinct = (each: Played): boolean => encountersOf(each as Definition).some(({ distinct }) => distinct);
  if (!forecast.draws(definition) && !reachableFrom(definition, library).some(hasDistinct)) return [...whole, ...rough];
  try {
    const exact = forecast.ofRoll(definition, values);
    return [...whole, ...rough.map(({ name }) => ({ name, expected: exact.get(name) ?? ZERO }))];
  } catch (reason) {
    if (!(reason instanceof Inexact)) throw reason;
    return [...whole, ...rough.map((each): Appearance => ({ ...each, ignoresPools: true }))];
  }
}

/** The averages if no roll changed the next. Any loop that ends is solved exactly. */
function independently(definition: Played, values: Values, library: PlayedLibrary): Expected<string> {
  const flowOf = flowsIn(library, false);
  const arrivals: Expected<Reached> = new Map(
    checksOf(definition, values, library).map((check) => [check, fraction(check.times)]),
  );
  const finals: Expected<string> = new Map();
  for (const knot of knotsOf([...arrivals.keys()], (stop) => flowOf(stop).links.keys()).reverse()) {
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
  return finals;
}
