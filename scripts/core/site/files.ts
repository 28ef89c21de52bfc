import type { Book } from "../book/book.ts";
import { browserScript } from "../files/stock.ts";
import { SEARCH_DATA, WORDS_DATA } from "./addresses.ts";
import type { OutputFiles } from "./options.ts";
import { hasOwnScript, parcelOf, scriptJson, sharedDefinitions } from "./parcels.ts";
import { searchIndexOf } from "./search-index.ts";

export const WORKER = "sw.js";

const SCRIPTS = ["site", "roller", "rules", "odds", "search"];

/** Files by path, each made only when it is asked for. */
export type FileMakers = Map<string, () => string | Uint8Array>;

/** A script that leaves its data for the page that loaded it. Unlike JSON, it can be loaded from `file://`. */
export function dataScript(json: string): string {
  return `document.currentScript.data=${json}`;
}

/** The site's scripts, and the data that rolling and search need. */
export function scriptsAndData(book: Book): FileMakers {
  const kinds = new Set([...book.definitions.values()].map(({ kind }) => kind));
  const scripts = [...SCRIPTS, ...[...kinds].filter((kind) => hasOwnScript(kind, book))];
  const files: FileMakers = new Map(
    scripts.map((name) => [`assets/${name}.js`, () => browserScript(book.stock, name)]),
  );
  const addData = (name: string, dataOf: () => unknown): void => {
    let json: string | undefined;
    const jsonOf = (): string => (json ??= scriptJson(dataOf()));
    files.set(`data/${name}.json`, jsonOf).set(`data/${name}.js`, () => dataScript(jsonOf()));
  };
  addData(SEARCH_DATA, () => searchIndexOf(book));
  if (Object.keys(book.settings.words).length) addData(WORDS_DATA, () => book.settings.words);
  for (const definition of sharedDefinitions(book)) addData(definition.id, () => parcelOf(definition, book));
  return files;
}

/** `digestOf`, or one that gives the same sooner. */
export type Digest = (parts: Iterable<string | Uint8Array>) => string;

export function fingerprintOf(files: OutputFiles, digest: Digest): string {
  return digest([...files.keys()].sort().flatMap((path) => [`\0${path}\0`, files.get(path)!])).slice(0, 10);
}

/** The service worker for these files, less the twins of JSON files: those are for `file://`, which has no worker. */
export function workerFor({ stock }: Book, paths: ReadonlySet<string>, build: string, version: string): string {
  const files = [...paths].filter((path) => !paths.has(path.replace(/\.js$|$/, ".json"))).sort();
  return `const MANIFEST=${scriptJson({ build, version, files })};${browserScript(stock, "offline")}`;
}
