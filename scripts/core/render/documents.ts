import type { Book } from "../book/book.ts";
import type { Html } from "../text/html.ts";
import { pageDigits } from "./booklet.ts";
import type { Composing, DocumentLayout, PrintOptions } from "./document-layout.ts";
import { LAYOUTS } from "./document-layouts.ts";
import { DOCUMENT_NAMES, type DocumentName, DOCUMENTS } from "./document-list.ts";
import { type Geometry, geometryCss, padOf } from "./geometry.ts";
import { RenderedDefinitions } from "./rendered.ts";
import type { Medium, Renderer } from "./renderer.ts";

export type { PrintOptions };

const POINTS_PER_INCH = 72;

/** The booklet, the folded booklet and the site's print view show the same definitions. */
const renderedFor = new WeakMap<Renderer, RenderedDefinitions>();

const layoutOf = (name: DocumentName): DocumentLayout => LAYOUTS[DOCUMENTS[name].layout];

/** The documents that a book has. One with no screen in its settings has one if it `wantsScreen`. */
export function documentNames(book: Book, wantsScreen: boolean = false, options: PrintOptions = {}): DocumentName[] {
  return DOCUMENT_NAMES.filter((name) => layoutOf(name).isIn(book, { ...options, wantsScreen }));
}

export function geometryOf(book: Book, name: DocumentName, options: PrintOptions): Geometry {
  return layoutOf(name).geometry(book, options, name);
}

function mediumFor(name: DocumentName, { paper, marginsIn }: Geometry): Medium {
  const medium = {
    href: (id: string) => `#${encodeURIComponent(id)}`,
    assets: "../assets/",
    paged: true,
    besideBooklet: DOCUMENTS[name].layout !== "booklet",
    bodyPt: () => ({
      width: (paper.widthIn - marginsIn.inner - marginsIn.outer) * POINTS_PER_INCH,
      height: (paper.heightIn - marginsIn.top - marginsIn.bottom) * POINTS_PER_INCH,
    }),
  };
  return medium;
}

/** A document's page, in which `block` gives what stands for each piece of long markup. */
export function composeDocument(
  renderer: Renderer,
  name: DocumentName,
  options: PrintOptions,
  { rendered, block }: { rendered: RenderedDefinitions; block: Composing["block"] },
): Html {
  const { book } = renderer;
  const geometry = geometryOf(book, name, options);
  const medium = mediumFor(name, geometry);
  const { layout } = DOCUMENTS[name];
  let citesBooklet = false;
  const cites = (html: Html): boolean => Boolean(medium.besideBooklet) && html.includes(" data-page=");
  const noting = (html: Html): Html => ((citesBooklet ||= cites(html)), block(html));
  const view = layoutOf(name).view({
    renderer,
    medium,
    name,
    options,
    block: noting,
    definition: (...what) => noting(rendered.html(renderer, medium, ...what)),
  });
  return renderer.templates.render(`print/${layoutOf(name).template}.njk`, {
    layout,
    settings: book.settings,
    geometry,
    geometryCss: geometryCss(geometry),
    head: options.head,
    digits: pageDigits(renderer, geometry.columns),
    hasStockStyles: !book.layouts.styles.size && !book.layouts.templates.size,
    isForGm: book.edition === "gm",
    pad: name === "booklet" ? padOf(book.settings, options) : 1,
    isFolded: name === "folded",
    citesBooklet: citesBooklet || (medium.besideBooklet && cites(JSON.stringify(view))),
    ...view,
  });
}

/** A page that sets itself as the document's printed pages, when it is served as `print/NAME.html`. */
export function printDocument(renderer: Renderer, name: DocumentName, options: PrintOptions = {}): Html {
  const rendered = renderedFor.get(renderer) ?? renderedFor.set(renderer, new RenderedDefinitions()).get(renderer)!;
  return composeDocument(renderer, name, options, { rendered, block: (html) => html });
}
