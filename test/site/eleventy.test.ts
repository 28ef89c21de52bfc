import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { stockPath } from "../../scripts/node/stock.ts";
import { filesIn, makeProject, tallybook, writeFiles } from "../support/project.ts";
import { expectTexts, host, useBrowser } from "./support.ts";

const open = useBrowser();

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
  const files = { "book/tables/fen.yaml": FEN, "book/layouts/site/log.njk": "My own log" };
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

test(".eleventy.ts gives Eleventy's own command the same site, and nothing else", () => {
  const folder = makeProject(TRAPS);
  const tsx = stockPath("node_modules", "tsx", "dist", "cli.mjs");
  expect(run(folder, tsx, ELEVENTY, "--config", stockPath(".eleventy.ts"))).toMatchObject({ status: 0, stderr: "" });
  tallybook(["build", folder, "--only", "site"]);
  const shownIn = (out) => filesIn(join(folder, out)).filter((file) => !file.startsWith("."));
  expect(shownIn("_site")).toEqual(shownIn("dist"));
  expect(read(folder, "_site/sw.js")).toBe(read(folder, "dist/sw.js"));
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("in a build, Eleventy reads and runs nothing in the working directory", () => {
  const cwd = makeProject({
    ...TRAPS,
    "package.json": "{ not JSON",
    ".eleventyignore/unreadable": "",
    ".gitignore/unreadable": "",
  });
  const { status, stderr } = tallybook(["build", "--only", "site"], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(existsSync(join(cwd, "ran"))).toBe(false);
  expect(read(cwd, "dist/tables/fen/index.html")).toMatch(/newts/i);
});

const SECRET = "---\nsecret: true\n---\n# Zyxplot\n\nThe mayor did it.\n";
const leaksIn = (folder) =>
  filesIn(join(folder, "_site")).filter((file) => /zyx|mayor/i.test(file + read(folder, "_site", file)));

test.each([".", "book", "./my [old] (book)/"])(
  "a project at %s inside the input gives Eleventy no page and no code",
  (project) => {
    const inside = {
      "content/01-plot.md": SECRET,
      "content/content.11tydata.cjs": TRAP,
      "content/02-open.md": "# Open\n\nAll may read {{ this. %% Zyxnote %%\n",
      "tables/fen.yaml": FEN,
      "tables/zyxnotes.md": `${SECRET}\n| d4 | Clue |\n|---|---|\n| 1-4 | Zyxclue |\n`,
      "dist-gm/index.html": "Zyxplot",
    };
    const files = Object.entries(inside).map(([file, text]) => [join(project, file), text]);
    const folder = hostSite([{ project, folder: "b" }], Object.fromEntries(files));
    expect(run(folder, ELEVENTY)).toMatchObject({ status: 0, stderr: "" });
    expect([leaksIn(folder), existsSync(join(folder, "ran"))]).toEqual([[], false]);
    expect(filesIn(join(folder, "_site")).filter((file) => !/^(b\/|\.)/.test(file))).toEqual(["index.html"]);
  },
);

test("so with a bare folder of tables, one file, or a project that a link leads into", () => {
  const table = `${SECRET}\n| d4 | Clue |\n|---|---|\n| 1-4 | Zyxclue |\n`;
  const outside = makeProject({ "content/plot.md": SECRET, "tables/fen.yaml": FEN });
  const books = [
    { project: "bare", folder: "a" },
    { project: "notes/one.md", folder: "b" },
    { project: outside, folder: "c" },
  ];
  const folder = hostSite(books, { "bare/deep/x.md": table, "notes/one.md": table, "notes/mine.md": "Mine" });
  symlinkSync(outside, join(folder, "linked"), "junction");
  expect(run(folder, ELEVENTY).status).toBe(0);
  expect(leaksIn(folder)).toEqual([]);
  expect(read(folder, "_site/notes/mine/index.html")).toContain("Mine");
});

test("a table that turns secret, or goes, leaves no file behind, and the host's files stay", () => {
  const folder = hostSite([{ project: "book", folder: "b" }], {
    "book/tables/fen.yaml": 'entries: [eels, "[[zyx]]"]',
    "book/tables/zyx.yaml": "entries: [The mayor]",
    "book/tables/bog.yaml": "entries: [peat]",
    "_site/b/tables/mine.txt": "Mine",
  });
  run(folder, ELEVENTY);
  expect(leaksIn(folder)).toContain("b/data/zyx.json");
  writeFiles(folder, {
    "book/tables/zyx.yaml": "secret: true\nentries: [The mayor]",
    "moved.njk": "---\npermalink: b/tables/bog/index.html\n---\nIt has moved",
  });
  rmSync(join(folder, "book/tables/bog.yaml"));
  expect(run(folder, ELEVENTY).status).toBe(0);
  expect([leaksIn(folder), existsSync(join(folder, "_site/b/tables/zyx"))]).toEqual([[], false]);
  expect([read(folder, "_site/b/tables/mine.txt"), read(folder, "_site/b/tables/bog/index.html")]).toEqual([
    "Mine",
    "It has moved",
  ]);
});

test("the shortcode refuses a secret as it does a misspelling", () => {
  const folder = hostSite([{ project: "book", folder: "b" }], {
    "book/tables/plot.yaml": "secret: true\nentries: [The mayor]",
    "post.md": '{% tallybook "plot" %}',
  });
  expect(run(folder, ELEVENTY)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No book has a public definition "plot"'),
  });
});

test("the shortcode puts tables that roll in a post, with the styles of each side kept apart; the pages are a collection", async () => {
  const style =
    "<style>html { font-size: 10px } body { margin: 33px } td, button { text-transform: uppercase }</style>";
  const folder = hostSite([{ project: "book", folder: "games/fen" }], {
    "book/tables/fen.yaml": 'title: Fen\ndie: d4\nentries: ["[[bog]]", newts]',
    "book/tables/bog.yaml": "title: Bog\ndie: d4\nentries: [peat, moss]",
    "_includes/blog.njk": `<!doctype html><meta charset="utf-8">${style}<h1>Blog</h1><p class="roll title">Mine</p>{{ content | safe }}`,
    "posts/2026/one.md":
      '---\nlayout: blog.njk\ntags: post\n---\nFirst.\n\n{% tallybook "fen" %}\n\n{% tallybook "bog" %}\n\n*Last.*',
    "plain.md": "---\nlayout: blog.njk\n---\nFirst.",
    "index.md": "---\nlayout: blog.njk\n---\n{% for post in collections.post %}{{ post.content }}{% endfor %}",
    "list.njk":
      "{% for each in collections.tallybook %}{% if each.data.id %}{{ each.url }} {{ each.data.title }};{% endif %}{% endfor %}",
  });
  expect(run(folder, ELEVENTY)).toMatchObject({ status: 0, stderr: "" });
  expect(read(folder, "_site/list/index.html")).toBe("/games/fen/tables/bog/ Bog;/games/fen/tables/fen/ Fen;");
  const { url } = await host(
    new Map(filesIn(join(folder, "_site")).map((file) => [file, readFileSync(join(folder, "_site", file))])),
  );
  const page = await open(`${url}plain/`);
  const looks = () =>
    page.$$eval("body, h1, p.roll", (all) =>
      all.map((each) => ["font", "color", "background", "margin"].map((name) => getComputedStyle(each)[name])),
    );
  const before = await looks();
  for (const path of ["posts/2026/one/", ""]) {
    await page.goto(url + path);
    expect(await looks()).toEqual(before);
    expect(await page.$eval(">>> td", (cell) => getComputedStyle(cell).textTransform)).toBe("none");
    const [fen, bog] = await page.$$(">>> .typed input");
    await fen.type("1 3\n");
    await bog.type("1\n");
    await expectTexts(page, ">>> .outcome", ["moss", "peat"]);
  }
  await expectTexts(page, "body > p:last-of-type em", ["Last."]);
});
