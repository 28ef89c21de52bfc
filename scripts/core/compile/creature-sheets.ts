// A sheet with columns such as AC, HP or HD is a bestiary, unless it is rolled.
import { xpOfChallenge } from "../tables/challenge.ts";
import { OWN_COLUMNS, type OwnColumn } from "../bestiary/columns.ts";
import { parseHitDice, parseHitPoints, parseXp } from "../bestiary/hit-points.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import type { Problem } from "../problems/problem.ts";
import { isBestiary } from "../procedures/bestiary/rule.ts";
import type { Draft } from "../read/reading.ts";
import { linkedIds } from "../roll/library.ts";
import { childOf, type MapNode, type Node, type Pair, textNode } from "../schema/node.ts";
import { slug } from "../text/slug.ts";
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
const secretColumns = new WeakMap<Draft, string[]>();

/** The same draft each time, so that it is compiled once. It keeps the sheet's own names and secrecy. */
function asBestiary(draft: Draft): Draft {
  if (!asBestiaries.has(draft)) {
    const list = childOf(draft.creatures, "creatures")!;
    const items = list.kind === "list" ? list.items.map(withOddCellsAsStats) : [];
    let node = withChild(draft.creatures!, "creatures", { kind: "list", items, place: list.place });
    node = withChild(node, "kind", textNode("bestiary", node.place));
    for (const [{ value: key }, value] of draft.node.pairs)
      if (["id", "title", "secret"].includes(key)) node = withChild(node, key, value);
    const written = childOf(draft.node, "secret_columns");
    const headings = (written?.kind === "list" ? written.items : [written]).flatMap((each) =>
      each?.kind === "text" ? [each.value, ...each.value.split(",")].map((name) => name.trim()) : [],
    );
    asBestiaries.set(draft, { ...draft, node, understood: undefined });
    secretColumns.set(asBestiaries.get(draft)!, headings);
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

/** What a column gives away. */
const TOLD_BY: Record<OwnColumn, (keyof StatBlock)[]> = {
  hp: ["hp"],
  hd: ["hd", "hp"],
  cr: ["cr", "xp"],
  xp: ["xp"],
  text: ["text"],
};

/** Marks the stats that come from a sheet's secret columns. */
export function withSecretStats(blocks: StatBlock[], draft: Draft): StatBlock[] {
  const headings = secretColumns.get(draft);
  if (!headings?.length) return blocks;
  const slugs = headings.map(slug);
  const own = (Object.keys(OWN_COLUMNS) as OwnColumn[]).filter((key) =>
    headings.some((each) => OWN_COLUMNS[key].test(each)),
  );
  return blocks.map((block) => {
    const stats = (block.stats ?? []).map(([label]) => label).filter((label) => slugs.includes(slug(label)));
    const keys = own.flatMap((key) => TOLD_BY[key]).filter((key) => block[key] !== undefined);
    return stats.length + keys.length ? { ...block, secretParts: { stats, keys } } : block;
  });
}
