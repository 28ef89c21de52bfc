import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { isInside } from "../disk/files.ts";
import type { FinishedBuild } from "./config.ts";
import type { PluginBook } from "./shelf.ts";

/** Lists the books' files, one to a line. Eleventy removes nothing, so a table that has turned secret would stay. */
const RECORD = ".tallybook-files";

function remove(file: string, output: string): void {
  rmSync(file, { force: true });
  for (let up = dirname(file); up !== output && existsSync(up) && !readdirSync(up).length; up = dirname(up))
    rmdirSync(up);
}

/** Writes all that the books need beside their pages, and removes whatever they no longer have. */
export function writeBooks(books: readonly PluginBook[], { directories, results }: FinishedBuild): void {
  const output = resolve(directories.output);
  const paths: string[] = [];
  for (const { site, folder, rendered, hasInsets } of books) {
    // An incremental build may have rendered none of them.
    const pages = new Map([...site!.pages].map(([path, render]) => [path, rendered.get(path) ?? render()]));
    const files = site!.filesBeside(pages, hasInsets);
    for (const [path, content] of files) {
      const file = join(output, folder, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
    for (const path of [...pages.keys(), ...files.keys()]) paths.push(posix.join(".", folder, path));
  }
  const record = join(output, RECORD);
  const hosts = results.map(({ outputPath }) => resolve(outputPath || ""));
  const current = new Set([...paths.map((path) => join(output, path)), ...hosts]);
  const earlier = existsSync(record) ? readFileSync(record, "utf8").split(/\r?\n/).filter(Boolean) : [];
  for (const file of earlier.map((path) => join(output, path)))
    if (!current.has(file) && isInside(output, file)) remove(file, output);
  writeFileSync(record, `${paths.sort().join("\n")}\n`);
}
