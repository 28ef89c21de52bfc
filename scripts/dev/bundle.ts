// Compiles lib/: the command and the package's exports, the scripts that pages load, the fonts and the list of labels.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { stockPath } from "../node/stock.ts";
import { makeFonts } from "./fonts.ts";
import { bundleWorkbench } from "./workbench-bundle.ts";
import { notices } from "./notices.ts";

const manifest = JSON.parse(readFileSync(stockPath("package.json"), "utf8")) as {
  dependencies: Record<string, string>;
};
const shared = {
  absWorkingDir: stockPath(),
  bundle: true,
  metafile: true,
  logLevel: "error",
  legalComments: "none",
} satisfies BuildOptions;

function sourcesIn(folder: string, pattern: RegExp): string[] {
  const files = readdirSync(stockPath(folder), { recursive: true, encoding: "utf8" });
  return files.filter((file) => pattern.test(file)).map((file) => stockPath(folder, file));
}

/** Each `*.entry.ts` in scripts/browser/ is a script of its own. They are classic scripts, so they load from `file://`. */
async function bundleForPages(): Promise<Metafile> {
  const entryPoints = Object.fromEntries(
    sourcesIn("scripts/browser", /\.entry\.ts$/).map((file) => [basename(file, ".entry.ts"), file]),
  );
  return (
    await build({ ...shared, entryPoints, outdir: "lib/browser", format: "iife", target: "es2022", minify: true })
  ).metafile;
}

/** Libraries are bundled in, because Node starts far sooner from a few files than from hundreds. */
async function bundleForNode(): Promise<Metafile> {
  const entryPoints = {
    cli: "scripts/node/cli/main.ts",
    press: "scripts/node/print/press.ts",
    index: "scripts/node/index.ts",
    eleventy: "scripts/node/eleventy/plugin.ts",
  };
  const { metafile } = await build({
    ...shared,
    entryPoints,
    outdir: "lib/node",
    platform: "node",
    format: "esm",
    target: "node20.19",
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    external: Object.keys(manifest.dependencies),
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
  return metafile;
}

function labels(): string[] {
  const sources = [...sourcesIn("scripts", /\.tsx?$/), ...sourcesIn("layouts", /\.njk$/)].map((file) =>
    readFileSync(file, "utf8"),
  );
  const found = sources.flatMap((source) =>
    [...source.matchAll(/\b(?:say|label|sayHtml)\(\s*(?:"([^"]+)"|'([^']+)')/g)].map((match) => match[1] ?? match[2]!),
  );
  return [...new Set(found)].sort();
}

mkdirSync(stockPath("lib"), { recursive: true });
const [bundles] = await Promise.all([Promise.all([bundleForPages(), bundleForNode(), bundleWorkbench()]), makeFonts()]);
const made = new Set(bundles.flatMap(({ outputs }) => Object.keys(outputs).map((file) => join(stockPath(), file))));
for (const file of sourcesIn("lib", /^(node|browser)[\\/]/)) if (!made.has(file)) rmSync(file);
writeFileSync(stockPath("lib", "labels.json"), JSON.stringify(labels()));
writeFileSync(stockPath("lib", "NOTICES.txt"), notices(bundles));
