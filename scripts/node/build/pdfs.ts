import type { Problem } from "../../core/problems/problem.ts";
import { assetFiles } from "../../core/render/assets.ts";
import { type DocumentName, DOCUMENTS } from "../../core/render/document-list.ts";
import { geometryOf, printDocument, type PrintOptions } from "../../core/render/documents.ts";
import { misfitProblems } from "../../core/render/misfits.ts";
import type { Renderer } from "../../core/render/renderer.ts";
import type { Report } from "../../core/render/report.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import type { Printer, Proof } from "../print/printer.ts";
import { hashOf, type Impression } from "./manifest.ts";
import type { Output } from "./output.ts";

export interface Printed {
  files: OutputFiles;
  problems: Problem[];
  /** Characters that no font has. */
  missing: string[];
  /** What each PDF in the folder was printed from, where it gave no cause for complaint. */
  printed: Record<string, Impression>;
}

interface Press {
  printer: Printer;
  /** Where the last build's PDFs are. */
  output: Output;
  options: PrintOptions;
  progress?(step: string): void;
}

/**
 * Prints one edition's documents, in tabs side by side. One that gives the booklet's page numbers waits for them. One
 * whose markup, styles and page numbers are as they were is not printed again.
 */
export async function printPdfs(renderer: Renderer, names: readonly DocumentName[], press: Press): Promise<Printed> {
  const { printer, output, options, progress } = press;
  const { book } = renderer;
  const last = output.manifest.printed ?? {};
  const result: Printed = { files: new Map(), problems: [], missing: [], printed: { ...last } };
  if (!names.length) return result;
  const assets = assetFiles(book);
  const assetsHash = [...assets]
    .map(([path, content]) => (typeof content === "string" ? hashOf(content) : path))
    .join();

  const proofs = new Map<DocumentName, Promise<Proof & { source: string }>>();
  const proofOf = (name: DocumentName): Promise<Proof & { source: string }> =>
    proofs.get(name) ?? proofs.set(name, setPages(name)).get(name)!;
  async function setPages(name: DocumentName): Promise<Proof & { source: string }> {
    const { pdf } = DOCUMENTS[name];
    const html = printDocument(renderer, name, options);
    const booklet = /<html[^>]* data-cites-booklet/.test(html) ? proofOf("booklet") : undefined;
    const own = hashOf(html + assetsHash);
    const sourceOf = async (): Promise<string> => `${own} ${booklet ? citedPages(html, (await booklet).report) : ""}`;
    const old = last[pdf]?.source?.startsWith(own) && last[pdf].source === (await sourceOf()) && output.intact(pdf);
    const geometry = names.includes(name) ? geometryOf(book, name, options) : undefined;
    if (!old) return { ...(await printer.proof(html, assets, geometry, booklet)), source: await sourceOf() };
    const report: Report = { sheets: 0, pages: last[pdf]!.pages, misfits: [], missing: [] };
    return { report, printed: async () => ({ pdf: old, report }), source: last[pdf]!.source };
  }

  void printer.keptFor(Promise.all(names.map(proofOf)));
  await Promise.all(
    names.map(async (name) => {
      const proof = await proofOf(name);
      const { pdf } = DOCUMENTS[name];
      if (proof.report.sheets) progress?.(`Printing ${pdf}, ${proof.report.sheets} pages`);
      const { pdf: bytes, report } = await proof.printed();
      const problems = misfitProblems(report, book, pdf);
      result.problems.push(...problems);
      result.missing.push(...report.missing);
      result.files.set(pdf, bytes);
      if (problems.length || report.missing.length) delete result.printed[pdf];
      else result.printed[pdf] = { source: proof.source, pages: name === "booklet" ? report.pages : {} };
    }),
  );
  // Tabs finish in any order, and the same project must give the same manifest.
  result.printed = Object.fromEntries(Object.entries(result.printed).sort());
  return result;
}

function citedPages(html: string, { pages }: Report): string {
  return hashOf(Array.from(html.matchAll(/data-page="([^"]*)"/g), ([, id]) => pages[id!]).join());
}
