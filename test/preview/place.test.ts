import { describe, expect, test } from "vitest";
import { textsOf, useBrowser } from "../site/support.ts";
import { mark, markedTable } from "../support/books.ts";
import { eventually, serve } from "./support.ts";

const open = useBrowser();

const TABLES = Object.fromEntries(
  Array.from({ length: 16 }, (_, index) => [`tables/t${index}.yaml`, markedTable(`Land ${index}`, 20, 20 * index)]),
);
const chapter = (paragraphs) =>
  `# Lands\n\n${Array.from({ length: paragraphs }, (_, at) => `${mark(900 + at)} ${"and the road goes on ".repeat(20)}`).join("\n\n")}

${Object.keys(TABLES)
  .map((_, index) => `![[t${index}]]`)
  .join("\n\n")}

${"The end is a long way off. ".repeat(200)}`;
const BOOK = { ...TABLES, "content/lands.md": chapter(1) };

describe.each([
  ["printed pages", "print/booklet.html", "[data-paginated] [data-owner=t9]"],
  ["a web page", "chapters/lands/", 'main li:has([href*="/t9/"])'],
])("on %s", (_, path, table) => {
  const topOf = (page) => page.$eval(table, (each) => each.getBoundingClientRect().top);
  // A page scrolls by whole pixels.
  const staysAt = (page, top) => eventually(async () => Math.abs((await topOf(page)) - top)).toBeLessThan(1.5);
  const bodyOf = (page) => eventually(() => page.evaluate(() => document.body.textContent));
  async function atTable() {
    const served = await serve(BOOK);
    const page = await open(served.url + path);
    await (
      await page.waitForSelector(table)
    ).evaluate(async (each) => {
      await document.fonts.ready;
      each.scrollIntoView({ behavior: "instant" });
    });
    return { ...served, page, top: await topOf(page) };
  }

  test("the same table stays in view when text is added above it", async () => {
    const { page, save, top } = await atTable();
    save({ "content/lands.md": chapter(40) });
    await bodyOf(page).toContain(mark(939));
    await staysAt(page, top);
  });

  test.each(["t9", "t2"])("and when %s is broken and mended", async (id) => {
    const { page, save, top } = await atTable();
    const file = `tables/${id}.yaml`;
    save({ [file]: `${TABLES[file]} - [` });
    await bodyOf(page).toContain(`${file}:`);
    expect(await textsOf(page, "#tallybook-problems p")).toHaveLength(1);
    save({ [file]: TABLES[file].replace("Land", "Mended") });
    await bodyOf(page).toContain("Mended");
    await staysAt(page, top);
  });

  test("and when a stylesheet makes the page load again", async () => {
    const { page, save, top } = await atTable();
    save({ "layouts/own.css": "h1 { padding-top: 3in }" });
    await eventually(() => page.$eval("main h1", (title) => getComputedStyle(title).paddingTop)).toBe("288px");
    await staysAt(page, top);
  });
});

test("the preview switches between the editions, on the site and on paper", async () => {
  const { url, text } = await serve({
    "tables/fen.yaml": "title: Fen\nentries: [Eels, '[[plot]]']",
    "tables/plot.yaml": "secret: true\ntitle: Butler\nentries: [He did it]",
  });
  for (const [path, first, ready] of [
    ["tables/fen/", "Public edition", "main"],
    ["print/booklet.html", "GM’s edition", "[data-paginated] main"],
  ]) {
    const page = await open(url + path);
    expect(await textsOf(page, "#tallybook-editions [aria-current]")).toEqual([first]);
    for (const edition of ["gm", "public"]) {
      await Promise.all([page.waitForNavigation(), page.click(`#tallybook-editions [href^="/${edition}/"]`)]);
      const words = await (await page.waitForSelector(ready)).evaluate((main) => main.textContent);
      expect([page.url(), words.includes("Butler")]).toEqual([`${url}${edition}/${path}`, edition === "gm"]);
    }
  }
  expect(await text("public/tables/plot/")).toContain("This page is secret");
  expect(await text("gm/tables/plot/")).toContain("He did it");
});

test("a book with no secrets has no editions to switch between", async () => {
  expect(await (await serve(TABLES)).text("")).not.toContain("GM’s edition");
});
