import { readdirSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { Problem } from "../../core/problems/problem.ts";
import { MEDIA_EXTENSIONS } from "../../core/project/assets.ts";
import type { Files } from "../../core/files/files.ts";
import { inputFiles, readInside, tablesFolder } from "../../core/files/inputs.ts";
import { stockPath } from "../stock.ts";
import { hashOf } from "./manifest.ts";
import type { Output } from "./output.ts";
import { type Part, partOf } from "./parts.ts";

/** Pictures and fonts count only if the book uses them, which takes reading it to know. */
const isMedia = (file: string): boolean => MEDIA_EXTENSIONS.includes(extname(file).toLowerCase());

/** A fingerprint of Tallybook itself, of the project's text files, and of anything else that a build depends on. */
export function fingerprintOf(folder: Files, rest: unknown): string {
  const own = ["lib/node", "lib/browser", "layouts"].flatMap((start) =>
    readdirSync(stockPath(start), { recursive: true, encoding: "utf8" }).map(
      (file) => `${file} ${statSync(stockPath(start, file)).mtimeMs}`,
    ),
  );
  const problems: Problem[] = [];
  const files = inputFiles(folder, ["content", tablesFolder(folder), "layouts"], problems);
  const inputs = files
    .filter((file) => !isMedia(file))
    .map((file) => `${file} ${hashOf(readInside(folder, file, []) ?? "unread")}`);
  return hashOf(JSON.stringify([own, folder.name, inputs, problems, rest]));
}

/** Were these parts made from this fingerprint, and is every file of theirs still as we wrote it? */
export function isFresh(output: Output, parts: readonly Part[], fingerprint: string): boolean {
  const { files, parts: made } = output.manifest;
  const isIntact = ([file, hash]: [string, string]): boolean =>
    !parts.includes(partOf(file)) || output.hashAt(file) === hash;
  return (
    !output.wasCutShort && parts.every((part) => made?.[part] === fingerprint) && Object.entries(files).every(isIntact)
  );
}
