import { MANIFESTS } from "../../core/files/inputs.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { type DiskFiles, filesOnDisk, isInside } from "../disk/files.ts";
import { outputFolder } from "../disk/out-folder.ts";
import { findBrowsers } from "../print/find-browser.ts";
import { Printer } from "../print/printer.ts";
import { fingerprintOf } from "./freshness.ts";
import { type BuildOptions, type Built, isUpToDate, type Job, writtenBy } from "./job.ts";
import { Output } from "./output.ts";
import { PART_NAMES, partOf } from "./parts.ts";

/** Builds a project. The output changes only if all goes well, and then all at once. */
export async function build(path: string, options: BuildOptions): Promise<Built> {
  // A build that another has overtaken starts again, from what that one left.
  for (;;) {
    const built = await attempt(jobFor(filesOnDisk(path), options));
    if (built) return built;
  }
}

function jobFor(files: DiskFiles, options: BuildOptions): Job {
  const out = outputFolder(files, options.out, "dist");
  const gm = outputFolder(files, options.gmOut, "dist-gm", "--gm-out");
  if (isInside(out, gm) || isInside(gm, out))
    throw new Refusal(
      `The GM's edition in ${gm} would be published along with ${out}.`,
      "Give --out and --gm-out folders of which neither holds the other.",
    );
  const outputs = { out: new Output(out, MANIFESTS.build), gm: new Output(gm, MANIFESTS.build) };
  const { only, paper, theme, bleed, spine, draft, trustLayouts } = options;
  const halfWritten = Object.values(outputs).flatMap(({ manifest }) => Object.keys(manifest.earlier ?? {}).map(partOf));
  const parts = PART_NAMES.filter((part) => !only || only.includes(part) || halfWritten.includes(part));
  const fingerprint = fingerprintOf(files, { only, paper, theme, bleed, spine, draft, trustLayouts });
  return { ...options, files, parts, outputs, fingerprint };
}

async function attempt(job: Job): Promise<Built | undefined> {
  if (isUpToDate(job, job.fingerprint)) return { problems: [], written: writtenBy(job), isUnchanged: true };
  // The browser takes longest to start, so it goes first.
  const found = job.parts.some((part) => part !== "site") ? findBrowsers() : undefined;
  const printer = Array.isArray(found) ? new Printer(found) : undefined;
  try {
    return await (await import("./make.ts")).make(job, printer, Array.isArray(found) ? undefined : found);
  } finally {
    printer?.close();
  }
}
