import type { Definition } from "../../core/procedures/kinds.ts";
import type { Library } from "../../core/roll/library.ts";
import type { Parcel } from "../../core/site/parcels.ts";
import { loadData } from "../page/load.ts";
import { find } from "../page/document.ts";
import { loadWords, say } from "../page/words.ts";

const definitions = new Map<string, Definition>();

/** What the page has loaded so far. */
export const library: Library = { definitions, say };

/** For each definition loaded, the id of the page that shows it. */
export const pages = new Map<string, string>();

/** A form carries its own definition. */
export function parcelIn(form: HTMLFormElement): Parcel {
  return JSON.parse(find("script", form).textContent) as Parcel;
}

/** Adds a parcel to the library, with all that it can reach. */
export async function unpack(first: Parcel): Promise<void> {
  const asked = new Set([first.definitions[0]!.id]);
  const add = async (parcel: Parcel): Promise<unknown> => {
    for (const definition of parcel.definitions) {
      definitions.set(definition.id, definition);
      pages.set(definition.id, parcel.page);
    }
    const wanted = parcel.needs.filter((id) => !asked.has(id) && asked.add(id));
    return Promise.all(wanted.map(async (id) => add(await loadData<Parcel>(id))));
  };
  await Promise.all([add(first), loadWords()]);
}
