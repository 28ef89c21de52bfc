import { attributionsOf } from "../book/creatures-used.ts";
import { screenPaper } from "../compile/settings.ts";
import { showPlace } from "../problems/show.ts";
import { passageWords } from "../compile/prose-words.ts";
import type { Composing, DocumentLayout } from "./document-layout.ts";
import { panelGeometry } from "./geometry.ts";
import { type PanelBlock, panelsOf } from "./panels.ts";
import { passageClasses } from "./prose-classes.ts";

/** Prose is named by its first words, if it is what doesn't fit. */
const LETTERS_IN_A_NAME = 30;

function blockView(
  block: PanelBlock,
  isAlone: boolean,
  { renderer, medium, definition }: Composing,
): Record<string, string> {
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

/** The values for print/screen.njk. */
function screenView(composing: Composing): object {
  const { renderer, block: keyed } = composing;
  const panels = panelsOf(renderer.book);
  const lastWithStats = panels.findLast(({ stats }) => stats);
  return {
    panels: panels.map((panel) => {
      const { title, place, deals, stats, blocks, definitions } = panel;
      const views = blocks.map((block) => blockView(block, blocks.length === 1, composing));
      return {
        ...{ title, place, deals, blocks: views },
        definitionsHtml: views.filter((_, index) => "kind" in blocks[index]!).map(({ html }) => html),
        statsHtml: stats && keyed(renderer.statLines(definitions)),
        // A screen is used apart from the booklet and its credits.
        credits: panel === lastWithStats ? attributionsOf(renderer.book) : [],
      };
    }),
  };
}

export const screenLayout: DocumentLayout = {
  template: "screen",
  isIn: (book, { wantsScreen }) => Boolean(book.settings.screen || wantsScreen) && panelsOf(book).length > 0,
  geometry: ({ settings }) => panelGeometry(screenPaper(settings)),
  view: screenView,
};
