import { bookOf } from "../../core/book/book.ts";
import { publicEdition } from "../../core/book/secrets.ts";
import { untrustedLayouts } from "../../core/compile/trust.ts";
import { loadProject } from "../disk/load.ts";
import type { ReadingCache } from "../../core/compile/table-files.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { assetFiles } from "../../core/render/assets.ts";
import { documentNames, printDocument } from "../../core/render/documents.ts";
import { Renderer } from "../../core/render/renderer.ts";
import { scriptsAndData } from "../../core/site/files.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { Pages } from "../../core/site/pages.ts";

/** The project as it stands, errors and all. */
export interface Draft {
  problems: Problem[];
  /** Makes one file of the site; nothing if there is none at that path. */
  file(path: string): string | Uint8Array | undefined;
}

export interface DraftOptions {
  trustLayouts?: boolean;
  cache: ReadingCache;
  /** Differs from that of every earlier draft. */
  version: string;
}

/** The site is the public edition, as it would be published. The printed pages are the GM's own, secrets included. */
export async function loadDraft(path: string, { trustLayouts, cache, version }: DraftOptions): Promise<Draft> {
  const project = await loadProject(path, { cache });
  const untrusted = trustLayouts ? [] : untrustedLayouts(project);
  if (untrusted.length) project.layouts.templates.clear();
  const book = bookOf(project);
  const edition = publicEdition(book);
  const documents = documentNames(book);
  const makers = new Map([
    ...new Pages(new Renderer(edition), { pdfs: [], documents, version }).all,
    ...scriptsAndData(edition),
    ...documents.map((name) => [`print/${name}.html`, () => printDocument(new Renderer(book), name)] as const),
  ]);
  let assets: OutputFiles | undefined;
  return {
    problems: [...untrusted, ...project.problems],
    file: (path) => makers.get(path)?.() ?? (assets ??= assetFiles(book)).get(path),
  };
}
