import { basename, dirname, isAbsolute, normalize } from "pathe";
import type { Files, Listing, Unread } from "./files.ts";

/** Files that are held in memory, as they stand when this is called. Text is held as UTF-8. */
export function filesInMemory(
  contents: Iterable<readonly [path: string, content: string | Uint8Array]>,
  { name = "", only }: Partial<Pick<Files, "name" | "only">> = {},
): Files {
  const files = new Map<string, Uint8Array>();
  const folders = new Map<string, Listing["entries"]>([[".", []]]);
  const enter = (path: string, isFile: boolean): void => {
    const parent = dirname(path);
    if (!folders.has(parent)) {
      folders.set(parent, []);
      enter(parent, false);
    }
    folders.get(parent)!.push({ name: basename(path), isFile });
  };
  for (const [written, content] of contents) {
    const path = pathInside(written);
    if (path === undefined) continue;
    if (!files.has(path)) enter(path, true);
    files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  const find = <Found>(written: string, take: (path: string) => Found | Unread): Found | Unread => {
    const path = pathInside(written);
    if (path === undefined) return { cause: "outside" };
    return files.has(path) || folders.has(path) ? take(path) : { cause: "missing" };
  };
  return {
    name,
    only,
    list: (folder) =>
      find<Listing>(folder, (path) => {
        const entries = folders.get(path);
        return entries ? { identity: path, entries } : { cause: "not-a-folder" };
      }),
    read: (file, mostBytes = Infinity) =>
      find<Uint8Array>(file, (path) => {
        const bytes = files.get(path);
        return !bytes ? { cause: "not-a-file" } : bytes.length > mostBytes ? { cause: "too-large" } : bytes;
      }),
  };
}

function pathInside(written: string): string | undefined {
  const path = normalize(written).replace(/(?<=.)\/$/, "");
  return isAbsolute(path) || /^\.\.(\/|$)/.test(path) ? undefined : path;
}
