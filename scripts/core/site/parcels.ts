import { type Vitals, vitalsOf } from "../bestiary/stat-block.ts";
import type { Book } from "../book/book.ts";
import { statBlocksIn } from "../book/creatures-used.ts";
import { stockBytes } from "../files/stock.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Definition, Kind, Played } from "../procedures/kinds.ts";
import { linkedIds } from "../roll/library.ts";
import { suppliesIn, type PoolOrDeck } from "./supplies.ts";

/** A definition as it is sent to a page. */
export interface Parcel {
  /** The definition, then the tables that it hosts. */
  definitions: Played[];
  /** The definition on whose page these are shown. */
  page: string;
  /** The ids of the parcels that these link to. */
  needs: string[];
  supplies?: PoolOrDeck[];
  creatures?: Vitals[];
  /** The party that the book is written for. */
  characters?: string;
  /** The path of its kind's own script. */
  script?: string;
}

/** JSON that is safe inside a `<script>`. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

const ownScripts = new Map<Kind, boolean>();

/** A kind has a script of its own if `scripts/browser/` has an entry of its name. */
export function hasOwnScript(kind: Kind, { stock }: Book): boolean {
  if (!ownScripts.has(kind)) ownScripts.set(kind, stockBytes(stock, `lib/browser/${kind}.js`) !== undefined);
  return ownScripts.get(kind)!;
}

const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length ? list : undefined);

/** A definition as a page needs it, with the tables that it hosts. */
export function parcelOf(definition: Definition, book: Book): Parcel {
  const { definitions, hosts } = book;
  const packed = new Set([definition]);
  const needs = new Set<string>();
  for (const each of packed) {
    for (const id of linkedIds(each).filter((id) => definitions.has(id))) {
      if (id === definition.id || hosts.get(id) === definition.id) packed.add(definitions.get(id)!);
      else needs.add(id);
    }
  }
  return {
    definitions: [...packed].map((each) => hooksOf(each).played(each)),
    page: pageOf(definition.id, hosts),
    needs: [...needs],
    supplies: unlessEmpty(suppliesIn(packed, book)),
    creatures: unlessEmpty(statBlocksIn([...packed], book).map(vitalsOf)),
    characters: book.characters,
    script: hasOwnScript(definition.kind, book) ? `assets/${definition.kind}.js` : undefined,
  };
}

/** The id of the definition on whose page this one is shown. */
export function pageOf(id: string, hosts: Book["hosts"]): string {
  return hosts.get(id) ?? id;
}

/** The definitions that some other page must fetch. The rest travel only inside their own pages. */
export function sharedDefinitions({ definitions, hosts }: Book): Definition[] {
  const ids = [...definitions.values()].flatMap((user) =>
    linkedIds(user).filter((id) => id !== user.id && hosts.get(id) !== user.id),
  );
  return [...new Set(ids)].flatMap((id) => definitions.get(id) ?? []);
}
