import { assetFiles } from "../render/assets.ts";
import type { DocumentName } from "../render/document-list.ts";
import { printDocument } from "../render/documents.ts";
import type { Renderer } from "../render/renderer.ts";
import { rebased } from "./addresses.ts";
import { type FileMakers, fingerprintOf, scriptsAndData, WORKER, workerFor } from "./files.ts";
import { definitionCalled, insetStyles } from "./inset.ts";
import { installFiles } from "./install.ts";
import type { BookSite, OutputFiles, SiteOptions } from "./options.ts";
import { Pages } from "./pages.ts";
import { Playables } from "./playables.ts";

function made(makers: ReadonlyMap<string, () => string | Uint8Array>): OutputFiles {
  return new Map([...makers].map(([path, make]) => [path, make()]));
}

/** Whatever a page may load, but for the assets that print shares. */
function loadedFiles({ book }: Renderer, playables: Playables): FileMakers {
  return new Map([...scriptsAndData(book), ...installFiles(book), ...playables.files()]);
}

/** The site of a renderer's book: the public one or the GM's, as the book is. */
export function siteOf(renderer: Renderer, { pdfs = [], offline = true }: SiteOptions): BookSite {
  const { book } = renderer;
  const playables = new Playables(renderer);
  const files = new Map([...assetFiles(book), ...made(loadedFiles(renderer, playables))]);
  const version = fingerprintOf(files);
  const shell = { pdfs, documents: ["booklet"] as const, version, worker: offline ? WORKER : undefined };
  const pages = new Pages(renderer, shell, playables);
  return {
    pages: new Map(pages.all).set("print/booklet.html", () => printDocument(renderer, "booklet")),
    listed: pages.listed,
    inset(id, root) {
      const definition = definitionCalled(id, book);
      // Markdown takes a block of HTML to end at a blank line.
      return definition && rebased(pages.alone(definition, "inset"), root).replace(/\s*\n\s*/g, " ");
    },
    filesBeside: (rendered, hasInsets) =>
      new Map([
        ...files,
        ...made(pages.embeds()),
        ...(hasInsets ? insetStyles(files.get("assets/site.css") as string) : []),
        ...(offline ? [[WORKER, workerFor(book, new Map([...files, ...rendered]), version)] as const] : []),
      ]),
  };
}

/** Every file of a book's site. */
export function siteFiles(renderer: Renderer, options: SiteOptions = {}): OutputFiles {
  const site = siteOf(renderer, options);
  const pages = made(site.pages);
  return new Map([...pages, ...site.filesBeside(pages)]);
}

/** Makes one file of a live site at a time; nothing for a path that it lacks. It has no PDFs and no offline copy. */
export function lazySite(
  renderer: Renderer,
  { version, documents = [] }: { version: string; documents?: readonly DocumentName[] },
): (path: string) => string | Uint8Array | undefined {
  const playables = new Playables(renderer);
  const pages = new Pages(renderer, { pdfs: [], documents, version }, playables);
  const makers = new Map([
    ...pages.all,
    ...pages.embeds(),
    ...loadedFiles(renderer, playables),
    ...documents.map((name) => [`print/${name}.html`, () => printDocument(renderer, name)] as const),
  ]);
  let assets: OutputFiles | undefined;
  return (path) => makers.get(path)?.() ?? (assets ??= assetFiles(renderer.book)).get(path);
}
