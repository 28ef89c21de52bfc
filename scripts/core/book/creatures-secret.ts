import type { StatBlock } from "../bestiary/stat-block.ts";
import type { Stat } from "../bestiary/wording.ts";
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

/** Takes the names of secrets out of the words that were written in a definition. */
type Veil = (words: string, from: string) => string;

/** The very same block, if all of it may be shown. */
function publicPart(block: StatBlock, veil: Veil): StatBlock {
  const { from, secretParts } = block;
  if (from === undefined) return block;
  const stats = block.stats
    ?.filter(([label]) => !secretParts?.stats.includes(label))
    .map(([label, value]): Stat => [veil(label, from), veil(value, from)]);
  const text = block.text?.map((each) => each.map((piece) => (typeof piece === "string" ? veil(piece, from) : piece)));
  if (!secretParts && JSON.stringify([stats, text]) === JSON.stringify([block.stats, block.text])) return block;
  const hidden = Object.fromEntries(secretParts?.keys.map((key) => [key, undefined]) ?? []);
  return { ...block, stats, text, ...hidden, secretParts: undefined };
}

/**
 * An edition that has lost its secret definitions, with only the creatures that it uses and may show. An entry whose
 * creature is secret keeps its own words, and has no stats.
 */
export function withPublicCreatures<Edition extends WithCreatures & Pick<Book, "bestiaries">>(
  edition: Edition,
  veil: Veil,
): Edition {
  const { definitions, bestiaries } = edition;
  const used = usedStatBlocks(edition);
  const isShown = ({ secret, from }: StatBlock): boolean =>
    !secret && (from === undefined || definitions.has(from) || bestiaries.has(from));
  const statBlocks = new Map(used.filter(isShown).map((block) => [block.key, publicPart(block, veil)]));
  const hidden = new Map(used.filter((block) => !isShown(block)).map((block) => [block.key, block]));
  if (!hidden.size) return { ...edition, statBlocks };
  const kept = new Map([...definitions].map(([id, each]) => [id, withoutMatches(each, hidden)]));
  return { ...edition, statBlocks, definitions: kept };
}
