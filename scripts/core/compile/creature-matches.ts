import { CreatureList, findCreature, type Found } from "../bestiary/finder.ts";
import type { StatBlock, StatBlocks } from "../bestiary/stat-block.ts";
import { parseDice } from "../dice/notation.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { countedIn, saysNoCreature } from "../tables/counted.ts";
import type { Counted, Encounter } from "../tables/table.ts";
import { isLink, plain, soleLink, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";

/** The creature that a name means. */
export type FindCreature = (name: string) => Found | undefined;

const areSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((each, at) => each === b[at]);

let last: { sources: (readonly StatBlock[])[]; lists: CreatureList[]; find: FindCreature } | undefined;

/**
 * Looks in each list in turn. It is the same function from one compile to the next while the creatures are the same,
 * and a book names the same few many times.
 */
export function finderIn(sources: (readonly StatBlock[])[]): FindCreature {
  const lists = sources.map((blocks, at) =>
    last && areSame(blocks, last.sources[at]!) ? last.lists[at]! : new CreatureList(blocks),
  );
  if (last && areSame(lists, last.lists)) return last.find;
  const known = new Map<string, Found | undefined>();
  const find: FindCreature = (name) => (known.has(name) ? known : known.set(name, findCreature(name, lists))).get(name);
  last = { sources, lists, find };
  return find;
}

/** A creature, and what finding it tells of the entry. */
type Match = { block: StatBlock } & Partial<Pick<Counted, "one" | "count" | "writtenCount" | "subject">>;

const JOINER = String.raw`(?:(?:,? (?:and|&|\+|or|plus|with|led by|riding|on|guarding|carrying) |[,;:] | [-–—] | \()(?:an? |the )?)`;
/** A name, then only links, which are rolled and rated by themselves: "goblins led by [[bosses]]". A link is a NUL. */
const BEFORE_LINKS = new RegExp(String.raw`^([^\0]+?)(?:${JOINER}\0\)?)+\.?$`, "i");

function matchByName(text: Text, find: FindCreature): Match | undefined {
  const words = plain(
    text.map((piece) => (isLink(piece) ? "\0" : piece)),
    String,
  ).trim();
  const name = text.some(isLink) ? BEFORE_LINKS.exec(words)?.[1] : words;
  const { block, one } = (name && find(name)) || {};
  if (!block || !one || name === words) return block && { block, one: one ? [one] : undefined };
  const [first] = text;
  const isPlain = typeof first === "string" && first.startsWith(name!);
  return { block, one: isPlain ? text.with(0, one + first.slice(name!.length)) : undefined };
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** "Two ogres". Only a creature's name shows that such a word is a count, as in "Seven Sisters Inn" it is not. */
function matchAfterNumber(text: Text, find: FindCreature): Match | undefined {
  const [, word = "", rest = ""] = (typeof text[0] === "string" && /^([a-z]+) (.*)$/is.exec(text[0])) || [];
  const number = NUMBERS.indexOf(word.toLowerCase()) + 1;
  const subject = text.with(0, rest);
  const match = number ? matchByName(subject, find) : undefined;
  return match && { ...match, subject, count: parseDice(String(number)), writtenCount: word };
}

function matchOf(counted: Counted, find: FindCreature): Match | undefined {
  const { count, creature, measure, one, subject = counted.text } = counted;
  if (saysNoCreature(counted) || soleLink(subject) || (measure && creature === undefined) || !subject.length)
    return undefined;
  const named = matchByName(subject, find) ?? (count ? undefined : matchAfterNumber(subject, find));
  const block = creature === undefined ? (named ?? (one && matchByName(one, find)))?.block : find(creature)?.block;
  return block && { ...named, block };
}

const copies = new WeakMap<
  Definition,
  { find: FindCreature; rows: readonly unknown[]; signature: string; copy: Definition }
>();

/**
 * A definition whose encounters have their `match`, and a name for just one where the author gave none. It is the same
 * object from one compile to the next, for as long as the matches are the same. `rows` are the stat blocks that
 * its own columns give.
 */
export function withMatches(
  definition: Definition,
  find: FindCreature,
  rows: readonly (StatBlock | undefined)[] = [],
): Definition {
  const known = copies.get(definition);
  if (known?.find === find && areSame(known.rows, rows)) return known.copy;
  const encounters = encountersOf(definition);
  const found = encounters.map((encounter, row) =>
    countedIn(encounter).map((counted, part): Match | undefined =>
      rows[row] && !part ? { block: rows[row] } : matchOf(counted, find),
    ),
  );
  const signature = found
    .flat()
    .map((match) => match && `${match.block.key} ${match.count?.plus} ${match.one?.[0] as string}`)
    .join("\n");
  const changed = (): Definition =>
    withCounted(definition, (counted, row, part) => {
      const { block, one, ...told } = found[row]![part] ?? {};
      const isCounted = counted.count ?? found[row]![part]?.count;
      return block && { ...told, match: block.key, one: counted.one ?? (isCounted && one) };
    });
  const copy = !signature.trim() ? definition : known?.signature === signature ? known.copy : changed();
  copies.set(definition, { find, rows, signature, copy });
  return copy;
}

/** A definition in which nothing tells of some creatures; itself, if it names none of them. */
export function withoutMatches(definition: Definition, dropped: StatBlocks): Definition {
  if (!encountersOf(definition).some((each) => countedIn(each).some(({ match = "" }) => dropped.has(match))))
    return definition;
  return withCounted(definition, ({ match = "", one }) => {
    const block = dropped.get(match);
    // The name for just one may have come from the stat block.
    const isItsName = block && one && slug(plain(one, String)).includes(slug(block.name));
    return block && { match: undefined, creature: undefined, one: isItsName ? undefined : one };
  });
}

function withCounted(
  definition: Definition,
  change: (counted: Counted, row: number, part: number) => Partial<Counted> | undefined,
): Definition {
  const changed = encountersOf(definition).map((encounter, row): Encounter => {
    const parts = encounter.parts?.map((each, part) => ({ ...each, ...change(each, row, part) }));
    // An encounter of several parts shares its creature with the first.
    const [first] = parts ?? [];
    const own = first ? { match: first.match, creature: first.creature, one: first.one } : change(encounter, row, 0);
    return { ...encounter, ...own, parts };
  });
  return { ...definition, ["entries" in definition ? "entries" : "members"]: changed };
}
