import type { Printer, Proof } from "../print/printer.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { assetFiles } from "../../core/render/assets.ts";
import { geometryOf, printDocument, type PrintOptions } from "../../core/render/documents.ts";
import { type DocumentName, DOCUMENTS } from "../../core/render/document-list.ts";
import type { Renderer } from "../../core/render/renderer.ts";
import { misfitProblems } from "../../core/render/misfits.ts";
import type { OutputFiles } from "../../core/site/options.ts";

export interface Printed {
  files: OutputFiles;
  problems: Problem[];
  /** Characters that no font has. */
  missing: string[];
}

/** Prints one edition's documents, in tabs side by side. One that gives the booklet's page numbers waits for them. */
export async function printPdfs(
  renderer: Renderer,
  names: readonly DocumentName[],
  printer: Printer,
  options: PrintOptions & { progress(step: string): void },
): Promise<Printed> {
  const { book } = renderer;
  const printed: Printed = { files: new Map(), problems: [], missing: [] };
  if (!names.length) return printed;
  const assets = assetFiles(book);
  const proofs = new Map<DocumentName, Promise<Proof>>();
  const proofOf = (name: DocumentName): Promise<Proof> =>
    proofs.get(name) ?? proofs.set(name, setPages(name)).get(name)!;
  function setPages(name: DocumentName): Promise<Proof> {
    const html = printDocument(renderer, name, options);
    const citesBooklet = /<html[^>]* data-cites-booklet/.test(html);
    return printer.proof(html, assets, citesBooklet ? proofOf("booklet") : undefined);
  }
  await Promise.all(
    names.map(async (name) => {
      const { report, print } = await proofOf(name);
      const file = DOCUMENTS[name].pdf;
      options.progress(`Printing ${file}, ${report.sheets} pages`);
      printed.problems.push(...misfitProblems(report, book, file));
      printed.missing.push(...report.missing);
      printed.files.set(file, await print(geometryOf(book, name, options)));
    }),
  );
  return printed;
}
