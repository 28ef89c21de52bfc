import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { axeFaults, follow, host, isInSight, siteOf, textsOf, useBrowser } from "../site/support.ts";
import { mark, markedTable } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";
import { makeProject } from "../support/project.ts";

const open = useBrowser();
const FILES = {
  "content/booklet.yaml": "title: Fens",
  ...Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`tables/t${index}.yaml`, markedTable(`Land ${index}`, 20, 20 * index)]),
  ),
};
let site;
beforeAll(async () => void (site = await host(await siteOf(FILES))));

async function view(name, width = 1280) {
  const page = await open(`${site.url}print/${name}`, (page) => page.setViewport({ width, height: 640 }));
  await page.waitForSelector("html[data-paginated]");
  return page;
}

test("it has every row once, in order, in what a reader can select", async () => {
  const page = await view("booklet.html");
  const text = await page.$eval("main", (main) => main.innerText);
  expect(text.match(/row[A-Z]{3}/g)).toEqual(Array.from({ length: 240 }, (_, row) => mark(row)));
  expect(await textsOf(page, ".misfits")).toEqual([]);
});

test.each([320, 1280])("at %i px, its buttons to print and go back stay in sight", async (width) => {
  const page = await view("booklet.html#t9", width);
  expect(await page.evaluate(() => [scrollY > 0, document.documentElement.scrollWidth <= innerWidth])).toEqual([
    true,
    true,
  ]);
  expect(await textsOf(page, ".controls > *")).toEqual(["Back", "Print"]);
  for (const each of [".controls a", ".controls button"]) expect(await isInSight(page, each)).toBe(true);

  await page.evaluate(() => (window.print = () => (window.printed = document.querySelectorAll(".page .body").length)));
  await page.click(".controls button");
  expect(await (await page.waitForFunction(() => window.printed)).jsonValue()).toBeGreaterThan(2);
  await follow(page, ".controls a");
  expect(page.url()).toBe(`${site.url}index.html`);
});

test("the buttons are not printed, and axe finds no fault", async () => {
  const page = await view("booklet.html");
  const path = join(makeProject({}), "view.pdf");
  await page.pdf({ path, preferCSSPageSize: true });
  const { pages } = await readPdf(path);
  expect(pages).toHaveLength((await page.$$(".page")).length);
  expect(pages.map(({ text }) => text).join(" ")).not.toMatch(/\b(Back|Print)\b/);
  expect(await axeFaults(page)).toEqual([]);
});
