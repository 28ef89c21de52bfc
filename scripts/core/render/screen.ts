import { screenPaper } from "../compile/settings.ts";
import { showPlace } from "../problems/show.ts";
import { passageWords } from "../compile/prose-words.ts";
import type { Composing, DocumentLayout } from "./document-layout.ts";
import { looseGeometry } from "./geometry.ts";
import { type PanelBlock, panelsOf } from "./panels.ts";
import { passageClasses } from "./prose-classes.ts";

/** Prose is named by its first words, if it is what doesn't fit. */
const LETTERS_IN_A_NAME = 30;

function blockView(block: PanelBlock, isAlone: boolean, { renderer, medium, definition }: Composing): object {
  if ("kind" in block) return { html: definition(block, 2, { only: "steps", shares: !isAlone }) };
  if ("noteTitle" in block) return block;
  const isPicture = block.tokens[0]!.type === "figure_open";
  return {
    html: renderer.passage(block, medium),
    place: showPlace(block.place),
    name: passageWords(block, renderer.book).slice(0, LETTERS_IN_A_NAME) || "the picture",
    // A panel picks its own columns, and a picture that has one to itself fills it.
    classes: isPicture ? `figure${isAlone ? " full" : ""}` : passageClasses({ ...block, wide: undefined }),
  };
}

export const screenLayout: DocumentLayout = {
  template: "screen",
  isIn: (book, { wantsScreen }) => Boolean(book.settings.screen || wantsScreen) && panelsOf(book).length > 0,
  geometry: ({ settings }) => looseGeometry(screenPaper(settings)),
  view: (composing) => ({
    panels: panelsOf(composing.renderer.book).map(({ title, place, deals, blocks }) => {
      const views = blocks.map((block) => blockView(block, blocks.length === 1, composing));
      const definitionsHtml = views.flatMap((view, index) =>
        "kind" in blocks[index]! && "html" in view ? [view.html] : [],
      );
      return { title, place, deals, blocks: views, definitionsHtml };
    }),
  }),
};
