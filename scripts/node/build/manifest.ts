import { createHash } from "node:crypto";

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha1").update(content).digest("hex").slice(0, 20);
}

/** What a PDF was printed from, and the page that each definition starts on. */
export interface Impression {
  source: string;
  pages: Record<string, number>;
}

/** What we wrote in a folder. We replace or remove nothing that it doesn't list, and nothing that has since changed. */
export interface Manifest {
  /** Each file's hash. */
  files: Record<string, string>;
  /** For each part of a build, the fingerprint of the inputs that it was made from. */
  parts?: Record<string, string>;
  /** By the name of the PDF. */
  printed?: Record<string, Impression>;
  /** In the public edition, whether a GM's was made with it. */
  hasGmEdition?: boolean;
  /** In the GM's edition, how many secrets the other lacks. */
  secrets?: number;
  /** While files move: the hashes that they had before, since each may be old or new. */
  earlier?: Record<string, string>;
}
