import { type Book, placedIn } from "../book/book.ts";
import { screenPaper } from "../compile/settings.ts";
import type { Definition } from "../procedures/kinds.ts";
import { familyOf, PAPERS, turned } from "../project/paper.ts";
import { bookletView, pageDigits } from "./booklet.ts";
import { bookletGeometry, type Geometry, geometryCss, looseGeometry } from "./geometry.ts";
import { panelsOf } from "./panels.ts";
import { type DocumentName, DOCUMENTS } from "./document-list.ts";
import type { Medium, Renderer } from "./renderer.ts";

export interface PrintOptions {
  /** For a print shop. It applies to the booklet alone. */
  bleed?: boolean;
}

/** The booklet, the folded booklet and the site's print view have the same contents. */
const bookletViews = new WeakMap<Renderer, object>();

const chartsIn = (book: Book): Definition[] => placedIn(book).filter(({ kind }) => kind === "chart");

/** The documents that a book has. One with no screen in its settings has one if it `wantsScreen`. */
export function documentNames(book: Book, wantsScreen: boolean = false): DocumentName[] {
  return [
    "booklet",
    "folded",
    ...((book.settings.screen || wantsScreen) && panelsOf(book).length ? (["screen"] as const) : []),
    ...(chartsIn(book).length ? (["chart", "chart-players"] as const) : []),
  ];
}

export function geometryOf({ settings }: Book, name: DocumentName, { bleed }: PrintOptions): Geometry {
  const { sheet, half } = familyOf(settings.paper);
  const sideways = turned(PAPERS[sheet], "landscape");
  if (name === "booklet") return bookletGeometry(PAPERS[settings.paper], { bleed });
  if (name === "folded")
    return bookletGeometry({ ...PAPERS[half], widthIn: sideways.widthIn / 2 }, { sheet: sideways });
  return looseGeometry(name === "screen" ? screenPaper(settings) : sideways);
}

/** A page that sets itself as the document's printed pages, when it is served as `print/NAME.html`. */
export function printDocument(renderer: Renderer, name: DocumentName, options: PrintOptions = {}): string {
  const { book } = renderer;
  const geometry = geometryOf(book, name, options);
  const { layout } = DOCUMENTS[name];
  const medium: Medium = {
    href: (id) => `#${encodeURIComponent(id)}`,
    assets: "../assets/",
    paged: true,
    besideBooklet: layout !== "booklet",
  };
  const views = {
    booklet: () =>
      bookletViews.get(renderer) ?? bookletViews.set(renderer, bookletView(renderer, medium)).get(renderer)!,
    screen: () => ({
      panels: panelsOf(book).map(({ definitions, ...panel }) => ({
        ...panel,
        definitionsHtml: definitions.map((each) => renderer.definition(each, medium, 2, { only: "steps" })),
      })),
    }),
    chart: () => ({
      chartsHtml: chartsIn(book).map((chart) =>
        renderer.definition(chart, medium, 1, { only: "pages", players: name === "chart-players" }),
      ),
    }),
  };
  const view = views[layout]();
  return renderer.templates.render(`print/${layout}.njk`, {
    ...view,
    layout,
    settings: book.settings,
    geometry,
    geometryCss: geometryCss(geometry),
    digits: pageDigits(renderer, geometry.columns),
    hasStockStyles: !book.layouts.styles.size && !book.layouts.templates.size,
    isFolded: name === "folded",
    citesBooklet: layout !== "booklet" && JSON.stringify(view).includes("<span data-page="),
  });
}
