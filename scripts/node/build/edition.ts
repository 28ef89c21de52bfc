import type { Book } from "../../core/book/book.ts";
import { DOCUMENT_NAMES, DOCUMENTS } from "../../core/render/document-list.ts";
import { documentNames } from "../../core/render/documents.ts";
import { Renderer } from "../../core/render/renderer.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import type { Printer } from "../print/printer.ts";
import type { Job } from "./job.ts";
import type { Change, Output } from "./output.ts";
import { type Part, partOf } from "./parts.ts";
import { type Printed, printPdfs } from "./pdfs.ts";

interface Order {
  job: Job;
  printer: Printer | undefined;
  made: readonly Part[];
  /** The parts whose old files go: those that are made, and any that may not stay. */
  replaced: readonly Part[];
}

/** Makes the site and the PDFs of one edition, for its folder. */
export async function makeEdition(book: Book, output: Output, order: Order): Promise<Change & Printed> {
  const { job, printer, made, replaced } = order;
  const options = { bleed: job.bleed, spineIn: job.spine };
  const isStale = (file: string): boolean => replaced.includes(partOf(file));
  const names = documentNames(book, job.only?.includes("screen"), options).filter((name) =>
    made.includes(DOCUMENTS[name].part),
  );
  const isKept = (pdf: string): boolean => pdf in output.manifest.files && !isStale(pdf) && Boolean(output.hashAt(pdf));
  const pdfs = DOCUMENT_NAMES.filter((name) => names.includes(name) || isKept(DOCUMENTS[name].pdf)).map(
    (name) => DOCUMENTS[name].pdf,
  );
  const renderer = new Renderer(book);
  const printing = printPdfs(renderer, names, { printer: printer!, output, options, progress: job.progress });
  const siteFiles = async (): Promise<OutputFiles> =>
    (await import("../eleventy/build.ts")).renderSite(renderer, { pdfs });
  const [printed, site] = await Promise.all([printing, made.includes("site") ? siteFiles() : []]);
  return { ...printed, output, isStale, files: new Map([...site, ...printed.files]) };
}
