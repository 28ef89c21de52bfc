import { type Book, placedIn } from "../book/book.ts";
import { isInFolder } from "../compile/chapters.ts";
import type { OnPanel } from "../compile/panels.ts";
import { isBreak, type Passage } from "../compile/prose.ts";
import { showPlace } from "../problems/show.ts";
import type { Definition } from "../procedures/kinds.ts";

/** A title stands over a whole note that shares its panel. */
export type PanelBlock = Definition | Passage | { noteTitle: string };

export interface ShownPanel {
  title: string;
  /** Where the settings list it. */
  place?: string;
  /** It stands for as many panels as its definitions take. */
  deals?: boolean;
  stats?: boolean;
  blocks: PanelBlock[];
  /** Those of its blocks that can be rolled. */
  definitions: Definition[];
}

function passagesByPlace({ chapters }: Book): Map<string, Passage[]> {
  const passages = new Map<string, Passage[]>();
  for (const block of chapters.flatMap(({ blocks }) => blocks)) {
    if (!("tokens" in block) || isBreak(block)) continue;
    const place = showPlace(block.place);
    (passages.get(place) ?? passages.set(place, []).get(place)!).push(block);
  }
  return passages;
}

/** What is on each panel of the screen. */
export function panelsOf(book: Book): ShownPanel[] {
  const all = placedIn(book);
  let passages: Map<string, Passage[]> | undefined;
  const blocksOf = (placed: OnPanel): PanelBlock[] => {
    if ("picture" in placed) return [placed.picture];
    if ("prose" in placed) return (passages ??= passagesByPlace(book)).get(showPlace(placed.prose)) ?? [];
    if ("titleOf" in placed)
      return book.chapters.filter(({ file }) => file === placed.titleOf).map(({ title }) => ({ noteTitle: title }));
    if ("id" in placed) return [book.definitions.get(placed.id) ?? []].flat();
    const ids = new Set(
      book.sheets
        .filter((sheet) => isInFolder(sheet, placed.folder))
        .flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? block.id : []))),
    );
    return all.filter(({ id }) => ids.has(id));
  };
  const { title, screen } = book.settings;
  const panels = screen?.panels?.map((panel): ShownPanel => {
    const blocks = [...new Set(panel.placed.flatMap(blocksOf))].filter(
      (block, index) => index || !("noteTitle" in block) || block.noteTitle !== panel.title,
    );
    const definitions = blocks.filter((block) => "kind" in block);
    return { ...panel, title: panel.title ?? title, place: showPlace(panel.place), blocks, definitions };
  }) ?? [{ title, deals: true, blocks: all, definitions: all }];
  // A panel that holds only secrets is not in the public edition, and nor is its title.
  return panels.filter(({ blocks }) => blocks.length);
}
