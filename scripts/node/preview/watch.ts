import { type Dirent, existsSync, type FSWatcher, readdirSync, type Stats, statSync, watch } from "node:fs";
import { extname, join } from "node:path";
import { MEDIA_EXTENSIONS } from "../../core/project/assets.ts";
import { CLUTTER, MANIFESTS, tablesFolder } from "../../core/files/inputs.ts";
import type { DiskFiles } from "../disk/files.ts";
import { TABLE_EXTENSIONS } from "../../core/read/file.ts";

const INPUTS = new Set([...TABLE_EXTENSIONS, ".markdown", ".css", ".njk", ...MEDIA_EXTENSIONS]);
const SOURCES = /^(tables|content|layouts)$/;
/** Pictures may be in any folder, but a project can lie in a huge one. */
const MOST_OTHER_FOLDERS = 200;

function entriesIn(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The folders that a project's files may be in, without our own output. */
function foldersOf(files: DiskFiles): string[] {
  const { root, only } = files;
  const folders = [{ path: root, isSource: !tablesFolder(files) && !only }];
  let others = 0;
  for (const { path, isSource } of folders) {
    for (const entry of entriesIn(path)) {
      const child = join(path, entry.name);
      if (!entry.isDirectory() || CLUTTER.test(entry.name) || existsSync(join(child, MANIFESTS.build))) continue;
      const holdsSources = isSource || (path === root && !only && SOURCES.test(entry.name));
      if (holdsSources || others++ < MOST_OTHER_FOLDERS) folders.push({ path: child, isSource: holdsSources });
    }
  }
  return folders.map(({ path }) => path);
}

/**
 * Calls back when a file of the project may have been saved, added or removed. Each folder has a watcher of its own:
 * on Linux, Node's recursive one watches every file, and loses those that an editor saves by renaming.
 */
export function watchProject(
  folder: DiskFiles,
  onChange: (path: string, isWritten: boolean) => void,
): { close(): void } {
  const watchers = new Map<string, FSWatcher>();

  function onEvent(parent: string, name: string | null): void {
    if (name && CLUTTER.test(name) && name !== folder.only) return;
    const path = join(parent, name ?? "");
    const stats = statsOf(path);
    const isFolder = watchers.has(path) || stats?.isDirectory();
    // A folder that is removed and made again has the same name, but needs a new watcher.
    if (isFolder) watchAll();
    if (isFolder || INPUTS.has(extname(path).toLowerCase())) onChange(path, !isFolder && Boolean(stats?.size));
  }

  function watchAll(): void {
    const old = [...watchers.values()];
    watchers.clear();
    for (const path of foldersOf(folder)) {
      try {
        watchers.set(
          path,
          watch(path, (_, name) => onEvent(path, name)).on("error", () => onChange(path, false)),
        );
      } catch (fault) {
        // A folder may vanish as we look, or be closed to us; reading the project reports that.
        if (!/^(ENOENT|EACCES|EPERM)$/.test((fault as NodeJS.ErrnoException).code ?? "")) throw fault;
      }
    }
    for (const watcher of old) watcher.close();
  }

  watchAll();
  return { close: () => watchers.forEach((watcher) => watcher.close()) };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
