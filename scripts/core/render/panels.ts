import { type Book, placedIn } from "../book/book.ts";
import { isInFolder } from "../compile/chapters.ts";
import type { Placed } from "../compile/chapters.ts";
import { showPlace } from "../problems/show.ts";
import type { Definition } from "../procedures/kinds.ts";

export interface Panel {
  title: string;
  /** Where the settings list it. */
  place?: string;
  /** It stands for as many panels as its definitions take. */
  deals?: boolean;
  definitions: Definition[];
}

/** What is on each panel of the screen. */
export function panelsOf(book: Book): Panel[] {
  const all = placedIn(book);
  const definitionsOf = (placed: Placed): Definition[] => {
    if ("id" in placed) return [book.definitions.get(placed.id) ?? []].flat();
    const ids = new Set(
      book.sheets
        .filter((sheet) => isInFolder(sheet, placed.folder))
        .flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? block.id : []))),
    );
    return all.filter(({ id }) => ids.has(id));
  };
  const { title, screen } = book.settings;
  const panels = screen?.panels?.map((panel) => ({
    title: panel.title ?? title,
    place: showPlace(panel.place),
    definitions: [...new Set(panel.placed.flatMap(definitionsOf))],
  })) ?? [{ title, deals: true, definitions: all }];
  // A panel that holds only secrets is not in the public edition, and nor is its title.
  return panels.filter(({ definitions }) => definitions.length);
}
