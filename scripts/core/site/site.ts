import { assetFiles } from "../render/assets.ts";
import type { DocumentName } from "../render/document-list.ts";
import { printDocument } from "../render/documents.ts";
import type { Renderer } from "../render/renderer.ts";
import { fingerprintOf, scriptsAndData, WORKER, workerFor } from "./files.ts";
import type { OutputFiles, Site, SiteOptions } from "./options.ts";
import { Pages } from "./pages.ts";

/** The site of a renderer's book. */
export function siteOf(renderer: Renderer, { pdfs = [], offline = true }: SiteOptions): Site {
  const files = assetFiles(renderer.book);
  for (const [path, make] of scriptsAndData(renderer.book)) files.set(path, make());
  const version = fingerprintOf(files);
  const pages = new Pages(renderer, { pdfs, documents: ["booklet"], version, worker: offline ? WORKER : undefined })
    .all;
  pages.set("print/booklet.html", () => printDocument(renderer, "booklet"));
  return {
    pages,
    filesBeside: (rendered) =>
      offline
        ? new Map([...files, [WORKER, workerFor(renderer.book, new Map([...files, ...rendered]), version)]])
        : files,
  };
}

/** Every file of a book's site. */
export function siteFiles(renderer: Renderer, options: SiteOptions = {}): OutputFiles {
  const site = siteOf(renderer, options);
  const pages: OutputFiles = new Map([...site.pages].map(([path, render]) => [path, render()]));
  return new Map([...pages, ...site.filesBeside(pages)]);
}

/** Makes one file of a live site at a time; nothing for a path that it lacks. It has no PDFs and no offline copy. */
export function lazySite(
  renderer: Renderer,
  { version, documents = [] }: { version: string; documents?: readonly DocumentName[] },
): (path: string) => string | Uint8Array | undefined {
  const makers = new Map([
    ...new Pages(renderer, { pdfs: [], documents, version }).all,
    ...scriptsAndData(renderer.book),
    ...documents.map((name) => [`print/${name}.html`, () => printDocument(renderer, name)] as const),
  ]);
  let assets: OutputFiles | undefined;
  return (path) => makers.get(path)?.() ?? (assets ??= assetFiles(renderer.book)).get(path);
}
