// Compiles lib/workbench/. Modules don't load from file://, so each chunk becomes a classic script that defines itself.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin, transform } from "esbuild";
import { stockPath } from "../node/stock.ts";
import { chunkScript, type ChunkList } from "../node/workbench/chunks.ts";

const SOURCE = "scripts/browser/workbench";
const OUT = "lib/workbench";
const options = {
  absWorkingDir: stockPath(),
  bundle: true,
  metafile: true,
  minify: true,
  write: false,
  target: "es2022",
  logLevel: "error",
  legalComments: "none",
  outdir: OUT,
} satisfies BuildOptions;

/** The icons are a dependency of the package, and the command makes their chunk from that. */
const iconsApart: Plugin = {
  name: "icons-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@iconify-json\/game-icons\/icons\.json$/ }, () => ({
      path: "./icons.js",
      external: true,
    })),
};

function chunkList({ outputs }: Metafile): Omit<ChunkList, "starters"> {
  const entry = (file: string): string =>
    basename(Object.keys(outputs).find((path) => outputs[path]!.entryPoint === `${SOURCE}/${file}`)!);
  const needs = Object.keys(outputs).map((path) => {
    const all = new Set([path]);
    for (const each of all)
      for (const { path, kind } of outputs[each]!.imports) if (kind === "import-statement") all.add(path);
    return [basename(path), [...all].map((each) => basename(each))];
  });
  return { page: entry("main.tsx"), engine: entry("engine/worker.ts"), needs: Object.fromEntries(needs) };
}

async function writeChunk(name: string, module: string): Promise<void> {
  // A chunk's name holds the hash of its content.
  if (existsSync(stockPath(OUT, name))) return;
  const { code } = await transform(module, { format: "cjs", minify: true, target: "es2022" });
  writeFileSync(stockPath(OUT, name), chunkScript(name, code.replaceAll('import("./', 'tallybookLoad("')));
}

export async function bundleWorkbench(): Promise<Metafile> {
  const [chunks, starters] = await Promise.all([
    build({
      ...options,
      entryPoints: [`${SOURCE}/main.tsx`, `${SOURCE}/engine/worker.ts`],
      entryNames: "[name]-[hash]",
      format: "esm",
      splitting: true,
      plugins: [iconsApart],
    }),
    build({ ...options, entryPoints: [`${SOURCE}/loading/*.start.ts`], format: "iife" }),
  ]);
  mkdirSync(stockPath(OUT), { recursive: true });
  const modules = new Map(chunks.outputFiles.map(({ path, text }) => [basename(path), text]));
  await Promise.all([...modules].map(([name, text]) => writeChunk(name, text)));
  for (const name of readdirSync(stockPath(OUT))) if (!modules.has(name)) rmSync(stockPath(OUT, name));
  const list: ChunkList = {
    ...chunkList(chunks.metafile),
    starters: Object.fromEntries(starters.outputFiles.map(({ path, text }) => [basename(path, ".start.js"), text])),
  };
  writeFileSync(stockPath(OUT, "chunks.json"), JSON.stringify(list));
  return chunks.metafile;
}
