import type { Book } from "../book/book.ts";
import type { Definition } from "../procedures/kinds.ts";
import { linkedIds } from "../roll/library.ts";

/** A definition as it is sent to a page. */
export interface Parcel {
  /** The definition, then the tables that it hosts. */
  definitions: Definition[];
  /** The definition on whose page these are shown. */
  page: string;
  /** The ids of the parcels that these link to. */
  needs: string[];
}

/** What only print needs. */
const UNROLLED = new Set(
  "place note cr source role tallies icon roams active lair special parent pinnedNumber href triggers shifts".split(
    " ",
  ),
);

/** JSON that is safe inside a `<script>`. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function slimmed(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(slimmed);
  const slim: Record<string, unknown> = {};
  for (const key in value) {
    // An encounter's `name` is its `text` as it was typed.
    if (!UNROLLED.has(key) && !(key === "name" && "text" in value)) slim[key] = slimmed(value[key as keyof object]);
  }
  return slim;
}

/** A definition as a page needs it, with the tables that it hosts. */
export function parcelOf(definition: Definition, { definitions, hosts }: Book): Parcel {
  const packed = new Set([definition]);
  const needs = new Set<string>();
  for (const each of packed) {
    for (const id of linkedIds(each).filter((id) => definitions.has(id))) {
      if (id === definition.id || hosts.get(id) === definition.id) packed.add(definitions.get(id)!);
      else needs.add(id);
    }
  }
  return {
    definitions: slimmed([...packed]) as Definition[],
    page: pageOf(definition.id, hosts),
    needs: [...needs],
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
