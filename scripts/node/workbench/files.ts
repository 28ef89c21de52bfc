import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path/posix";
import { digestOf } from "../../core/files/bytes.ts";
import { filesUnder } from "../../core/files/inputs.ts";
import { stockBytes, stockText } from "../../core/files/stock.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { STOCK } from "../stock.ts";
import { type ChunkList, dataScript } from "./chunks.ts";

const OWN_LAYOUTS = "layouts/workbench";
const OWN_FONTS = ["sans.woff2", "sans-bold.woff2", "serif-bold.woff2", "OFL.txt"];
/** The painter draws the real map. */
const SHARED_STYLES = ["layouts/shared/map-art.css"];
const IS_TEXT = /\.(njk|css|js|json|txt|md|yaml|csv|svg)$/;

const under = (...folders: string[]): string[] => folders.flatMap((folder) => filesUnder(STOCK, folder, []));

/** Files for `filesInMemory`: each as text, or as base64 in a list of its own. */
function packed(paths: readonly string[]): string {
  const content = (path: string): string | string[] =>
    IS_TEXT.test(path) ? stockText(STOCK, path)! : [Buffer.from(stockBytes(STOCK, path)!).toString("base64")];
  return JSON.stringify(paths.map((path) => [path, content(path)]));
}

/** The stock in the parts that are needed at different times, the sample, and the icons. */
function dataChunks(): Record<string, string> {
  const layouts = under("layouts").filter((path) => dirname(path) !== OWN_LAYOUTS);
  const isForSite = (path: string): boolean => /^layouts\/site\/.*\.(njk|png)$/.test(path);
  const icons = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  return {
    "stock.js": packed([...layouts.filter((path) => !isForSite(path)), "lib/labels.json", "lib/browser/paginator.js"]),
    "fonts.js": packed(under("lib/fonts")),
    "site-stock.js": packed([...layouts.filter(isForSite), ...under("lib/browser")]),
    "sample.js": packed(under("content", "tables")),
    "icons.js": JSON.stringify(JSON.parse(readFileSync(icons, "utf8"))),
  };
}

/** Every file of the workbench. */
export function workbenchFiles(): OutputFiles {
  const { starters, ...chunks } = JSON.parse(stockText(STOCK, "lib/workbench/chunks.json")!) as ChunkList;
  const styles = [
    ...SHARED_STYLES,
    ...under(OWN_LAYOUTS).filter((path) => dirname(path) === OWN_LAYOUTS && path.endsWith(".css")),
  ];
  const files: OutputFiles = new Map();
  for (const name of Object.keys(chunks.needs)) files.set(`code/${name}`, stockText(STOCK, `lib/workbench/${name}`)!);
  for (const [name, json] of Object.entries(dataChunks())) files.set(`code/${name}`, dataScript(name, json));
  for (const name of OWN_FONTS) files.set(`fonts/${name}`, stockBytes(STOCK, `lib/fonts/${name}`)!);
  files.set("workbench.css", styles.map((path) => stockText(STOCK, path)).join("\n"));
  files.set("NOTICES.txt", stockText(STOCK, "lib/NOTICES.txt")!);

  const page = stockText(STOCK, `${OWN_LAYOUTS}/index.html`)!;
  const version = digestOf([page, ...Object.values(starters), ...files.values()]);
  const started = (name: string, plan: object): string => `{const PLAN=${JSON.stringify(plan)};${starters[name]}}`;
  files.set("workbench.js", started("page", { ...chunks, version, workerScript: starters.worker }));
  files.set("index.html", page.replaceAll("VERSION", version));
  const first = [
    ...["index.html", "workbench.js", "workbench.css"],
    ...[...chunks.needs[chunks.page]!, ...chunks.needs[chunks.engine]!, "stock.js"].map((name) => `code/${name}`),
  ];
  const all = [...files.keys()].sort((a, b) => files.get(a)!.length - files.get(b)!.length);
  return files.set("sw.js", started("offline", { version, first: [...new Set(first)], all }));
}
