import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files } from "../core/files/files.ts";
import { filesOnDisk } from "./disk/files.ts";

// This file is two folders deep both as source and in the bundle.
const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const STOCK: Files = filesOnDisk(PACKAGE_ROOT);

/** The path of a file that comes with Tallybook: under `layouts/`, or under `lib/` where the bundler put it. */
export function stockPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}
