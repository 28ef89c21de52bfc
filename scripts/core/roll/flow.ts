import { add, fraction, multiply, ONE, ZERO } from "../dice/fraction.ts";
import { Forecast, type Measure, type Reached } from "./forecast.ts";
import { addTo, type Expected } from "./graph.ts";
import type { PlayedLibrary } from "./library.ts";

/** What one roll at a stop gives, on average: final entries by name, and further rolls. */
export interface Flow {
  finals: Expected<string>;
  links: Expected<Reached>;
}

type Averages = Expected<string | Reached>;

/** How many times each thing comes up, on average. */
export function averages(spend: (work: number, size: bigint) => void): Measure<Averages> {
  const mix: Measure<Averages>["mix"] = (shares) => {
    const mixed: Averages = new Map();
    for (const [share, value] of shares) {
      spend(value.size * 4, share.bottom);
      for (const [key, times] of value) addTo(mixed, key, multiply(share, times));
    }
    return mixed;
  };
  return {
    nothing: new Map(),
    mix,
    sum: (first, second) => mix([first, second].map((value) => [ONE, value])),
    repeat: (value, counts) =>
      mix([[counts.reduce((mean, [count, chance]) => add(mean, multiply(chance, fraction(count))), ZERO), value]]),
    scale: (value) => value,
    final: (name) => new Map([[name, ONE]]),
    followsTreasure: true,
    enough: () => 1,
    likeness: () => 0,
  };
}

/** Works out each stop's flow once, as if no roll changed the next. Without `opensGroups`, a group is final. */
export function flowsIn(library: PlayedLibrary, opensGroups: boolean): (stop: Reached) => Flow {
  const forecast = new Forecast<Averages>(library, (spend) => ({
    ...averages(spend),
    namesGroups: !opensGroups,
    link: (stop) => new Map([[stop, ONE]]),
  }));
  const flows = new Map<Reached, Flow>();
  return (stop) => {
    if (flows.has(stop)) return flows.get(stop)!;
    const flow: Flow = { finals: new Map(), links: new Map() };
    for (const [key, times] of forecast.chances.valueOf(forecast.check(stop)))
      if (typeof key === "string") flow.finals.set(key, times);
      else if (times.top) flow.links.set(key, times);
    return flows.set(stop, flow).get(stop)!;
  };
}
