import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { type Library, linkedIds } from "../roll/library.ts";
import { type Link, linksIn } from "../text/pieces.ts";

const known = new WeakMap<Definition, { aside: string[]; met: string[] }>();

/** The ids that a definition leads to through `with` and treasure, and those that it leads to by any other roll. */
function linksOf(definition: Definition): { aside: string[]; met: string[] } {
  if (!known.has(definition)) {
    const aside = new Set<Link>([
      ...(definition.with ?? []),
      ...(("hoards" in definition && definition.hoards) || []),
      ...encountersOf(definition).flatMap((each) => [...(each.with ?? []), ...linksIn(each.treasure)]),
    ]);
    const ids = (links: Iterable<Link>): string[] => [...links].map(({ link }) => link);
    const met = aside.size ? ids(linksIn(definition).filter((link) => !aside.has(link))) : linkedIds(definition);
    known.set(definition, { aside: ids(aside), met });
  }
  return known.get(definition)!;
}

const found = new WeakMap<object, Set<string>>();

/** The definitions that are rolled only as treasure or `with` an encounter, so that what they count is no creature. */
export function asideIds({ definitions }: Pick<Library, "definitions">): ReadonlySet<string> {
  if (found.has(definitions)) return found.get(definitions)!;
  const spread = (ids: Set<string>): Set<string> => {
    for (const id of ids) if (definitions.has(id)) for (const next of linksOf(definitions.get(id)!).met) ids.add(next);
    return ids;
  };
  const aside = spread(new Set([...definitions.values()].flatMap((each) => linksOf(each).aside)));
  if (aside.size)
    for (const id of spread(new Set([...definitions.keys()].filter((id) => !aside.has(id))))) aside.delete(id);
  found.set(definitions, aside);
  return aside;
}
