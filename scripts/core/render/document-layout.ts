import type { Book } from "../book/book.ts";
import type { Definition } from "../procedures/kinds.ts";
import type { Html } from "../text/html.ts";
import type { DocumentName } from "./document-list.ts";
import type { Geometry } from "./geometry.ts";
import type { Medium, Renderer } from "./renderer.ts";

export interface PrintOptions {
  /** For a print shop. It applies to the booklet alone. */
  bleed?: boolean;
  /** The thickness of the book, for a print shop's cover. */
  spineIn?: number;
  /** There is to be a screen, even if the settings list none. */
  wantsScreen?: boolean;
  /** What stands in the page's head in place of the stylesheet's link and the paginator's script. */
  head?: Html;
}

/** What one document is being made from. */
export interface Composing {
  renderer: Renderer;
  medium: Medium;
  name: DocumentName;
  options: PrintOptions;
  /** A definition's markup, or what stands for it in the flow. It is rendered only if it may have changed. */
  definition(definition: Definition, headingLevel?: number, values?: object): Html;
  /** The same for any long markup, which is then sent to an open page only if it has changed. */
  block(html: Html): Html;
}

/** A way to make a document. */
export interface DocumentLayout {
  /** Its name in `layouts/print/`. */
  template: string;
  isIn(book: Book, options: PrintOptions): boolean;
  geometry(book: Book, options: PrintOptions, name: DocumentName): Geometry;
  /** The values for its template. */
  view(composing: Composing): object;
}
