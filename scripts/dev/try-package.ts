// Installs the package from its tarball, as the manual says, outside the checkout, and uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stockPath } from "../node/stock.ts";
import { installInto, npm, packInto } from "./npm.ts";

const TYPED_USE = `import { openTables } from "tallybook";
import plugin, { type EleventyConfig } from "tallybook/eleventy";

export default (config: EleventyConfig) => config.addPlugin(plugin, { project: "my book", folder: "encounters" });
const tables = await openTables("my book");
const text: string = tables.roll("salt-marsh", {}, [7, 2, 3]).text;
if (text !== "5 stirges" || tables.odds("causeway")[0]?.chance !== "9/20") throw new Error(text);
`;

function use(folder: string, source: string): void {
  const modules = installInto(folder, source);
  const node = (...args: string[]): unknown => execFileSync(process.execPath, args, { cwd: folder, stdio: "inherit" });
  for (const command of ["init", "build"]) npm(folder, "exec", "--no", "--", "tallybook", command, "my book");
  for (const file of ["index.html", "booklet.pdf", "booklet-folded.pdf"])
    assert(existsSync(join(folder, "my book", "dist", file)), file);

  npm(folder, "exec", "--no", "--", "tallybook", "workbench");
  assert(existsSync(join(folder, "workbench", "index.html")));

  const shipped = readdirSync(join(modules, "tallybook"), { recursive: true, encoding: "utf8" });
  assert.deepEqual(
    shipped.filter((file) => /^(test|docs|dist)\b|(?<!\.d)\.ts$/.test(file)),
    [],
  );

  writeFileSync(join(folder, "eleventy.config.ts"), TYPED_USE);
  node(
    stockPath("node_modules", "typescript", "bin", "tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "eleventy.config.ts",
  );
  mkdirSync(join(folder, "pages"));
  node(join(modules, "@11ty", "eleventy", "cmd.cjs"), "--quiet", "--input=pages");
  assert(existsSync(join(folder, "_site", "encounters", "tables", "salt-marsh", "index.html")));
  console.log(`Works from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "tallybook é "));
try {
  use(join(scratch, "installed"), packInto(scratch));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
