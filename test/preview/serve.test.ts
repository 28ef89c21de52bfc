import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { set, textsOf, useBrowser } from "../site/support.ts";
import { tallybook } from "../support/project.ts";
import { eventually, serve } from "./support.ts";

const open = useBrowser();

const FEN = "title: Fen\nentries: [Eels, Newts]\n";
const BROKEN = "title: Fen\ndie: d4\nentries:\n  - 1: Eels\n  - 3-4: <b>Newts\n";
const long = (first) =>
  `title: Long\nentries:\n${Array.from({ length: 100 }, (_, row) => `  - { name: ${row ? `Row ${row}` : first}, tallies: { day: 1, night: 1 } }\n`).join("")}`;

const bodyOf = (page) => eventually(async () => (await textsOf(page, "body"))[0]);

test("it answers only to its own names, and only with the site's files", async () => {
  const { url, text } = await serve({ "tables/fen.yaml": FEN });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const statusOf = async (path, host) => {
    const [response] = await once(get(url, { path, headers: host ? { host } : {} }), "response");
    return response.resume().statusCode;
  };
  expect(await statusOf("/", "localhost:1234")).toBe(200);
  expect(await statusOf("/", "example.test")).toBe(403);
  expect(await statusOf("/", "127.0.0.1.example.test")).toBe(403);
  expect(await statusOf("/tables/fen.yaml")).toBe(404);
  expect(await statusOf("/assets/../../package.json")).toBe(404);
  expect(await statusOf("/%E0%A4%A")).toBe(400);
  expect(await text("tables/fen")).toContain("Newts");
});

test("a port in use and a missing project are refused", async () => {
  const { url, folder } = await serve({ "tables/fen.yaml": FEN });
  const { port } = new URL(url);
  expect(tallybook(["serve", folder, "--port", port])).toMatchObject({
    status: 2,
    stderr: `Port ${port} is in use, or is not open to you.\n  Choose another with --port, or leave it out.\n`,
  });
  expect(tallybook(["serve", join(folder, "nothing"), "--port", "0"]).status).toBe(2);
});

test("an edit reloads the page, and keeps the reader's place and choices", async () => {
  const { url, save } = await serve({ "tables/long.yaml": long("Before") });
  const page = await open(`${url}tables/long/`);
  await set(page, { column: "night" });
  await page.evaluate(() => scrollTo(0, 1500));
  for (const name of ["After", "Later"]) {
    save({ "tables/long.yaml": long(name) });
    await bodyOf(page).toContain(name);
    await eventually(() => page.evaluate(() => [scrollY, document.querySelector(":checked").value])).toEqual([
      1500,
      "night",
    ]);
  }
});

test("printed pages are shown, secrets and screen included, and follow an edit", async () => {
  const { url, save, text } = await serve({
    "content/booklet.yaml": "screen: true",
    "tables/long.yaml": long("Before"),
    "tables/plot.yaml": "secret: true\nentries: [The butler]",
  });
  const page = await open(`${url}print/screen.html`);
  await page.waitForSelector("html[data-paginated]");
  expect((await textsOf(page, ".page")).join()).toContain("The butler");
  expect(await text("data/site.search.json")).not.toContain("butler");

  await page.goto(`${url}print/booklet.html`);
  await page.waitForSelector("html[data-paginated]");
  save({ "tables/long.yaml": long("After") });
  await eventually(async () => (await textsOf(page, "[data-paginated] .page")).join()).toContain("After");
});

test("it follows new folders, saves by renaming, deletions and stylesheets", async () => {
  const { url, folder, save, text } = await serve({ "tables/fen.yaml": FEN });
  const page = await open(`${url}tables/bog/`);
  await bodyOf(page).toContain("There is no such page");
  save({ "tables/new/deep/bog.yaml": "entries: [Peat]" });
  await bodyOf(page).toContain("Peat");
  for (const entry of ["Moss", "Gas"]) {
    save({ "tables/new/deep/.bog.tmp": `entries: [${entry}]` });
    renameSync(join(folder, "tables/new/deep/.bog.tmp"), join(folder, "tables/new/deep/bog.yaml"));
    await bodyOf(page).toContain(entry);
  }
  rmSync(join(folder, "tables/new"), { recursive: true });
  await bodyOf(page).toContain("There is no such page");
  save({ "layouts/own.css": "h1 { color: teal }" });
  await eventually(() => text("assets/site.css")).toContain("h1 { color: teal }");
});

test("it starts on a broken project, and shows each problem until it is mended", async () => {
  const { url, save } = await serve({ "tables/fen.yaml": BROKEN, "tables/bad.yaml": "entries: [" });
  const page = await open(`${url}tables/fen/`);
  expect(await textsOf(page, "#tallybook-problems p")).toEqual([
    expect.stringMatching(/^tables\/bad\.yaml:\d+:\d+ error /),
    expect.stringMatching(/^tables\/fen\.yaml:5:\d+ error Nothing is listed for a roll of 2\. .*"<b>Newts"/),
  ]);
  save({ "tables/fen.yaml": FEN, "tables/bad.yaml": "entries: [Good]" });
  await bodyOf(page).toSatisfy((text) => text.includes("Newts") && !text.includes("error"));
});

test("a file that did not change follows the files that it links to, and the project's words", async () => {
  const { folder, save, text } = await serve({ "tables/a.yaml": 'entries: ["[[fen]]"]', "tables/fen.yaml": FEN });
  rmSync(join(folder, "tables/fen.yaml"));
  await eventually(() => text("tables/a/")).toContain("leads to nothing");
  save({ "tables/other.yaml": FEN });
  await eventually(() => text("tables/a/")).toContain('"link":"other"');
  expect(await text("tables/a/")).not.toContain("leads to nothing");
  save({ "content/booklet.yaml": "words: { Roll: Würfeln }" });
  await eventually(() => text("tables/a/")).toContain(">Würfeln<");
});

test("a project's layouts need --trust-layouts, and a broken one does not stop the preview", async () => {
  const files = { "tables/fen.yaml": FEN, "layouts/site/log.njk": "Mine: {{ 6 * 7 }}" };
  const wary = await (await serve(files)).text("log/");
  expect(wary).toContain("This layout could run any code on your computer.");
  expect(wary).not.toContain("Mine");
  const { text, save } = await serve(files, "--trust-layouts");
  expect(await text("log/")).toContain("Mine: 42");
  save({ "layouts/site/log.njk": "{% if %}" });
  await eventually(() => text("log/")).toMatch(/This page can’t be made.*layouts\/site\/log\.njk/s);
  expect(await text("tables/fen/")).toContain("Newts");
});
