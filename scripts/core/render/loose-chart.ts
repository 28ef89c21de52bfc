import { type Book, printedIn } from "../book/book.ts";
import type { Definition } from "../procedures/kinds.ts";
import { familyOf, PAPERS, turned } from "../project/paper.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { looseGeometry } from "./geometry.ts";

const chartsIn = (book: Book): Definition[] => printedIn(book, "chart");

export const looseChartLayout: DocumentLayout = {
  template: "chart",
  isIn: (book) => chartsIn(book).length > 0,
  geometry: ({ settings }) => looseGeometry(turned(PAPERS[familyOf(settings.paper).sheet], "landscape")),
  view: ({ renderer, name, definition }) => ({
    chartsHtml: chartsIn(renderer.book).map((chart) =>
      definition(chart, 1, { only: "pages", players: name === "chart-players" }),
    ),
  }),
};
