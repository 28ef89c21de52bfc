import { type Book, printedIn } from "../book/book.ts";
import { extentOf, sizeOf } from "../procedures/map/draw/plane.ts";
import type { HexMap } from "../procedures/map/map.ts";
import { familyOf, PAPERS, turned } from "../project/paper.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { looseGeometry } from "./geometry.ts";

/** A title and a legend take some of a sheet's height, so a map must be this much wider than tall to turn it. */
const WIDE = 1.15;

const mapsIn = (book: Book): HexMap[] => printedIn(book, "map") as HexMap[];

export const looseMapLayout: DocumentLayout = {
  template: "map",
  isIn: (book) => mapsIn(book).length > 0,
  geometry(book) {
    const isWide = mapsIn(book).every((map) => {
      const [width, height] = sizeOf(extentOf(map));
      return width > height * WIDE;
    });
    const paper = turned(PAPERS[familyOf(book.settings.paper).sheet], isWide ? "landscape" : "portrait");
    return { ...looseGeometry(paper), columns: isWide ? 3 : 2 };
  },
  view: ({ renderer, name, definition }) => ({
    mapsHtml: mapsIn(renderer.book).map((map) =>
      definition(map, 1, { only: "pages", players: name === "map-players" }),
    ),
  }),
};
