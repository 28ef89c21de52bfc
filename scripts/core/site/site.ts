import { assetFiles } from "../render/assets.ts";
import { printDocument } from "../render/documents.ts";
import type { Renderer } from "../render/renderer.ts";
import { fingerprintOf, scriptsAndData, WORKER, workerFor } from "./files.ts";
import type { Site, SiteOptions } from "./options.ts";
import { Pages } from "./pages.ts";

/** The site of a renderer's book, which must be a public edition. */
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
