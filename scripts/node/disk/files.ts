import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import type { Files, Unread } from "../../core/files/files.ts";
import { Refusal } from "../../core/problems/refusal.ts";

export interface DiskFiles extends Files {
  /** A real path, with no symbolic link in it. */
  root: string;
}

export function isInside(parent: string, path: string): boolean {
  const way = relative(parent, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A project, a folder of tables or one file. A link is followed only as far as the top folder reaches. */
export function filesOnDisk(path: string): DiskFiles {
  if (!existsSync(path))
    throw new Refusal(
      `There is no file or folder "${path}".`,
      'Check the path, or start a project with "tallybook init".',
    );
  const only = statSync(path).isDirectory() ? undefined : basename(path);
  const root = realpathSync(only ? dirname(resolve(path)) : path);

  function find<Found>(file: string, take: (real: string, stats: Stats) => Found | Unread): Found | Unread {
    try {
      const whole = resolve(root, file);
      const real = isInside(root, whole) ? realpathSync.native(whole) : whole;
      return file === only || isInside(root, real) ? take(real, statSync(real)) : { cause: "outside" };
    } catch (fault) {
      const { code } = fault as NodeJS.ErrnoException;
      return code === "ENOENT" || code === "ENOTDIR" ? { cause: "missing" } : { cause: "unreadable", code };
    }
  }

  return {
    root,
    only,
    name: basename(root),
    list: (folder) =>
      find(folder, (real, stats) => {
        if (!stats.isDirectory()) return { cause: "not-a-folder" };
        const found = readdirSync(real, { withFileTypes: true });
        return { identity: real, entries: found.map((entry) => ({ name: entry.name, isFile: entry.isFile() })) };
      }),
    read: (file, mostBytes = Infinity) =>
      find<Uint8Array>(file, (real, stats) =>
        stats.size > mostBytes ? { cause: "too-large" } : stats.isFile() ? readFileSync(real) : { cause: "not-a-file" },
      ),
  };
}
