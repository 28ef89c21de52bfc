import type { StatBlock } from "../bestiary/stat-block.ts";
import { withoutMatches } from "../compile/creature-matches.ts";
import { quoted } from "../problems/phrases.ts";
import type { Place } from "../problems/problem.ts";
import type { Book } from "./book.ts";
import { usedStatBlocks } from "./creatures-used.ts";

type WithCreatures = Pick<Book, "definitions" | "statBlocks">;

/** The creatures in use that are the GM's alone, wholly or in part. A rolled sheet tells of its own columns. */
export function secretCreatures(book: WithCreatures): { what: string; place: Place }[] {
  return usedStatBlocks(book).flatMap(({ name, secret, secretParts, from = "", place }) => {
    if (book.definitions.has(from) || !(secret ?? secretParts)) return [];
    return { what: `${secret ? "the creature" : "some stats of"} ${quoted(name)}`, place: place! };
  });
}

function publicPart({ secretParts, ...block }: StatBlock): StatBlock {
  if (!secretParts) return block;
  const stats = block.stats?.filter(([label]) => !secretParts.stats.includes(label));
  return { ...block, ...Object.fromEntries(secretParts.keys.map((key) => [key, undefined])), stats };
}

/**
 * An edition that has lost its secret definitions, with only the creatures that it uses and may show. An entry whose
 * creature is secret keeps its own words, and has no stats.
 */
export function withPublicCreatures<Edition extends WithCreatures>(edition: Edition): Edition {
  const { definitions } = edition;
  const used = usedStatBlocks(edition);
  const isShown = ({ secret, from }: StatBlock): boolean => !secret && (from === undefined || definitions.has(from));
  const statBlocks = new Map(used.filter(isShown).map((block) => [block.key, publicPart(block)]));
  const hidden = new Map(used.filter((block) => !isShown(block)).map((block) => [block.key, block]));
  if (!hidden.size) return { ...edition, statBlocks };
  const kept = new Map([...definitions].map(([id, each]) => [id, withoutMatches(each, hidden)]));
  return { ...edition, statBlocks, definitions: kept };
}
