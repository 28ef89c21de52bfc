import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { stockPath } from "../../scripts/node/stock.ts";
import { filesIn, makeProject, tallybook } from "../support/project.ts";
import { siteOf } from "./support.ts";

const ELEVENTY = stockPath("node_modules", "@11ty", "eleventy", "cmd.cjs");
const FEN = "title: Fen\nentries: [eels, newts]\n";

const run = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
const read = (...path) => readFileSync(join(...path), "utf8");

function hostSite(options, files) {
  return makeProject({
    "eleventy.config.mjs": `import tallybook from "${pathToFileURL(stockPath("lib", "node", "eleventy.js"))}";
      export default (config) => { for (const each of ${JSON.stringify(options)}) config.addPlugin(tallybook, each); };`,
    "_includes/own.njk": "<main>{{ content | safe }}</main>{{ collections.all.length }}",
    "index.md": "---\nlayout: own.njk\n---\nMy blog",
    ...files,
  });
}

test("the plugin adds books to an existing site, and leaves its own pages as they were", () => {
  const books = [
    { project: "one", folder: "games/one" },
    { project: "two/bog.yaml", folder: "two", offline: false },
  ];
  const folder = hostSite(books, { "one/tables/fen.yaml": FEN, "two/bog.yaml": "entries: [peat]" });
  expect(run(folder, ELEVENTY)).toMatchObject({ status: 0, stderr: "" });
  expect(read(folder, "_site/index.html")).toBe("<main><p>My blog</p>\n</main>1");
  expect(read(folder, "_site/games/one/tables/fen/index.html")).toMatch(/newts/i);
  expect(read(folder, "_site/two/tables/bog/index.html")).toMatch(/peat/i);
  expect(readFileSync(join(folder, "_site/two/assets/fonts/sans.woff2"))).toEqual(
    readFileSync(stockPath("lib/fonts/sans.woff2")),
  );
  expect(filesIn(join(folder, "_site")).filter((file) => file.endsWith("sw.js"))).toEqual(["games/one/sw.js"]);
});

test("a mistake fails the build with its place, unless it is a draft", () => {
  const files = { "book/fen.yaml": "die: d4\nentries:\n  - 1: eels\n  - 3-4: newts\n" };
  const { status, stderr } = run(hostSite([{ project: "book", folder: "b" }], files), ELEVENTY);
  expect(status).toBe(1);
  expect(stderr).toMatch(/fen\.yaml:\d+:\d+ {2}error {2}Nothing is listed for a roll of 2\./);
  const folder = hostSite([{ project: "book", folder: "b", draft: true }], files);
  expect(run(folder, ELEVENTY).status).toBe(0);
  expect(read(folder, "_site/b/tables/fen/index.html")).toContain("Nothing is listed for a roll of 2.");
});

test("a project's layout is used only when it is trusted", () => {
  const files = { ".eleventyignore": "book", "book/tables/fen.yaml": FEN, "book/layouts/site/log.njk": "My own log" };
  expect(run(hostSite([{ project: "book", folder: "b" }], files), ELEVENTY).stderr).toContain(
    'layouts/site/log.njk could run any code. To use it, give the plugin "trustLayouts: true".',
  );
  const folder = hostSite([{ project: "book", folder: "b", trustLayouts: true }], files);
  run(folder, ELEVENTY);
  expect(read(folder, "_site/b/log/index.html")).toBe("My own log");
});

const TRAP = 'require("node:fs").writeFileSync("ran", ""); module.exports = {};';
const TRAPS = {
  "tables/fen.yaml": FEN,
  "README.md": `---js\n${TRAP}\n---\n`,
  ...Object.fromEntries(
    ["eleventy.config.cjs", "_data/a.cjs", "page.11ty.cjs", ".hidden/page.11ty.cjs", "mon café.11tydata.cjs"].map(
      (file) => [file, TRAP],
    ),
  ),
};

test(".eleventy.ts gives Eleventy's own command the same site, and nothing else", async () => {
  const folder = makeProject(TRAPS);
  const tsx = stockPath("node_modules", "tsx", "dist", "cli.mjs");
  expect(run(folder, tsx, ELEVENTY, "--config", stockPath(".eleventy.ts"))).toMatchObject({ status: 0, stderr: "" });
  const expected = await siteOf(folder);
  expect(filesIn(join(folder, "_site"))).toEqual([...expected.keys()].sort());
  expect(read(folder, "_site/sw.js")).toBe(expected.get("sw.js"));
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("in a build, Eleventy reads and runs nothing in the working directory", () => {
  const cwd = makeProject({
    ...TRAPS,
    "package.json": "{ not JSON",
    ".eleventyignore": "!warns",
    ".gitignore": "!warns",
  });
  const { status, stdout, stderr } = tallybook(["build", "--only", "site"], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).not.toContain("negative patterns");
  expect(existsSync(join(cwd, "ran"))).toBe(false);
  expect(read(cwd, "dist/tables/fen/index.html")).toMatch(/newts/i);
});
