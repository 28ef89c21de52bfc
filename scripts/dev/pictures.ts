// npm run pictures [sample] [examples] [workbench]: remakes the pictures in the README and the manual.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Book, bookOf } from "../core/book/book.ts";
import { publicEdition } from "../core/book/secrets.ts";
import type { DocumentName } from "../core/render/document-list.ts";
import { printDocument, type PrintOptions } from "../core/render/documents.ts";
import { Renderer } from "../core/render/renderer.ts";
import { build } from "../node/build/build.ts";
import { loadProject } from "../node/disk/load.ts";
import { findBrowser } from "../node/print/find-browser.ts";
import { launch } from "../node/print/launch.ts";
import { stockPath } from "../node/stock.ts";
import { examples, frameExample, writeExample } from "./example-pictures.ts";
import { workbenchPictures } from "./workbench-pictures.ts";

const PAGES = [
  { picture: "page", document: "booklet", selector: ".page:has(#penny-road)" },
  { picture: "panel", document: "screen", selector: ".page:nth-child(2)" },
  { picture: "chart", document: "chart", selector: ".page:nth-child(2)" },
  { picture: "map", document: "map", selector: ".page" },
] as const;

const [scratch, browser] = [mkdtempSync(join(tmpdir(), "tallybook-")), await launch(findBrowser())];
const tab = await browser.newPage();
const open = (...path: string[]): Promise<unknown> => tab.goto(pathToFileURL(join(scratch, "out", ...path)).href);
const saved = (name: string): { path: `${string}.webp`; quality: number } => ({
  path: `${stockPath("docs", "pictures", name)}.webp`,
  quality: 76,
});

/** Builds a project's site, and gives a way to show its printed pages. */
async function built(
  folder: string,
  edition: (whole: Book) => Book = (whole) => whole,
): Promise<(document: DocumentName, options?: PrintOptions) => Promise<void>> {
  await build(folder, { out: join(scratch, "out"), gmOut: join(scratch, "gm"), only: ["site"] });
  const renderer = new Renderer(edition(bookOf(await loadProject(folder))));
  return async (document, options) => {
    writeFileSync(join(scratch, "out", "print", "shown.html"), printDocument(renderer, document, options));
    await open("print", "shown.html");
    await tab.waitForSelector("[data-paginated]");
  };
}

async function samplePictures(): Promise<void> {
  const show = await built(stockPath(), publicEdition);
  for (const { picture, document, selector } of PAGES) {
    await tab.setViewport({ width: 1200, height: 1200 });
    await show(document);
    await tab.addStyleTag({ content: ".controls { visibility: hidden }" });
    await (await tab.waitForSelector(selector))!.screenshot(saved(picture));
  }
  await tab.setViewport({ width: 375, height: 760, deviceScaleFactor: 1.5 });
  await open("tables", "northern-forest", "index.html");
  await tab.locator("::-p-aria(I rolled)").fill("30 3 2");
  await tab.keyboard.press("Enter");
  await tab.waitForSelector("::-p-text(5 wolves)");
  await tab.waitForFunction(() => document.getAnimations().length === 0);
  await tab.screenshot(saved("site"));
}

async function examplePictures(): Promise<void> {
  await tab.setViewport({ width: 1440, height: 1200 });
  for (const example of examples()) {
    const folder = join(scratch, example.picture);
    writeExample(example, folder);
    await (
      await built(folder)
    )(example.document ?? "booklet", example.options);
    await tab.screenshot({ ...saved(example.picture), clip: await frameExample(tab, example) });
  }
}

const SETS = {
  sample: samplePictures,
  examples: examplePictures,
  workbench: () => workbenchPictures(browser, join(scratch, "workbench")),
};
try {
  const asked = process.argv.slice(2);
  for (const [name, take] of Object.entries(SETS)) if (!asked.length || asked.includes(name)) await take();
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
