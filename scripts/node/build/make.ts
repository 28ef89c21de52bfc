import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Book, bookOf } from "../../core/book/book.ts";
import { publicEdition, secretIds } from "../../core/book/secrets.ts";
import { loadProject } from "../disk/load.ts";
import type { Printer } from "../print/printer.ts";
import { isError, type Problem } from "../../core/problems/problem.ts";
import type { Refusal } from "../../core/problems/refusal.ts";
import { inOrder } from "../../core/problems/show.ts";
import { mediaOf } from "../../core/render/assets.ts";
import { documentNames } from "../../core/render/documents.ts";
import { type DocumentName, DOCUMENTS } from "../../core/render/document-list.ts";
import { Renderer } from "../../core/render/renderer.ts";
import { layoutProblem } from "../../core/render/templates.ts";
import { type Built, isUpToDate, type Job, writtenBy } from "./job.ts";
import { missingCharacterWarnings } from "../../core/render/misfits.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { hashOf, type Output } from "./output.ts";
import { type Part, PART_NAMES, partOf } from "./parts.ts";
import { printPdfs } from "./pdfs.ts";
import { untrustedLayouts } from "../../core/compile/trust.ts";

/** Reads the project, makes what the job asks for in memory, and only then writes it. */
export async function make(job: Job, printer: Printer | undefined, noBrowser: Refusal | undefined): Promise<Built> {
  const { progress = () => {}, outputs, paper, theme } = job;
  progress("Reading the project");
  const project = await loadProject(job.path);
  const untrusted = job.trustLayouts ? [] : untrustedLayouts(project);
  const problems = inOrder([...project.problems, ...untrusted]);
  const hasNothing = !project.definitions.size && !project.chapters.length;
  if (problems.some(isError) && (!job.draft || untrusted.length || hasNothing)) return { problems };

  project.settings = { ...project.settings, ...(paper && { paper }), ...(theme && { theme }) };
  const whole = bookOf(project);
  const edition = publicEdition(whole);
  // With pictures to look at or problems to report, the files' text alone can't show that nothing has changed.
  const more = [...mediaOf(whole).map(({ url }) => url), ...problems];
  const fingerprint = more.length ? hashOf(JSON.stringify([job.fingerprint, more])) : job.fingerprint;
  if (isUpToDate(job, fingerprint)) return { problems, written: writtenBy(job), isUnchanged: true };

  const secrets =
    edition === whole
      ? ""
      : hashOf(JSON.stringify([...secretIds(whole), whole.chapters.length - edition.chapters.length]));
  const made = job.parts.filter((part) => part === "site" || printer);
  // What was built before something became secret may show it, so it can't stay as it was.
  const replaced = secrets && secrets !== outputs.out.manifest.parts?.secrets ? PART_NAMES : made;
  const kept = Object.keys(outputs.out.manifest.files).filter((file) => !replaced.includes(partOf(file)));
  const [publicNames, gmNames] = [documentsFor(edition, made, job), secrets ? documentsFor(whole, made, job) : []];
  const pdfs = Object.values(DOCUMENTS)
    .map(({ pdf }) => pdf)
    .filter(
      (file) =>
        (kept.includes(file) && existsSync(join(outputs.out.path, file))) ||
        publicNames.some((name) => DOCUMENTS[name].pdf === file),
    );

  const renderer = new Renderer(edition);
  const print = (each: Renderer, names: DocumentName[]): ReturnType<typeof printPdfs> =>
    printPdfs(each, names, printer!, { bleed: job.bleed, progress });
  progress("Setting the pages");
  const results = await Promise.all([
    print(renderer, publicNames),
    print(secrets ? new Renderer(whole) : renderer, gmNames),
    made.includes("site")
      ? siteOf(renderer, pdfs, publicNames.length ? printer : undefined)
      : (new Map() as OutputFiles),
  ]).catch((fault: unknown) => layoutProblem(fault, edition));
  if (!Array.isArray(results)) return { problems: [...problems, results] };

  const [published, forGm, site] = results;
  const late: Problem[] = [
    ...published.problems,
    ...forGm.problems,
    ...missingCharacterWarnings(new Set([...published.missing, ...forGm.missing]), job.folder),
  ];
  if (late.some(isError) && !job.draft) return { problems: inOrder([...problems, ...late]) };

  progress("Writing");
  // The site lists the PDFs, so it is fresh only beside the same ones; and a warning from the pages must be given again.
  const stamp = (part: Part): string => (made.includes(part) && !late.length && !noBrowser ? fingerprint : "");
  const parts = { ...Object.fromEntries(PART_NAMES.map((part) => [part, stamp(part)])), secrets };
  const writes: [Output, OutputFiles, readonly Part[]][] = [
    [outputs.out, new Map([...site, ...published.files]), replaced],
  ];
  if (secrets || Object.keys(outputs.gm.manifest.files).length) writes.push([outputs.gm, forGm.files, made]);
  const present = new Set(Object.keys(outputs.out.manifest.files).map(partOf));
  const removed = replaced.filter((part) => present.has(part) && !made.includes(part));
  writeTogether(writes, parts);
  return { problems: inOrder([...problems, ...late]), written: writtenBy({ ...job, parts: made }), noBrowser, removed };
}

function documentsFor(book: Book, parts: readonly Part[], { only }: Job): DocumentName[] {
  return documentNames(book, only?.includes("screen")).filter((name) => parts.includes(partOf(DOCUMENTS[name].pdf)));
}

async function siteOf(renderer: Renderer, pdfs: string[], printer: Printer | undefined): Promise<OutputFiles> {
  await printer?.isBusy;
  const { renderSite } = await import("../eleventy/build.ts");
  return renderSite(renderer, { pdfs });
}

function writeTogether(writes: readonly [Output, OutputFiles, readonly Part[]][], parts: Record<string, string>): void {
  try {
    const moves = writes.map(([output, files, replaced]) =>
      output.stage(files, { parts, isStale: (file) => replaced.includes(partOf(file)) }),
    );
    for (const move of moves) move();
  } finally {
    for (const [output] of writes) output.discard();
  }
}
