import { dequal } from "dequal";
import type { Book } from "../book/book.ts";
import { matchesIn } from "../book/creatures-used.ts";
import type { Definition } from "../procedures/kinds.ts";
import { linksIn } from "../text/pieces.ts";
import type { Renderer } from "./renderer.ts";

/** The parts of a book that are kept by definition. */
const BY_ID = ["definitions", "numbers", "hosts", "usedBy", "faults"] as const satisfies (keyof Book)[];
/** Those that no definition's markup shows, but through another part. `say` follows the settings. */
const UNSHOWN = ["chapters", "sheets", "mentions", "say", "stock", "statBlocks"] as const satisfies (keyof Book)[];

const linked = new WeakMap<Definition, string[]>();

/** Every id that a definition names, in a note as well as in what is rolled. */
function namedBy(definition: Definition): string[] {
  if (!linked.has(definition)) linked.set(definition, [...new Set(linksIn(definition).map(({ link }) => link))]);
  return linked.get(definition)!;
}

function changedKeys(before?: ReadonlyMap<string, unknown>, after?: ReadonlyMap<string, unknown>): string[] {
  const keys = new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])]);
  return [...keys].filter((key) => !dequal(before?.get(key), after?.get(key)));
}

/** The definitions whose markup may differ from one draft of a book to the next; nothing if any may. */
export function staleIds(earlier: Renderer, later: Renderer): Set<string> | undefined {
  const [before, after] = [earlier.book, later.book];
  const apart = new Set<string>([...BY_ID, ...UNSHOWN]);
  const shared = (Object.keys(after) as (keyof Book)[]).filter((key) => !apart.has(key));
  if (earlier.sharedFacts !== later.sharedFacts || !shared.every((key) => dequal(before[key], after[key])))
    return undefined;

  const changed = new Set(BY_ID.flatMap((key) => changedKeys(before[key], after[key])));
  const creatures = new Set(changedKeys(before.statBlocks, after.statBlocks));
  for (const each of creatures.size ? after.definitions.values() : [])
    if (matchesIn(each).some((key) => creatures.has(key))) changed.add(each.id);
  // A table that prints inside a procedure is referred to by that procedure's place.
  for (const [id, host] of after.hosts) if (changed.has(host)) changed.add(id);

  // Odds and difficulty follow links to any depth, and a group names those that use it.
  const users = new Map<string, string[]>();
  for (const definition of after.definitions.values())
    for (const id of namedBy(definition)) (users.get(id) ?? users.set(id, []).get(id)!).push(definition.id);
  const stale = new Set(changed);
  for (const id of stale) for (const user of users.get(id) ?? []) stale.add(user);
  for (const [id, by] of after.usedBy) if (by.some((user) => changed.has(user))) stale.add(id);
  return stale;
}
