import type { Book } from "../book/book.ts";
import { digestOf } from "../files/bytes.ts";
import { browserScript } from "../files/stock.ts";
import { SEARCH_DATA, WORDS_DATA } from "./addresses.ts";
import type { OutputFiles } from "./options.ts";
import { parcelOf, scriptJson, sharedDefinitions } from "./parcels.ts";
import { searchIndexOf } from "./search-index.ts";

export const WORKER = "sw.js";

const SCRIPTS = ["site", "roller", "odds", "search"];

/** The site's scripts and data, each made only when it is asked for. */
export function scriptsAndData(book: Book): Map<string, () => string> {
  const files = new Map(SCRIPTS.map((name) => [`assets/${name}.js`, () => browserScript(book.stock, name)]));
  const addData = (name: string, dataOf: () => unknown): void => {
    let json: string | undefined;
    const jsonOf = (): string => (json ??= scriptJson(dataOf()));
    files.set(`data/${name}.json`, jsonOf);
    files.set(`data/${name}.js`, () => `tallybookData.set(${scriptJson(name)},${jsonOf()})`);
  };
  addData(SEARCH_DATA, () => searchIndexOf(book));
  if (Object.keys(book.settings.words).length) addData(WORDS_DATA, () => book.settings.words);
  for (const definition of sharedDefinitions(book)) addData(definition.id, () => parcelOf(definition, book));
  return files;
}

export function fingerprintOf(files: OutputFiles): string {
  return digestOf([...files.keys()].sort().flatMap((path) => [`\0${path}\0`, files.get(path)!])).slice(0, 10);
}

/** The service worker for these files. The scripts that stand in for data are only for `file://`, which has no worker. */
export function workerFor({ stock }: Book, files: OutputFiles, version: string): string {
  const kept = [...files.keys()].filter((path) => !/^data\/.*\.js$/.test(path)).sort();
  const manifest = { build: fingerprintOf(files), version, files: kept };
  return `const MANIFEST=${scriptJson(manifest)};${browserScript(stock, "offline")}`;
}
