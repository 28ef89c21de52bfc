import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../scripts/node/build/manifest.ts";
import { readPdf } from "./pdf.ts";
import { filesIn, tallybook } from "./project.ts";

export const TWO_TABLES = { "tables/fen.yaml": "entries: [eels]", "tables/moor.yaml": "entries: [crows]" };

/** The hash of every file under a folder. */
export function stateOf(folder) {
  return Object.fromEntries(filesIn(folder).map((file) => [file, hashOf(readFileSync(join(folder, file)))]));
}

/** The names and the text of everything in a folder, PDFs included. */
export async function everythingIn(folder) {
  const read = async (file) =>
    file.endsWith(".pdf") ? JSON.stringify(await readPdf(file)) : readFileSync(file, "utf8");
  return (await Promise.all(filesIn(folder).map(async (file) => `${file}\n${await read(join(folder, file))}`))).join(
    "\n",
  );
}

export function buildSite(folder, ...args) {
  return tallybook(["build", folder, "--only", "site", ...args]);
}
