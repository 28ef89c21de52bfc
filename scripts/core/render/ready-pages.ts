import type { Html } from "../text/html.ts";
import type { DocumentLayout, PrintOptions } from "./document-layout.ts";
import type { DocumentName } from "./document-list.ts";
import type { Medium, Renderer } from "./renderer.ts";

export type { DocumentLayout };

interface ReadyPages extends Pick<DocumentLayout, "isIn" | "geometry"> {
  /** Each `.page` prints as it is. The blocks of a `section.chapter` are packed onto pages with no heads or numbers. */
  pagesHtml(renderer: Renderer, medium: Medium, name: DocumentName, options: PrintOptions): Html[];
}

/** The layout of a document of loose pages. */
export function readyPages({ isIn, geometry, pagesHtml }: ReadyPages): DocumentLayout {
  return {
    template: "document",
    isIn,
    geometry,
    view: ({ renderer, medium, name, options }) => ({ pagesHtml: pagesHtml(renderer, medium, name, options) }),
  };
}
