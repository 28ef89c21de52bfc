import { endsOf } from "../dice/dice.ts";
import { chanceOf } from "../dice/distribution.ts";
import { add, divide, type Fraction, fraction, multiply, ONE, ZERO } from "../dice/fraction.ts";
import { LIMITS } from "../problems/limits.ts";
import { ruleOf } from "../procedures/kinds.ts";
import type { Next } from "../procedures/rule.ts";
import type { PlayedEncounter } from "../tables/table.ts";
import { isLink, type Link, soleLink } from "../text/pieces.ts";
import { type Branch, branchesOf } from "./branches.ts";
import type { Stop } from "./checks.ts";
import { addTo, type Expected } from "./graph.ts";
import { type PlayedLibrary, linkedValues, titleOf, wordsOf } from "./library.ts";

/** What one roll at a stop gives, on average: final entries by name, and further rolls. */
export interface Flow {
  finals: Expected<string>;
  links: Expected<Stop>;
}

/** Works out each stop's flow once. With `opensGroups`, a group's members are followed; else a group is final. */
export function flowsIn(library: PlayedLibrary, opensGroups: boolean): (stop: Stop) => Flow {
  const stops = new Map<string, Stop>();
  const flows = new Map<Stop, Flow>();

  function follow(flow: Flow, link: Link, column: string | undefined, weight: Fraction): void {
    const definition = library.definitions.get(link.link);
    const values =
      definition && (opensGroups || !ruleOf(definition).isWhole) && linkedValues(definition, column, library);
    if (!values) return addTo(flow.finals, titleOf(library, link), weight);
    const key = `${link.link} ${column ?? ""}`;
    if (!stops.has(key)) stops.set(key, { definition, values });
    addTo(flow.links, stops.get(key)!, weight);
  }

  function meet(flow: Flow, encounter: PlayedEncounter, column: string | undefined, weight: Fraction): void {
    const subject = encounter.subject ?? encounter.text;
    const links = [subject, ...(encounter.extra ?? [])].flat().filter(isLink);
    if (!subject.some(isLink) || (encounter.count && !soleLink(subject)))
      addTo(flow.finals, wordsOf(library, encounter.text), weight);
    const followed = links.length ? multiply(weight, chanceOfAny(encounter)) : ZERO;
    if (followed.top) for (const link of links) follow(flow, link, column, followed);
  }

  function take(flow: Flow, next: Next, outcome: string, column: string | undefined, weight: Fraction): void {
    if ("result" in next) addTo(flow.finals, outcome, weight);
    else if ("entry" in next) meet(flow, next.entry, next.with.column, weight);
    else if ("roll" in next) follow(flow, next.roll, next.with?.column ?? column, weight);
    else meet(flow, next.member, column, multiply(weight, individualsRolled(next.member)));
  }

  return (stop) => {
    let flow = flows.get(stop);
    if (flow) return flow;
    flows.set(stop, (flow = { finals: new Map(), links: new Map() }));
    for (const { next, outcome, chance } of withoutAgain(branchesOf(stop.definition, stop.values, library))) {
      for (const each of next) take(flow, each, outcome, stop.values.column, chance);
    }
    return flow;
  };
}

/** The chance that an encounter's count is not "none". */
function chanceOfAny({ count }: PlayedEncounter): Fraction {
  const [low, high] = count ? endsOf(count) : [1, 1];
  if (low >= 1 || high - low >= LIMITS.results) return ONE;
  return high < 1 ? ZERO : chanceOf(count!, [{ low: 1, high }]);
}

/** A member that is only a link is rolled once for each individual. */
function individualsRolled({ count, subject, text }: PlayedEncounter): Fraction {
  if (!count || !soleLink(subject ?? text)) return ONE;
  const [low, high] = endsOf(count);
  return fraction(Math.max(low, 1) + Math.max(high, 1), 2);
}

/** Shares the rolls that `again` entries call for among the other entries, in proportion. */
function withoutAgain(branches: readonly Branch[]): readonly Branch[] {
  const againOf = ({ next: [first] }: Branch): number => (first && "entry" in first && first.entry.again) || 0;
  const others = branches.filter((branch) => !againOf(branch));
  if (others.length === branches.length || !others.length) return others;
  const rolls = branches.map((branch) => multiply(branch.chance, fraction(againOf(branch) || 1))).reduce(add);
  const scale = divide(rolls, others.map(({ chance }) => chance).reduce(add));
  return others.map((branch) => ({ ...branch, chance: multiply(branch.chance, scale) }));
}
