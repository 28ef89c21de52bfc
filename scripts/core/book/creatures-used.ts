import { ATTRIBUTIONS } from "../bestiary/srd.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import { hooksOf, surroundingsOf } from "../procedures/hooks.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import type { Library } from "../roll/library.ts";
import { countedIn } from "../tables/counted.ts";
import type { Encounter } from "../tables/table.ts";
import { naturalOrder } from "../text/slug.ts";
import { type Book, placedIn } from "./book.ts";

const keysIn = (encounters: readonly Encounter[]): string[] =>
  encounters.flatMap((encounter) => countedIn(encounter).flatMap(({ match }) => match ?? []));

const matched = new WeakMap<Definition, string[]>();

/** The keys of the creatures that a definition's own entries name, each once. */
export function matchesIn(definition: Definition): string[] {
  if (!matched.has(definition)) matched.set(definition, [...new Set(keysIn(encountersOf(definition)))]);
  return matched.get(definition)!;
}

/** The creatures that these definitions' own entries name, from A to Z. */
export function statBlocksIn(
  definitions: readonly Definition[],
  { statBlocks }: Pick<Library, "statBlocks">,
): StatBlock[] {
  if (!statBlocks?.size) return [];
  // Keys are in lower case, so only those with digits need more than a plain comparison.
  return [...new Set(definitions.flatMap(matchesIn))]
    .sort((a, b) => (/\d/.test(a) && /\d/.test(b) ? naturalOrder(a, b) : a < b ? -1 : 1))
    .flatMap((key) => statBlocks.get(key) ?? []);
}

/** All that an edition uses. */
export function usedStatBlocks(book: Pick<Library, "definitions" | "statBlocks">): StatBlock[] {
  return statBlocksIn([...book.definitions.values()], book);
}

/** The words that the licence of each SRD asks for, if the book shows any of its creatures. */
export function attributionsOf(book: Pick<Library, "definitions" | "statBlocks">): string[] {
  return [...new Set(usedStatBlocks(book).flatMap(({ srd }) => (srd ? ATTRIBUTIONS[srd.edition] : [])))];
}

/** Where a creature is met: in a definition that has a place of its own, and on paper at one of its anchors. */
export interface Haunt {
  id: string;
  anchor: string;
}

/**
 * The creatures of the bestiary chapter, from A to Z, each with its haunts in printed order. One whose stats are its
 * row of a table is left out, unless another table names it.
 */
export function bestiaryOf(book: Book): { block: StatBlock; haunts: Haunt[] }[] {
  const used = usedStatBlocks(book);
  if (!used.length) return [];
  const haunts = new Map(used.map(({ key }) => [key, [] as Haunt[]]));
  const surroundings = surroundingsOf(book);
  const hosted = new Map<string, Definition[]>();
  for (const [id, host] of book.hosts)
    hosted.set(host, [hosted.get(host) ?? [], book.definitions.get(id) ?? []].flat());
  for (const definition of placedIn(book)) {
    const { id } = definition;
    const parts = hooksOf(definition).indexed(definition, surroundings);
    const found = parts.map(({ anchor, encounters }) => ({ anchor, keys: new Set(keysIn(encounters)) }));
    const inner = (hosted.get(id) ?? []).flatMap(matchesIn).filter((key) => !found.some(({ keys }) => keys.has(key)));
    for (const { anchor, keys } of [...found, { anchor: id, keys: new Set(inner) }])
      for (const key of keys) haunts.get(key)?.push({ id, anchor });
  }
  return used
    .map((block) => ({ block, haunts: haunts.get(block.key)! }))
    .filter(({ block, haunts }) => haunts.some(({ id }) => id !== block.from));
}
