import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stockPath } from "../node/stock.ts";

/** Runs the npm that is running us, without a shell. */
export function npm(cwd: string, ...args: string[]): void {
  execFileSync(process.execPath, [process.env.npm_execpath!, "--loglevel=error", ...args], {
    cwd,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** Installs packages into a folder of their own, and gives its `node_modules`. */
export function installInto(folder: string, ...args: string[]): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  npm(folder, "install", "--no-audit", "--no-fund", ...args);
  return join(folder, "node_modules");
}

/** Packs this checkout into a folder, and gives the tarball's path. */
export function packInto(folder: string): string {
  mkdirSync(folder, { recursive: true });
  npm(stockPath(), "pack", "--pack-destination", folder);
  return join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(".tgz"))!,
  );
}
