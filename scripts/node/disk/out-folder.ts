import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../../core/problems/refusal.ts";
import { type DiskFiles, isInside } from "./files.ts";

/** The real path that a path has, or would have once made. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

/** An output folder, which must not hold the project's inputs or lie among them. */
export function outputFolder(
  { root }: Pick<DiskFiles, "root">,
  asked: string | undefined,
  usual: string,
  option: string = "--out",
): string {
  const out = realPathOf(asked === undefined ? join(root, usual) : resolve(asked));
  const fix = `Choose another folder with ${option}.`;
  if (asked === undefined && !isInside(root, out))
    throw new Refusal(`"${usual}" is a link that leads out of the project.`, `Remove the link. Or: ${fix}`);
  if (isInside(out, root)) throw new Refusal(`"${asked ?? usual}" holds the project's own files.`, fix);
  const inputs = ["content", "tables", "layouts"].find((name) => isInside(join(root, name), out));
  if (inputs) throw new Refusal(`"${asked ?? usual}" is inside the project's ${inputs}/.`, fix);
  if (existsSync(out) && !lstatSync(out).isDirectory())
    throw new Refusal(`"${asked ?? usual}" is a file, not a folder.`, fix);
  return out;
}
