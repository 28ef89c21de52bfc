import { screenPaper } from "../compile/settings.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { looseGeometry } from "./geometry.ts";
import { panelsOf } from "./panels.ts";

export const screenLayout: DocumentLayout = {
  template: "screen",
  isIn: (book, { wantsScreen }) => Boolean(book.settings.screen || wantsScreen) && panelsOf(book).length > 0,
  geometry: ({ settings }) => looseGeometry(screenPaper(settings)),
  view: ({ renderer, definition }) => ({
    panels: panelsOf(renderer.book).map(({ definitions, ...panel }) => ({
      ...panel,
      definitionsHtml: definitions.map((each) => definition(each, 2, { only: "steps" })),
    })),
  }),
};
