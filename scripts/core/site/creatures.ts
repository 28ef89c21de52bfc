// The bestiary on the site: a page of it all, and a file for each creature, which a result loads.
import { ratingOf } from "../bestiary/stat-block.ts";
import type { Book } from "../book/book.ts";
import { bestiaryOf, usedStatBlocks } from "../book/creatures-used.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import type { Medium, Renderer } from "../render/renderer.ts";
import { countedIn } from "../tables/counted.ts";
import { DEEP_ROOT, statBlockPath } from "./addresses.ts";
import { dataScript, type FileMakers } from "./files.ts";
import { scriptJson } from "./parcels.ts";
import { mediumAt } from "./playables.ts";

/** Whether any of its own creatures is worth some XP. */
export function isRated(definition: Definition, { statBlocks }: Book): boolean {
  return encountersOf(definition).some((each) => countedIn(each).some((counted) => ratingOf(counted, statBlocks).xp));
}

export function statBlockFiles(renderer: Renderer): FileMakers {
  return new Map(
    usedStatBlocks(renderer.book).map((block) => [
      statBlockPath(block.key),
      () => dataScript(scriptJson(renderer.statBlock(block, mediumAt(DEEP_ROOT)))),
    ]),
  );
}

export function bestiaryPage(renderer: Renderer, medium: Medium): object {
  const blocks = bestiaryOf(renderer.book).map(({ block, haunts }) => renderer.statBlock(block, medium, { haunts }));
  return { blocksHtml: blocks.join("\n") };
}
