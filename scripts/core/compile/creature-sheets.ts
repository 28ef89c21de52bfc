// A sheet with columns such as AC, HP or HD is a bestiary, unless it is rolled.
import { xpOfChallenge } from "../tables/challenge.ts";
import { OWN_COLUMNS, STATS_COLUMN } from "../bestiary/columns.ts";
import { parseHitDice, parseHitPoints, parseXp } from "../bestiary/hit-points.ts";
import type { Problem } from "../problems/problem.ts";
import { isBestiary } from "../procedures/bestiary/rule.ts";
import { distinct, mapOf, valueOf } from "../read/drafts/entries.ts";
import type { Draft } from "../read/reading.ts";
import { isNil, type Row } from "../read/shape/cells.ts";
import { linkedIds } from "../roll/library.ts";
import { listNode, mapNode, type Node, textNode } from "../schema/node.ts";
import type { Compiled } from "./definitions.ts";
import type { Named } from "./names.ts";

const PARSERS: Record<string, (written: string) => unknown> = {
  hp: parseHitPoints,
  hd: parseHitDice,
  cr: xpOfChallenge,
  xp: parseXp,
};

/** A cell such as "varies" is no mistake in a sheet. It is shown among the stats, and not used. */
function creatureOf(row: Row, { header, name }: NonNullable<Draft["sheet"]>): Node {
  const own: Record<string, Node | undefined> = { name: textNode(row[name]!.text, row[name]!.place) };
  const stats: [string, Node][] = [];
  distinct("Column", ...header.map(({ bare }) => bare)).forEach((heading, column) => {
    const cell = row[column]!;
    if (column === name || isNil(cell)) return;
    const key = Object.entries(OWN_COLUMNS).find(([key, words]) => words.test(heading) && !own[key])?.[0] ?? "";
    // The stars after hit dice are no emphasis, and a link keeps its brackets, since it may name a secret.
    const hasStars = key === "hd" && /^[^*]+\*+$/.test(cell.text);
    const isAsTyped = key === "text" || cell.text.includes("[[");
    const value = hasStars ? cell.text.replaceAll("\\", "") : isAsTyped ? cell.text : valueOf(key, cell);
    if (key === "text" || PARSERS[key]?.(value) !== undefined) own[key] = textNode(value, cell.place);
    else stats.push([heading, textNode(value, cell.place)]);
  });
  return mapNode({ ...own, stats: mapOf(stats) }, row[0]!.place);
}

const asBestiaries = new WeakMap<Draft, Draft>();

/** The same draft each time, so that it is compiled once. It keeps the sheet's own names and secrecy. */
function asBestiary(draft: Draft): Draft {
  if (!asBestiaries.has(draft)) {
    const { place } = draft.sheet!.body[0]![0]!;
    const kept = draft.node.pairs.filter(([key]) => /^(?:id|title|secret|secret_columns)$/.test(key.value));
    const creatures = draft.sheet!.body.map((row) => creatureOf(row, draft.sheet!));
    const { pairs } = mapNode({ kind: textNode("bestiary", place), creatures: listNode(creatures, place) }, place);
    asBestiaries.set(draft, {
      ...draft,
      node: { kind: "map", pairs: [...kept, ...pairs], place },
      understood: undefined,
    });
  }
  return asBestiaries.get(draft)!;
}

function mayBeBestiary({ draft: { sheet } }: Named): unknown {
  return sheet?.header.some(({ bare }, column) => column !== sheet.name && STATS_COLUMN.test(bare));
}

/** Compiles the drafts, and takes each sheet that may be a bestiary as one, unless a roll links to it. */
export function compileWithSheets(
  all: readonly Named[],
  compile: (all: readonly Named[], problems: Problem[]) => Compiled,
  problems: Problem[],
): Compiled & { sources: Map<string, Draft> } {
  const unlinked = new Set(all.filter(mayBeBestiary).map(({ id }) => id));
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
