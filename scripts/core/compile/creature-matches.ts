import { type CreatureList, findCreature, type Found } from "../bestiary/finder.ts";
import type { StatBlock, StatBlocks } from "../bestiary/stat-block.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { countedIn, saysNoCreature } from "../tables/counted.ts";
import type { Counted, Encounter } from "../tables/table.ts";
import { isLink, plain, soleLink, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";

/** The creature that a name means. */
export type FindCreature = (name: string) => Found | undefined;

/** A book names the same few creatures many times. */
export function finderIn(lists: readonly CreatureList[]): FindCreature {
  const known = new Map<string, Found | undefined>();
  return (name) => (known.has(name) ? known : known.set(name, findCreature(name, lists))).get(name);
}

function matchOf(counted: Counted, find: FindCreature): Found | undefined {
  const { creature, measure, one, subject = counted.text } = counted;
  if (saysNoCreature(counted) || soleLink(subject)) return undefined;
  const byName = (text: Text | undefined): Found | undefined =>
    text && !text.some(isLink) ? find(plain(text, String).trim()) : undefined;
  if (creature === undefined) return measure ? undefined : (byName(subject) ?? byName(one));
  const block = find(creature)?.block;
  return block && { block, one: byName(subject)?.one };
}

const copies = new WeakMap<Definition, { signature: string; copy: Definition }>();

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
  const encounters = encountersOf(definition);
  const found = encounters.map((encounter, row) =>
    countedIn(encounter).map((counted, part): Found | undefined =>
      rows[row] && !part ? { block: rows[row] } : matchOf(counted, find),
    ),
  );
  if (!found.flat().some(Boolean)) return definition;
  const signature = found.flatMap((each) => each.map((match) => `${match?.block.key} ${match?.one}`)).join("\n");
  if (copies.get(definition)?.signature !== signature) {
    const copy = withCounted(definition, (counted, row, part) => {
      const { block, one } = found[row]![part] ?? {};
      return block && { match: block.key, one: counted.one ?? (counted.count && one ? [one] : undefined) };
    });
    copies.set(definition, { signature, copy });
  }
  return copies.get(definition)!.copy;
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
    // An encounter of several parts shares its keys with the first.
    return { ...encounter, ...change(parts ? encounter.parts![0]! : encounter, row, 0), parts };
  });
  return { ...definition, ["entries" in definition ? "entries" : "members"]: changed };
}
