import { Refusal, unlessRefused } from "../problems/refusal.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Leg } from "../procedures/rule.ts";
import { type Branch, branchesOf } from "./branches.ts";
import { holdToStepLimit, type PlayedLibrary, othersIn, valuesFor } from "./library.ts";

/** A definition as it is rolled with some inputs: one node in the graph of links. */
export interface Stop {
  definition: Played;
  values: Values;
}

/** Where a leg leads; nowhere, if it has no check or this edition lacks it. */
export function stopOf({ check, given }: Leg, library: PlayedLibrary): Stop | undefined {
  const definition = check && library.definitions.get(check.link);
  if (!definition) return undefined;
  const { journey, isUnrolled } = ruleOf(definition);
  if (journey ?? isUnrolled)
    throw new Refusal(`"${definition.title}" can't be a check.`, "Name a table or a procedure.", 1);
  return { definition, values: valuesFor(definition, given, library) };
}

/** Every way that a leg's check can go; none if it can't be rolled. */
export function branchesOfLeg(leg: Leg, library: PlayedLibrary): Branch[] {
  const stop = unlessRefused(() => stopOf(leg, library));
  return (stop && unlessRefused(() => branchesOf(stop.definition, stop.values, library))) ?? [];
}

/** The single checks that one roll is made of, in order, with how often each is made: through repeats, and a journey's legs. */
export function checksOf(definition: Played, values: Values, library: PlayedLibrary): (Stop & { times: number })[] {
  const legs = ruleOf(definition).journey?.(definition, values, othersIn(library)).legs;
  const runs: { stop: Stop | undefined; times: number }[] = legs ? [] : [{ stop: { definition, values }, times: 1 }];
  const stops = new Map<string, Stop | undefined>();
  for (const leg of legs ?? []) {
    const key = JSON.stringify([leg.check, leg.given]);
    const stop = (stops.has(key) ? stops : stops.set(key, stopOf(leg, library))).get(key);
    if (stop && runs.at(-1)?.stop === stop) runs.at(-1)!.times++;
    else runs.push({ stop, times: 1 });
  }
  const checks = runs.flatMap(({ stop, times }) => {
    if (!stop) return [];
    const repeats = ruleOf(stop.definition).repeats?.(stop.definition, stop.values, library.say);
    return { ...stop, times: times * (repeats?.checks ?? 1) };
  });
  holdToStepLimit(checks.reduce((sum, { times }) => sum + times, 0));
  return checks;
}
