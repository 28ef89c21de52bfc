import { join } from "node:path";
import type { Problem } from "../../core/problems/problem.ts";
import type { Refusal } from "../../core/problems/refusal.ts";
import type { Theme } from "../../core/project/paper.ts";
import type { DiskFiles } from "../disk/files.ts";
import { isFresh } from "./freshness.ts";
import type { Output } from "./output.ts";
import { type Part, partOf } from "./parts.ts";

export interface BuildOptions {
  out?: string;
  gmOut?: string;
  only?: Part[];
  paper?: string;
  theme?: Theme;
  bleed?: boolean;
  /** In inches. */
  spine?: number;
  draft?: boolean;
  trustLayouts?: boolean;
  progress?(step: string): void;
}

/** What the output folders hold after a build. */
export interface Written {
  /** The pages to open and the PDFs, as whole paths. */
  files: string[];
  siteFiles: number;
  /** How many secrets the public edition lacks, and the folder of the edition that has them. */
  secrets?: { count: number; folder: string };
}

export interface Built {
  problems: Problem[];
  /** Missing if errors stopped the build. */
  written?: Written;
  isUnchanged?: boolean;
  /** The last build was stopped while it wrote, and this one has set that right. */
  isMended?: boolean;
  /** Parts that were not rebuilt, and were removed because they may show what has since become secret. */
  removed?: Part[];
  /** Why the PDFs were not made, although the site was. */
  noBrowser?: Refusal;
}

/** What is known before the project is read. `gm` is for the edition that has the secrets. */
export interface Job extends BuildOptions {
  files: DiskFiles;
  parts: Part[];
  outputs: { out: Output; gm: Output };
  fingerprint: string;
}

export function writtenBy({ outputs: { out, gm }, parts }: Job): Written {
  const isMain = (file: string): boolean => /^(index\.html|[^/]+\.pdf)$/.test(file) && parts.includes(partOf(file));
  const namesIn = ({ manifest }: Output): string[] => Object.keys(manifest.files).sort();
  const hasSecrets = out.manifest.hasGmEdition;
  return {
    files: (hasSecrets ? [out, gm] : [out]).flatMap((output) =>
      namesIn(output)
        .filter(isMain)
        .map((file) => join(output.path, file)),
    ),
    siteFiles: parts.includes("site") ? namesIn(out).length : 0,
    secrets: hasSecrets ? { count: gm.manifest.secrets ?? 0, folder: gm.path } : undefined,
  };
}

export function isUpToDate({ outputs: { out, gm }, parts }: Job, fingerprint: string): boolean {
  return isFresh(out, parts, fingerprint) && (!out.manifest.hasGmEdition || isFresh(gm, parts, fingerprint));
}
