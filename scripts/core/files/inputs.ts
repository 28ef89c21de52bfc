import { LIMITS } from "../problems/limits.ts";
import { error, type Place, type Problem, startOf } from "../problems/problem.ts";
import { naturalOrder } from "../text/slug.ts";
import { type Files, isUnread, type Unread } from "./files.ts";

/** The files that mark a folder as our own output, and list what we wrote there. */
export const MANIFESTS = { build: ".tallybook-build", export: ".tallybook-export" } as const;

/** Hidden files, editors' locks and backups, and installed packages. */
export const CLUTTER: RegExp = /^\.|^~\$|~$|^(node_modules|__MACOSX)$/;
const BESIDE_BARE_TABLES = /^(dist|dist-gm|content|layouts|package(-lock)?\.json|tsconfig\.json)$/;

export function unreadProblem(file: string, place: Place, { cause, code }: Unread, mostBytes: number = 0): Problem {
  if (cause === "outside")
    return error(place, "outside", `"${file}" is outside the project.`, "Copy the file itself into the project.");
  if (cause === "missing")
    return error(place, "missing-file", `There is no file "${file}".`, "Check its name and its folder.");
  if (cause === "too-large") {
    const fact = `"${file}" is past the limit of ${mostBytes / 2 ** 20} MB for such a file.`;
    return error(place, "limit", fact, "Split it, or make it smaller.");
  }
  if (cause !== "unreadable") return error(place, "missing-file", `"${file}" is not a file.`, "Name a file.");
  const fix = "Check that you may open it, and that no other program has locked it.";
  return error(place, "unreadable", `"${file}" can't be read (${code}).`, fix);
}

/** A file's bytes; nothing, with a problem at `place`, if they can't or mustn't be read. */
export function readInside(
  files: Files,
  file: string,
  problems: Problem[],
  place: Place = startOf(file),
  mostBytes: number = LIMITS.fileBytes,
): Uint8Array | undefined {
  const found = files.read(file, mostBytes);
  if (!isUnread(found)) return found;
  problems.push(unreadProblem(file, place, found, mostBytes));
  return undefined;
}

/** `tables`, or "" for a bare folder of tables. */
export function tablesFolder(files: Files): string {
  const found = files.only ? undefined : files.list("tables");
  return !found || (isUnread(found) && (found.cause === "missing" || found.cause === "not-a-folder")) ? "" : "tables";
}

/** The files under a folder of the project, in natural order, without our own output. */
export function filesUnder(files: Files, start: string, problems: Problem[]): string[] {
  const seen = new Set<string>();
  const manifests: string[] = start ? [MANIFESTS.build] : Object.values(MANIFESTS);
  function walk(path: string): string[] {
    const found = files.list(path);
    if (isUnread(found)) {
      if (found.cause === "not-a-folder") return [path];
      if (path !== start || found.cause !== "missing") problems.push(unreadProblem(path, startOf(path), found));
      return [];
    }
    if (seen.has(found.identity)) return [];
    seen.add(found.identity);
    if (path !== start && found.entries.some(({ name }) => manifests.includes(name))) return [];
    return found.entries
      .filter(({ name }) => !CLUTTER.test(name) && (path || !BESIDE_BARE_TABLES.test(name)))
      .sort((a, b) => naturalOrder(a.name.replace(/\.(?=\w+$)/, " "), b.name.replace(/\.(?=\w+$)/, " ")))
      .flatMap(({ name, isFile }) => {
        const child = path ? `${path}/${name}` : name;
        return isFile ? [child] : walk(child);
      });
  }
  return files.only ? [] : walk(start);
}

/** The files under these folders of the project; or its one file, if that is all it is. */
export function inputFiles(files: Files, starts: readonly string[], problems: Problem[]): string[] {
  return files.only ? [files.only] : starts.flatMap((start) => filesUnder(files, start, problems));
}
