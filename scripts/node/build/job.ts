import { join } from "node:path";
import type { Problem } from "../../core/problems/problem.ts";
import type { Refusal } from "../../core/problems/refusal.ts";
import type { DiskFiles } from "../disk/files.ts";
import type { PaperName, Theme } from "../../core/project/paper.ts";
import { isFresh } from "./freshness.ts";
import type { Output } from "./output.ts";
import { type Part, partOf } from "./parts.ts";

export interface BuildOptions {
  out?: string;
  only?: Part[];
  paper?: PaperName;
  theme?: Theme;
  bleed?: boolean;
  draft?: boolean;
  trustLayouts?: boolean;
  progress?(step: string): void;
}

export interface Built {
  problems: Problem[];
  /** The pages to open and the PDFs, as whole paths. Missing if errors stopped the build. */
  written?: string[];
  isUnchanged?: boolean;
  /** Parts that were not rebuilt, and were removed because they may show what has since become secret. */
  removed?: Part[];
  /** Why the PDFs were not made, although the site was. */
  noBrowser?: Refusal;
}

/** What is known before the project is read. `gm` is beside `out`, for the PDFs that hold secrets. */
export interface Job extends BuildOptions {
  path: string;
  folder: DiskFiles;
  parts: Part[];
  outputs: { out: Output; gm: Output };
  fingerprint: string;
}

export function writtenBy({ outputs, parts }: Job): string[] {
  const isMain = (file: string): boolean => /^(index\.html|[^/]+\.pdf)$/.test(file) && parts.includes(partOf(file));
  return Object.values(outputs).flatMap(({ path, manifest }) =>
    Object.keys(manifest.files)
      .filter(isMain)
      .sort()
      .map((file) => join(path, file)),
  );
}

export function isUpToDate({ outputs: { out, gm }, parts }: Job, fingerprint: string): boolean {
  return isFresh(out, parts, fingerprint) && (!out.manifest.parts?.secrets || isFresh(gm, parts, fingerprint));
}
