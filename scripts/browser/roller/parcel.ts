import type { Vitals } from "../../core/bestiary/stat-block.ts";
import type { Played } from "../../core/procedures/kinds.ts";
import type { PlayedLibrary } from "../../core/roll/library.ts";
import type { Parcel } from "../../core/site/parcels.ts";
import type { PoolOrDeck } from "../../core/site/supplies.ts";
import { find } from "../page/document.ts";
import { loadData } from "../page/load.ts";
import { loadWords, say } from "../page/words.ts";

const definitions = new Map<string, Played>();
const statBlocks = new Map<string, Vitals>();

/** What this script has unpacked so far. */
export const library: PlayedLibrary = { definitions, say, statBlocks };

/** For each definition unpacked, the id of the page that shows it. */
export const pages = new Map<string, string>();

/** The pools and decks that those definitions draw on, by key. */
export const supplies = new Map<string, PoolOrDeck>();

/** A form carries its own definition. */
export function parcelIn(form: HTMLFormElement): Parcel {
  return JSON.parse(find("script", form).textContent) as Parcel;
}

export function addSupplies(list: readonly PoolOrDeck[] = []): void {
  for (const supply of list) if (!supplies.has(supply.key)) supplies.set(supply.key, supply);
}

/** Adds a parcel to the library, with all that it can reach. */
export async function unpack(first: Parcel): Promise<void> {
  const asked = new Set([first.definitions[0]!.id]);
  library.characters = first.characters;
  const add = async (parcel: Parcel): Promise<unknown> => {
    for (const definition of parcel.definitions) {
      definitions.set(definition.id, definition);
      pages.set(definition.id, parcel.page);
    }
    for (const creature of parcel.creatures ?? []) statBlocks.set(creature.key, creature);
    addSupplies(parcel.supplies);
    const wanted = parcel.needs.filter((id) => !asked.has(id) && asked.add(id));
    return Promise.all(wanted.map(async (id) => add(await loadData<Parcel>(id))));
  };
  await Promise.all([add(first), loadWords()]);
}
