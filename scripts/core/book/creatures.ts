import { pageAnchor } from "../procedures/chart/rule.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { wordsOf } from "../roll/library.ts";
import type { Encounter, Entry } from "../tables/table.ts";
import { isLink } from "../text/pieces.ts";
import { capitalised, naturalOrder, slug } from "../text/slug.ts";
import { type Book, placedIn } from "./book.ts";

export interface Creature {
  name: string;
  /** What it is sorted by: its name as a slug, without an article. */
  filedAs: string;
  /** The capital that it is listed under. */
  letter: string;
  /** The definitions that it appears in, in printed order. */
  ids: string[];
  /** The same for paper, with each page of a chart apart. */
  anchors: string[];
}

/** Longer than this, an entry is a sentence and not a name. */
const LONGEST_NAME = 40;

/** Without a count to vouch for it, this describes a scene: five words, or an article and then a comma. */
const SCENE = /^(\S+ ){4}|^an? .*,/i;

const isCounted = ({ count, cr }: Encounter): boolean => Boolean(count ?? cr);

/**
 * The index of creatures, from A to Z. An entry with a count, a CR or a lair is one. A bare name is too, unless the
 * author marks creatures by giving CRs in its table; or its table has no counts, and either others do or its heading
 * says that it lists something else.
 */
export function creaturesOf(book: Book): Creature[] {
  const hasCounts = [...book.definitions.values()].some((definition) => encountersOf(definition).some(isCounted));
  const found: { name: string; one?: string; id: string; anchor: string }[] = [];
  for (const definition of placedIn(book)) {
    const parts = partsOf(definition, book);
    const all = parts.flatMap(({ encounters }) => encounters);
    const takesUncounted =
      !all.some(({ cr }) => cr) &&
      (all.some(isCounted) || !(hasCounts || ("heading" in definition && definition.heading)));
    for (const { anchor, encounters } of parts) {
      for (const encounter of encounters) {
        const { subject = encounter.text, one, again, special, lair } = encounter as Entry;
        const isVouchedFor = isCounted(encounter) || lair;
        if (again || subject.some(isLink) || !(isVouchedFor || (takesUncounted && !special))) continue;
        const name = wordsOf(book, subject).replace(/\s*\(.*\)$|[.*\s]+$/, "");
        if (name.length <= LONGEST_NAME && /^\p{L}.{2}/u.test(name) && (isVouchedFor || !SCENE.test(name)))
          found.push({ name, one: one && wordsOf(book, one), id: definition.id, anchor });
      }
    }
  }
  // "Wolves" and "wolf" are one creature where some entry says so, and "trolls" and "troll" anywhere.
  const plurals = new Map(found.flatMap(({ name, one }) => (one ? [[slug(one), name] as const] : [])));
  const shown = book.settings.capitals ? capitalised : String;
  const [creatures, byName] = [new Map<string, Creature>(), new Map<string, Creature>()];
  const creatureCalled = (name: string): Creature => {
    const key = slug(name).replace(/(?<!s)s(?=-|$)/g, "");
    const creature = creatures.get(key) ?? { name: "", filedAs: "", letter: "", ids: [], anchors: [] };
    if (name.length > creature.name.length) {
      const filedAs = slug(name).replace(/^(an?|the)-/, "");
      Object.assign(creature, { name: shown(name), filedAs, letter: ([...filedAs][0] ?? "").toUpperCase() });
    }
    creatures.set(key, creature);
    return creature;
  };
  for (const { name, id, anchor } of found) {
    if (!byName.has(name)) byName.set(name, creatureCalled(plurals.get(slug(name)) ?? name));
    const { ids, anchors } = byName.get(name)!;
    if (ids.at(-1) !== id) ids.push(id);
    if (anchors.at(-1) !== anchor) anchors.push(anchor);
  }
  return [...creatures.values()].sort((a, b) => naturalOrder(a.filedAs, b.filedAs));
}

/** A definition's encounters, by where they print: a chart's are on its six pages. */
function partsOf(definition: Definition, book: Book): { anchor: string; encounters: readonly Encounter[] }[] {
  if (definition.kind !== "chart") return [{ anchor: definition.id, encounters: encountersOf(definition) }];
  return definition.pages.map(({ rows }, index) => ({
    anchor: pageAnchor(definition, index + 1),
    encounters: rows
      .flatMap(({ table: { link } }) => (book.hosts.has(link) && book.definitions.get(link)) || [])
      .flatMap(encountersOf),
  }));
}
