// A project may lie inside Eleventy's input. Its files must not become pages there: they have secrets, and may have code.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { extname, join, relative, resolve, sep } from "node:path";
import { MANIFESTS } from "../../core/files/inputs.ts";
import { TABLE_EXTENSIONS } from "../../core/read/file.ts";
import { isInside } from "../disk/files.ts";
import type { EleventyConfig } from "./config.ts";

const PARTS = ["content", "tables", "layouts"];

/** A pattern for a path. Eleventy keeps no escapes, so `?` stands for whatever has a meaning in one. */
function patternFor(path: string): string {
  return (relative(".", path).replaceAll(sep, "/") || ".").replace(/[()[\]{}*!+@|\\]/g, "?");
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

/** Has Eleventy leave alone what the project reads and what the command builds from it, and watch the former. */
export function keepOut(config: EleventyConfig, project: string, name: string): void {
  const isFolder = statSync(project, { throwIfNoEntry: false })?.isDirectory();
  const isBare = isFolder && !existsSync(join(project, "tables"));
  const isOutput = (part: string): boolean =>
    Object.values(MANIFESTS).some((manifest) => existsSync(join(project, part, manifest)));
  const parts = isFolder ? [...PARTS, "dist-gm", ...readdirSync(project).filter(isOutput)] : [""];
  const paths = parts.map((part) => join(project, part));
  for (const path of paths) config.ignores.add(patternFor(path) + (isFolder ? "/**" : ""));
  if (isBare) for (const extension of TABLE_EXTENSIONS) config.ignores.add(`${patternFor(project)}/**/*${extension}`);

  // A link can lead Eleventy to the same files by another path.
  const [real, root] = [paths.map(realPath), realPath(project)];
  config.addPreprocessor(name, "*", ({ page }) => {
    if (!existsSync(page.inputPath)) return undefined;
    const file = realpathSync(page.inputPath);
    const isTable = isBare && isInside(root, file) && TABLE_EXTENSIONS.includes(extname(file).toLowerCase());
    return isTable || real.some((path) => isInside(path, file)) ? false : undefined;
  });
  for (const target of isFolder && !isBare ? paths.slice(0, PARTS.length) : [project]) config.addWatchTarget(target);
}
