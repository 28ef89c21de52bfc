import { CreatureList, findCreature } from "../bestiary/finder.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import { shortName } from "../bestiary/wording.ts";
import { asideIds } from "../compile/creature-asides.ts";
import { hooksOf, surroundingsOf } from "../procedures/hooks.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { wordsOf } from "../roll/library.ts";
import { countedIn } from "../tables/counted.ts";
import type { Counted, Encounter, Entry } from "../tables/table.ts";
import { isLink } from "../text/pieces.ts";
import { capitalised, slug } from "../text/slug.ts";
import { filingIn } from "../words/filing.ts";
import { type Book, placedIn } from "./book.ts";

export interface Creature {
  name: string;
  /** The capital that it is listed under. */
  letter: string;
  /** The definitions that it appears in, in printed order. */
  ids: string[];
  /** The same for paper, with each page of a chart apart. */
  anchors: string[];
}

/** A name for the index, and the name of just one if that is known. */
interface Naming {
  name: string;
  one?: string;
}

type Found = Naming & { id: string; anchor: string };

/** Longer than this, an entry is a sentence and not a name. */
const LONGEST_NAME = 40;

/** Without a count to vouch for it, this describes a scene: five words, or an article and then a comma. */
const SCENE = /^(\S+ ){4}|^an? .*,/i;

const isCounted = ({ count, cr, measure }: Counted): boolean => Boolean(count ?? cr) && !measure;

/**
 * The index of creatures, from A to Z. An entry with a count, a CR, a lair or a stat block is one. A bare name is too,
 * unless its table marks creatures by their CRs; or its table has no counts, and either others do or its
 * heading says that it lists something else.
 */
export function creaturesOf(book: Book): Creature[] {
  const hasCounts = [...book.definitions.values()].some((definition) => encountersOf(definition).some(isCounted));
  const asides = asideIds(book);
  const found = placedIn(book).flatMap((definition) =>
    keptNamesIn(definition, hasCounts, asides.has(definition.id), book),
  );
  // "Wolves" and "wolf" are one creature where some entry says so, and "trolls" and "troll" anywhere.
  const plurals = new Map<string, string>();
  for (const { name, one } of found) if (one && one !== name && slug(one) !== slug(name)) plurals.set(slug(one), name);
  const shown = book.settings.capitals ? capitalised : String;
  const { compare, letterOf } = filingIn(book.settings.lang, book.language);
  const [creatures, byName] = [new Map<string, Creature>(), new Map<string, Creature>()];
  const creatureCalled = (name: string): Creature => {
    const key = slug(name).replace(/(?<!s)s(?=-|$)/g, "");
    const creature = creatures.get(key) ?? { name: "", letter: "", ids: [], anchors: [] };
    if (name.length > creature.name.length) Object.assign(creature, { name: shown(name), letter: letterOf(name) });
    creatures.set(key, creature);
    return creature;
  };
  for (const { name, id, anchor } of found) {
    if (!byName.has(name)) byName.set(name, creatureCalled(plurals.get(slug(name)) ?? name));
    const { ids, anchors } = byName.get(name)!;
    if (ids.at(-1) !== id) ids.push(id);
    if (anchors.at(-1) !== anchor) anchors.push(anchor);
  }
  return [...creatures.values()].sort((a, b) => compare(a.name, b.name));
}

const lastFound = new WeakMap<Definition, { way: string; blocks: [string, StatBlock?][]; found: Found[] }>();

/** A preview makes the index at each save. A definition's own entries have the same names while their stat blocks stand. */
function keptNamesIn(definition: Definition, hasCounts: boolean, isAside: boolean, book: Book): Found[] {
  const [last, way] = [lastFound.get(definition), `${hasCounts} ${isAside}`];
  if (last?.way === way && last.blocks.every(([key, block]) => book.statBlocks?.get(key) === block)) return last.found;
  const found = namesIn(definition, hasCounts, isAside, book);
  const encounters = encountersOf(definition);
  const keys = encounters.flatMap(countedIn).flatMap(({ match }) => match ?? []);
  if (encounters.length && !encounters.some(({ one }) => one?.some(isLink)))
    lastFound.set(definition, { way, blocks: keys.map((key) => [key, book.statBlocks?.get(key)]), found });
  return found;
}

/** In a table of treasure or the like, which `isAside`, only what has a stat block is a creature. */
function namesIn(definition: Definition, hasCounts: boolean, isAside: boolean, book: Book): Found[] {
  const parts = hooksOf(definition).indexed(definition, surroundingsOf(book));
  const all = parts.flatMap(({ encounters }) => encounters);
  const takesUncounted =
    !all.some(({ cr, match = "" }) => cr ?? book.statBlocks?.get(match)?.cr) &&
    (all.some(isCounted) || !(hasCounts || ("heading" in definition && definition.heading)));
  const namesOf = (counted: Counted, encounter: Encounter): Naming[] => {
    const { subject = counted.text, one, match = "", measure } = counted;
    const { again, special, lair } = encounter as Entry;
    const block = book.statBlocks?.get(match);
    const isVouchedFor = block || isCounted(counted) || lair;
    if (!block && (isAside || again || measure || !(isVouchedFor || (takesUncounted && !special)))) return [];
    const name = wordsOf(book, subject).replace(/\s*\(.*\)$|[.*\s]+$/, "");
    const isName = name.length <= LONGEST_NAME && /^\p{L}./u.test(name) && (isVouchedFor || !SCENE.test(name));
    const own = isName && !subject.some(isLink) ? [{ name, one: one && wordsOf(book, one) }] : [];
    if (!block) return own;
    const kind = block.srd ? shortName(block).toLowerCase() : block.name;
    return own.length && isNameOf(name, block) ? [{ name, one: kind }] : [...own, { name: kind }];
  };
  return parts.flatMap(({ anchor, encounters }) =>
    encounters
      .flatMap((encounter) => countedIn(encounter).flatMap((counted) => namesOf(counted, encounter)))
      .map(({ name, one }) => ({ name, one, id: definition.id, anchor })),
  );
}

const knownNames = new WeakMap<StatBlock, Map<string, boolean>>();

/** Whether an entry goes by its stat block's own name, as "wolves" do and "Old Tuppence" does not. */
function isNameOf(name: string, block: StatBlock): boolean {
  const known = knownNames.get(block) ?? knownNames.set(block, new Map()).get(block)!;
  if (!known.has(name)) known.set(name, Boolean(findCreature(name, [new CreatureList([block])])));
  return known.get(name)!;
}
