// A sheet with columns such as AC, HP or HD is a bestiary, unless it is rolled.
import { xpOfChallenge } from "../tables/challenge.ts";
import { parseHitDice, parseHitPoints, parseXp } from "../bestiary/hit-points.ts";
import type { Problem } from "../problems/problem.ts";
import { isBestiary } from "../procedures/bestiary/rule.ts";
import type { Draft } from "../read/reading.ts";
import { linkedIds } from "../roll/library.ts";
import { childOf, type MapNode, type Node, type Pair, textNode } from "../schema/node.ts";
import type { Compiled } from "./definitions.ts";
import type { Named } from "./names.ts";

const PARSERS: Record<string, (written: string) => unknown> = {
  hp: parseHitPoints,
  hd: parseHitDice,
  cr: xpOfChallenge,
  xp: parseXp,
};

const withChild = (node: MapNode, key: string, child: Node): MapNode => ({
  ...node,
  pairs: [...node.pairs.filter(([name]) => name.value !== key), [textNode(key, child.place), child]],
});

/** A cell such as "varies" is no mistake in a sheet. It is shown among the stats, and not used. */
function withOddCellsAsStats(creature: Node): Node {
  if (creature.kind !== "map") return creature;
  const isOdd = ([key, value]: Pair): boolean =>
    value.kind === "text" && Object.hasOwn(PARSERS, key.value) && PARSERS[key.value]!(value.value.trim()) === undefined;
  const odd = creature.pairs
    .filter(isOdd)
    .map(([key, value]): Pair => [textNode(key.value.toUpperCase(), key.place), value]);
  if (!odd.length) return creature;
  const stats = childOf(creature, "stats");
  const pairs = [...odd, ...(stats?.kind === "map" ? stats.pairs : [])];
  const rest = { ...creature, pairs: creature.pairs.filter((pair) => !isOdd(pair)) };
  return withChild(rest, "stats", { ...creature, pairs });
}

const asBestiaries = new WeakMap<Draft, Draft>();

/** The same draft each time, so that it is compiled once. It keeps the sheet's own names and secrecy. */
function asBestiary(draft: Draft): Draft {
  if (!asBestiaries.has(draft)) {
    const list = childOf(draft.creatures, "creatures")!;
    const items = list.kind === "list" ? list.items.map(withOddCellsAsStats) : [];
    const { place } = draft.creatures!;
    const kept = draft.node.pairs.filter(([key]) => /^(?:id|title|secret|secret_columns)$/.test(key.value));
    const heading = withChild({ kind: "map", pairs: kept, place }, "kind", textNode("bestiary", place));
    const node = withChild(heading, "creatures", { kind: "list", items, place: list.place });
    asBestiaries.set(draft, { ...draft, node, understood: undefined });
  }
  return asBestiaries.get(draft)!;
}

/** Compiles the drafts, and takes each sheet that may be a bestiary as one, unless a roll links to it. */
export function compileWithSheets(
  all: readonly Named[],
  compile: (all: readonly Named[], problems: Problem[]) => Compiled,
  problems: Problem[],
): Compiled & { sources: Map<string, Draft> } {
  const unlinked = new Set(all.filter(({ draft }) => draft.mayBeBestiary).map(({ id }) => id));
  for (;;) {
    const taken = all.map((named) => (unlinked.has(named.id) ? { ...named, draft: asBestiary(named.draft) } : named));
    const found: Problem[] = [];
    const compiled = compile(taken, found);
    const rolled = unlinked.size ? [...compiled.definitions.values()].filter((each) => !isBestiary(each)) : [];
    if (rolled.flatMap(linkedIds).filter((id) => unlinked.delete(id)).length) continue;
    for (const problem of found) problems.push(problem);
    return { ...compiled, sources: new Map(taken.map(({ id, draft }) => [id, draft])) };
  }
}
