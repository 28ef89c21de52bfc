import type { Printer, Proof } from "../print/printer.ts";
import type { Problem } from "../problems/problem.ts";
import { assetFiles } from "../render/assets.ts";
import { geometryOf, printDocument, type PrintOptions } from "../render/documents.ts";
import { type DocumentName, PDF_NAMES } from "../render/pdf-names.ts";
import type { Renderer } from "../render/renderer.ts";
import { misfitProblems } from "./misfits.ts";
import type { Files } from "./output.ts";

export interface Printed {
  files: Files;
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
      const file = PDF_NAMES[name];
      options.progress(`Printing ${file}, ${report.sheets} pages`);
      printed.problems.push(...misfitProblems(report, book, file));
      printed.missing.push(...report.missing);
      printed.files.set(file, await print(geometryOf(book, name, options)));
    }),
  );
  return printed;
}
