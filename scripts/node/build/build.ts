import { findBrowser } from "../print/find-browser.ts";
import { MANIFESTS } from "../../core/files/inputs.ts";
import { filesOnDisk } from "../disk/files.ts";
import { fingerprintOf } from "./freshness.ts";
import { type BuildOptions, type Built, isUpToDate, type Job, writtenBy } from "./job.ts";
import { Output, outputFolder } from "./output.ts";
import { PART_NAMES } from "./parts.ts";

/** Builds a project. The output changes only if all goes well, and then all at once. */
export async function build(path: string, options: BuildOptions): Promise<Built> {
  const folder = filesOnDisk(path);
  const out = outputFolder(folder, options.out, "dist");
  const gm = outputFolder(folder, options.out && `${out}-gm`, "dist-gm");
  const outputs = { out: new Output(out, MANIFESTS.build), gm: new Output(gm, MANIFESTS.build) };
  const { only, paper, theme, bleed, draft, trustLayouts } = options;
  const parts = only ?? PART_NAMES;
  const fingerprint = fingerprintOf(folder, { only, paper, theme, bleed, draft, trustLayouts });
  const job: Job = { ...options, path, folder, parts, outputs, fingerprint };
  if (isUpToDate(job, fingerprint)) return { problems: [], written: writtenBy(job), isUnchanged: true };

  // The browser takes longest to start, so it goes first.
  const found = parts.some((part) => part !== "site") ? findBrowser() : undefined;
  const printer = typeof found === "string" ? new (await import("../print/printer.ts")).Printer(found) : undefined;
  try {
    return await (await import("./make.ts")).make(job, printer, typeof found === "string" ? undefined : found);
  } finally {
    printer?.close();
  }
}
