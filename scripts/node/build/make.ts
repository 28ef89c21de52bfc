import { bookOf } from "../../core/book/book.ts";
import { secretsOf } from "../../core/book/secret-list.ts";
import { publicEdition } from "../../core/book/secrets.ts";
import { compileProject } from "../../core/compile/project.ts";
import { untrustedLayouts } from "../../core/compile/trust.ts";
import { isError } from "../../core/problems/problem.ts";
import type { Refusal } from "../../core/problems/refusal.ts";
import { inOrder } from "../../core/problems/show.ts";
import { mediaOf } from "../../core/render/assets.ts";
import { missingCharacterWarnings } from "../../core/render/misfits.ts";
import { layoutProblem } from "../../core/render/templates.ts";
import type { Printer } from "../print/printer.ts";
import { STOCK } from "../stock.ts";
import { makeEdition } from "./edition.ts";
import { fingerprintOfHidden } from "./hidden.ts";
import { type Built, isUpToDate, type Job, writtenBy } from "./job.ts";
import { hashOf } from "./manifest.ts";
import { type Change, writeTogether } from "./output.ts";
import { type Part, PART_NAMES, partOf } from "./parts.ts";

const NOT_FOR_GIT = [".gitignore", "*\n"] as const;

/** Reads the project, makes what the job asks for in memory, and only then writes it. Nothing, if it was overtaken. */
export async function make(job: Job, printer?: Printer, noBrowser?: Refusal): Promise<Built | undefined> {
  const { progress = () => {}, paper, theme } = job;
  const { out, gm } = job.outputs;
  progress("Reading the project");
  const project = await compileProject(job.files, STOCK);
  const untrusted = job.trustLayouts ? [] : untrustedLayouts(project);
  const problems = inOrder([...project.problems, ...untrusted]);
  const hasNothing = !project.definitions.size && !project.chapters.length;
  if (problems.some(isError) && (!job.draft || untrusted.length || hasNothing)) return { problems };

  project.settings = { ...project.settings, ...(paper && { paper }), ...(theme && { theme }) };
  const whole = bookOf(project);
  // With pictures to look at or problems to report, the files' text alone can't show that nothing has changed.
  const more = [...mediaOf(whole).map(({ url }) => url), ...problems];
  const fingerprint = more.length ? hashOf(JSON.stringify([job.fingerprint, more])) : job.fingerprint;
  if (isUpToDate(job, fingerprint)) return { problems, written: writtenBy(job), isUnchanged: true };

  const secrets = secretsOf(whole);
  const hidden = fingerprintOfHidden(project, secrets);
  const made = job.parts.filter((part) => part === "site" || printer);
  // What was built before something became secret may show it, so it can't stay as it was.
  const replaced = hidden && hidden !== out.manifest.parts?.secrets ? PART_NAMES : made;
  progress("Setting the pages");
  const editions = await Promise.all([
    makeEdition(publicEdition(whole), out, { job, printer, made, replaced }),
    ...(secrets.length ? [makeEdition(whole, gm, { job, printer, made, replaced: made })] : []),
  ]).catch((fault: unknown) => layoutProblem(fault, whole));
  if (!Array.isArray(editions)) return { problems: [...problems, editions] };

  const missing = new Set(editions.flatMap((edition) => edition.missing));
  const late = [...editions.flatMap((edition) => edition.problems), ...missingCharacterWarnings(missing, job.files)];
  const all = inOrder([...problems, ...late]);
  if (late.some(isError) && !job.draft) return { problems: all };

  progress("Writing");
  // The site lists the PDFs, so it is fresh only beside the same ones; and a warning from the pages must be given again.
  const stamp = (part: Part): string => (made.includes(part) && !late.length && !noBrowser ? fingerprint : "");
  const parts = { ...Object.fromEntries(PART_NAMES.map((part) => [part, stamp(part)])), secrets: hidden };
  const [published, forGm] = editions;
  const changes: Change[] = [
    { ...published, notes: { parts, printed: published.printed, hasGmEdition: Boolean(forGm) } },
  ];
  if (forGm) {
    forGm.files.set(...NOT_FOR_GIT);
    changes.push({ ...forGm, notes: { parts, printed: forGm.printed, secrets: secrets.length } });
  } else if (Object.keys(gm.manifest.files).length) changes.push({ output: gm, files: new Map(), isStale: () => true });

  const present = new Set(Object.keys(out.manifest.files).map(partOf));
  const removed = replaced.filter((part) => present.has(part) && !made.includes(part));
  const isMended = changes.some(({ output }) => output.manifest.earlier);
  if (!(await writeTogether(changes))) return undefined;
  return { problems: all, written: writtenBy({ ...job, parts: made }), noBrowser, removed, isMended };
}
