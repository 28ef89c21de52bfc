// Importing this installs the command from its tarball into .bench/, and writes the books to time it on.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../node/print/find-browser.ts";
import { stockPath } from "../../node/stock.ts";
import { installInto, packInto } from "../npm.ts";
import { type BenchTable, makeTables, writeLongTable, writeProject } from "./books.ts";
import { secondsFor } from "./measure.ts";

export const at = (...parts: string[]): string => stockPath(".bench", ...parts);
export const clear = (folder: string): void => rmSync(folder, { recursive: true, force: true });

export const BROWSER: string = findBrowser();
process.env.PUPPETEER_EXECUTABLE_PATH = BROWSER;
clear(at());
export const COMMAND: string = join(
  installInto(at("installed"), packInto(at())),
  "tallybook",
  "scripts",
  "node",
  "tallybook.js",
);

/** A new one each day, so that nothing is tuned to one book. */
export const SEED: string = new Date().toISOString().slice(0, 10);
export const TABLES: ReadonlyMap<number, BenchTable[]> = new Map(
  [1, 61, 610].map((count) => [count, makeTables(count, SEED)]),
);
for (const [count, each] of TABLES) writeProject(at(String(count)), each);
writeLongTable(at("long"));
execFileSync(process.execPath, [COMMAND, "init", at("sample"), "--sample"]);

export function tableIn(book: string): { id: string; file: string } {
  return book === "sample"
    ? { id: "northern-forest", file: at(book, "tables", "wilderness", "northern", "northern-forest.yaml") }
    : { id: "land-1", file: at(book, "tables", "land-1.yaml") };
}

export function buildOf(book: string, ...more: string[]): string[] {
  return [COMMAND, "build", at(book), "--out", at("out", "public"), "--gm-out", at("out", "gm"), ...more];
}

/** The seconds that a run takes, with no earlier output to reuse. */
export function cold(args: readonly string[]): Promise<number> {
  clear(at("out"));
  return secondsFor(args);
}
