import { expect, test } from "vitest";
import { BOOK } from "./book.ts";
import { axeFaults, host, prefer, resultAfter, siteOf, useBrowser, withOnes } from "./support.ts";

const open = useBrowser();

const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänsbegegnungstabelle";
const LONG_WORDS = `title: ${LONG_WORD}\nentries: [{ name: ${LONG_WORD}, tallies: { ${LONG_WORD}: 1, b: 1 } }]`;

/** The screen has every definition, so these show every colour and control between them. */
const EACH_LAYOUT = /^(?!tables|chapters)|^tables\/(camp|hexes)\/|^chapters\/welcome/;

function wrapped(labels) {
  const range = new Range();
  const linesOf = (label) => (range.selectNodeContents(label), range.getClientRects().length);
  return labels.filter((label) => linesOf(label) > 1).map((label) => `${label.textContent} is broken`);
}

test.each([
  { width: 320, mode: "light", theme: "parchment", lang: "de", visited: /./ },
  { width: 1400, mode: "dark", theme: "parchment", lang: "en", visited: EACH_LAYOUT },
  { width: 1000, mode: "dark", theme: "ink", lang: "en", visited: /^screen|^log/ },
])("at $width px, $mode, in $theme and $lang, no page has an axe violation or scrolls sideways", async (reader) => {
  const { width, mode, theme, lang, visited } = reader;
  const project = {
    ...BOOK,
    "content/booklet.yaml": `theme: ${theme}\nlang: ${lang}\nbestiary: srd-5.1\ncharacters: 4x1`,
    "tables/camp.yaml": `with: [weather]\n${BOOK["tables/camp.yaml"]}`,
    "tables/long.yaml": LONG_WORDS,
  };
  const { url, files } = await host(await siteOf(project, { pdfs: ["booklet.pdf"] }));
  const page = await open(url, (page) =>
    Promise.all([prefer(page, mode), withOnes(page), page.setViewport({ width, height: 800 })]),
  );
  const paths = [...files.keys(), "tables/camp/index.html?alone"].filter((path) => /index\.html/.test(path));
  const faults = [];
  for (const path of paths.filter((path) => visited.test(path))) {
    await page.goto(url + path);
    const button = await page.$('.page-definition .roll, .alone .roll, [data-card="camp"] .roll-title');
    if (button) await resultAfter(page, () => button.evaluate((each) => each.click()));
    if (EACH_LAYOUT.test(path)) faults.push(...(await axeFaults(page)).map((fault) => `${path}: ${fault}`));
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push(`${path}: too wide`);
    faults.push(...(await page.$$eval(".roll, .log header > :first-child", wrapped)).map((word) => `${path}: ${word}`));
  }
  expect(faults).toEqual([]);
});
