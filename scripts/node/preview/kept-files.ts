import { statSync } from "node:fs";
import { join } from "node:path";
import { isUnread } from "../../core/files/files.ts";
import type { DiskFiles } from "../disk/files.ts";

/** What tells one state of a file from another, without reading it. */
function stampOf(path: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return undefined;
  }
}

/** Files that are read again only when they have changed. Two saves may fall in one tick of the clock, so `forget` each. */
export function keptFiles(disk: DiskFiles): DiskFiles & { forget(path: string): void } {
  const kept = new Map<string, { stamp: string; bytes: Uint8Array }>();
  return {
    ...disk,
    forget: (path) => void kept.delete(path),
    read(file, mostBytes = Infinity) {
      const path = join(disk.root, file);
      const [stamp, known] = [stampOf(path), kept.get(path)];
      if (known && known.stamp === stamp && known.bytes.length <= mostBytes) return known.bytes;
      const bytes = disk.read(file, mostBytes);
      if (stamp && !isUnread(bytes)) kept.set(path, { stamp, bytes });
      else kept.delete(path);
      return bytes;
    },
  };
}
