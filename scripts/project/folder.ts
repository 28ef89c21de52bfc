import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { LIMITS } from "../problems/limits.ts";
import { error, type Place, type Problem, startOf } from "../problems/problem.ts";
import { Refusal } from "../problems/refusal.ts";
import { naturalOrder } from "../text/slug.ts";

/** The files that mark a folder as our own output, and list what we wrote there. */
export const MANIFESTS = { build: ".tallybook-build", export: ".tallybook-export" } as const;

/** Where a project's files are. Other paths are relative to `root`, with forward slashes. */
export interface Folder {
  /** A real path, with no symbolic link in it. */
  root: string;
  /** `tables`, or "" for a bare folder of tables. */
  tables: string;
  /** The file, if the project is just one. */
  only?: string;
}

export function isInside(parent: string, path: string): boolean {
  const way = relative(parent, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function openFolder(path: string): Folder {
  if (!existsSync(path))
    throw new Refusal(
      `There is no file or folder "${path}".`,
      'Check the path, or start a project with "tallybook init".',
    );
  if (!statSync(path).isDirectory())
    return { root: realpathSync(dirname(resolve(path))), tables: "", only: basename(path) };
  const root = realpathSync(path);
  return { root, tables: statSync(join(root, "tables"), { throwIfNoEntry: false })?.isDirectory() ? "tables" : "" };
}

/** What is at a path in the project, unless it is missing, or a link that leads out: a project may be a stranger's. */
function inspect(
  folder: Folder,
  file: string,
  place: Place,
  problems: Problem[],
): { real: string; stats: Stats } | undefined {
  const outside = error(
    place,
    "outside",
    `"${file}" is outside the project.`,
    "Copy the file itself into the project.",
  );
  try {
    const path = resolve(folder.root, file);
    const real = isInside(folder.root, path) ? realpathSync.native(path) : path;
    if (file === folder.only || isInside(folder.root, real)) return { real, stats: statSync(real) };
    problems.push(outside);
  } catch (fault) {
    problems.push(unreadable(file, place, fault));
  }
  return undefined;
}

function unreadable(file: string, place: Place, fault: unknown): Problem {
  const { code } = fault as NodeJS.ErrnoException;
  if (code === "ENOENT")
    return error(place, "missing-file", `There is no file "${file}".`, "Check its name and its folder.");
  return error(
    place,
    "unreadable",
    `"${file}" can't be read (${code}).`,
    "Check that you may open it, and that no other program has locked it.",
  );
}

/** A file's bytes; nothing, with a problem at `place`, if they can't or mustn't be read. */
export function readInside(
  folder: Folder,
  file: string,
  problems: Problem[],
  place: Place = startOf(file),
  mostBytes: number = LIMITS.fileBytes,
): Buffer | undefined {
  const found = inspect(folder, file, place, problems);
  if (!found) return undefined;
  if (found.stats.size > mostBytes) {
    problems.push(
      error(
        place,
        "limit",
        `"${file}" is past the limit of ${mostBytes / 2 ** 20} MB for such a file.`,
        "Split it, or make it smaller.",
      ),
    );
    return undefined;
  }
  try {
    if (found.stats.isFile()) return readFileSync(found.real);
    problems.push(error(place, "missing-file", `"${file}" is not a file.`, "Name a file."));
  } catch (fault) {
    problems.push(unreadable(file, place, fault));
  }
  return undefined;
}

/** Hidden files, editors' locks and backups, and installed packages. */
export const CLUTTER: RegExp = /^\.|^~\$|~$|^(node_modules|__MACOSX)$/;
const BESIDE_BARE_TABLES = /^(dist|dist-gm|content|layouts|package(-lock)?\.json|tsconfig\.json)$/;

/** The files under a folder of the project, in natural order, without our own output. */
export function filesUnder(folder: Folder, start: string, problems: Problem[]): string[] {
  const seen = new Set<string>();
  const manifests = start ? [MANIFESTS.build] : Object.values(MANIFESTS);
  function walk(path: string): string[] {
    const found = inspect(folder, path, startOf(path), problems);
    if (!found?.stats.isDirectory()) return found ? [path] : [];
    if (seen.has(found.real)) return [];
    seen.add(found.real);
    const entries = readdirSync(found.real, { withFileTypes: true });
    if (path !== start && entries.some(({ name }) => manifests.some((manifest) => manifest === name))) return [];
    return entries
      .filter(({ name }) => !CLUTTER.test(name) && (path || !BESIDE_BARE_TABLES.test(name)))
      .sort((a, b) => naturalOrder(a.name.replace(/\.(?=\w+$)/, " "), b.name.replace(/\.(?=\w+$)/, " ")))
      .flatMap((entry) => {
        const child = path ? `${path}/${entry.name}` : entry.name;
        return entry.isFile() ? [child] : walk(child);
      });
  }
  return folder.only || !existsSync(join(folder.root, start)) ? [] : walk(start);
}

/** The files under these folders of the project; or its one file, if that is all it is. */
export function inputFiles(folder: Folder, starts: readonly string[], problems: Problem[]): string[] {
  return folder.only ? [folder.only] : starts.flatMap((start) => filesUnder(folder, start, problems));
}
