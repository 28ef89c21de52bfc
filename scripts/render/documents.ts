import { type Book, placedIn } from "../book/book.ts";
import { isInFolder } from "../book/order.ts";
import type { Placed } from "../compile/chapters.ts";
import { screenPaper } from "../compile/settings.ts";
import { showPlace } from "../problems/show.ts";
import type { Definition } from "../procedures/kinds.ts";
import { familyOf, PAPERS, turned } from "../project/paper.ts";
import { bookletView, pageDigits } from "./booklet.ts";
import { bookletGeometry, type Geometry, geometryCss, looseGeometry } from "./geometry.ts";
import type { Medium, Renderer } from "./renderer.ts";

/** The printed documents, and the PDF that each becomes. */
export const PDF_NAMES = {
  booklet: "booklet.pdf",
  folded: "booklet-folded.pdf",
  screen: "screen.pdf",
  chart: "chart.pdf",
  "chart-players": "chart-players.pdf",
} as const;
export type DocumentName = keyof typeof PDF_NAMES;

export interface PrintOptions {
  /** For a print shop. It applies to the booklet alone. */
  bleed?: boolean;
}

const chartsIn = (book: Book): Definition[] => placedIn(book).filter(({ kind }) => kind === "chart");

/** The documents that a book has without being asked. */
export function documentNames(book: Book): DocumentName[] {
  return [
    "booklet",
    "folded",
    ...(book.settings.screen ? (["screen"] as const) : []),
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
  const layout = name === "screen" ? "screen" : name.startsWith("chart") ? "chart" : "booklet";
  const medium: Medium = {
    href: (id) => `#${encodeURIComponent(id)}`,
    assets: "../assets/",
    paged: true,
    besideBooklet: layout !== "booklet",
  };
  const views = {
    booklet: () => bookletView(renderer, medium),
    screen: () => ({ panels: panelsOf(renderer, medium) }),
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

function panelsOf(renderer: Renderer, medium: Medium): object[] {
  const { book } = renderer;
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
  const html = (definitions: Definition[]): string[] =>
    [...new Set(definitions)].map((each) => renderer.definition(each, medium, 2, { only: "steps" }));
  const { title, screen } = book.settings;
  if (!screen?.panels) return [{ title, deals: true, definitionsHtml: html(all) }];
  // A panel that holds only secrets is not in the public edition, and nor is its title.
  return screen.panels
    .map((panel) => ({
      title: panel.title ?? title,
      place: showPlace(panel.place),
      definitionsHtml: html(panel.placed.flatMap(definitionsOf)),
    }))
    .filter(({ definitionsHtml }) => definitionsHtml.length);
}
