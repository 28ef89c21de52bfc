import { type Say, sayWith, type Words } from "../../core/words/say.ts";
import { WORDS_DATA } from "../../core/site/addresses.ts";
import { loadData } from "./load.ts";
import { site } from "./document.ts";

const words: Words = {};

/** The project's wording, once `loadWords` is done. */
export const say: Say = sayWith(words);

export async function loadWords(): Promise<void> {
  if (site.words !== undefined) Object.assign(words, await loadData(WORDS_DATA));
}
