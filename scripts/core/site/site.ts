import { digestOf } from "../files/bytes.ts";
import { assetFiles } from "../render/assets.ts";
import type { DocumentName } from "../render/document-list.ts";
import { printDocument } from "../render/documents.ts";
import type { Renderer } from "../render/renderer.ts";
import { rebased } from "./addresses.ts";
import { statBlockFiles } from "./creatures.ts";
import { type Digest, type FileMakers, fingerprintOf, scriptsAndData, WORKER, workerFor } from "./files.ts";
import { definitionCalled, insetStyles } from "./inset.ts";
import { installFiles } from "./install.ts";
import type { BookSite, OutputFiles, SiteOptions } from "./options.ts";
import { Pages } from "./pages.ts";

function made(makers: ReadonlyMap<string, () => string | Uint8Array>): OutputFiles {
  return new Map([...makers].map(([path, make]) => [path, make()]));
}

/** Whatever a page may load, but for the assets that print shares. */
function loadedFiles(renderer: Renderer): FileMakers {
  const { book } = renderer;
  return new Map([...scriptsAndData(book), ...installFiles(book), ...statBlockFiles(renderer)]);
}

/** The site of a renderer's book: the public one or the GM's, as the book is. */
export function siteOf(
  renderer: Renderer,
  { pdfs = [], offline = true }: SiteOptions,
  digest: Digest = digestOf,
): BookSite {
  const { book } = renderer;
  const files = new Map([...assetFiles(book), ...made(loadedFiles(renderer))]);
  const version = fingerprintOf(files, digest);
  const shell = { pdfs, documents: ["booklet"] as const, version, worker: offline ? WORKER : undefined };
  const pages = new Pages(renderer, shell);
  // Each page names the version, so the pages' fingerprint stands for every file.
  const workerOver = (rendered: OutputFiles): string =>
    workerFor(book, new Set([...files.keys(), ...rendered.keys()]), fingerprintOf(rendered, digest), version);
  return {
    pages: new Map(pages.all).set("print/booklet.html", () => printDocument(renderer, "booklet")),
    listed: pages.listed,
    inset(id, root) {
      const definition = definitionCalled(id, book);
      // Markdown takes a block of HTML to end at a blank line.
      return definition && rebased(pages.inset(definition), root).replace(/\s*\n\s*/g, " ");
    },
    filesBeside: (rendered, hasInsets) =>
      new Map([
        ...files,
        ...(hasInsets ? insetStyles(files.get("assets/site.css") as string) : []),
        ...(offline ? [[WORKER, workerOver(rendered)] as const] : []),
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
  const pages = new Pages(renderer, { pdfs: [], documents, version });
  const makers = new Map([
    ...pages.all,
    ...loadedFiles(renderer),
    ...documents.map((name) => [`print/${name}.html`, () => printDocument(renderer, name)] as const),
  ]);
  let assets: OutputFiles | undefined;
  return (path) => makers.get(path)?.() ?? (assets ??= assetFiles(renderer.book)).get(path);
}
