import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../scripts/node/build/manifest.ts";
import { filesIn, tallybook } from "./project.ts";

export const TWO_TABLES = { "tables/fen.yaml": "entries: [eels]", "tables/moor.yaml": "entries: [crows]" };

/** The hash of every file under a folder. */
export function stateOf(folder) {
  return Object.fromEntries(filesIn(folder).map((file) => [file, hashOf(readFileSync(join(folder, file)))]));
}

export function buildSite(folder, ...args) {
  return tallybook(["build", folder, "--only", "site", ...args]);
}
