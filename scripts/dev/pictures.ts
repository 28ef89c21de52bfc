// npm run pictures: remakes the README's pictures from the sample.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bookOf } from "../core/book/book.ts";
import { build } from "../node/build/build.ts";
import { loadProject } from "../node/disk/load.ts";
import { findBrowser } from "../node/print/find-browser.ts";
import { launch } from "../node/print/launch.ts";
import { stockPath } from "../node/stock.ts";
import { printDocument } from "../core/render/documents.ts";
import { Renderer } from "../core/render/renderer.ts";

const PAGES = [
  { picture: "page", document: "booklet", selector: ".page:has(#penny-road)" },
  { picture: "panel", document: "screen", selector: ".page:nth-child(2)" },
  { picture: "chart", document: "chart", selector: ".page:nth-child(2)" },
  { picture: "map", document: "map", selector: ".page" },
] as const;

const [out, browser] = [mkdtempSync(join(tmpdir(), "tallybook-")), await launch(findBrowser())];
try {
  await build(stockPath(), { out, only: ["site"] });
  const renderer = new Renderer(bookOf(await loadProject(stockPath())));
  const tab = await browser.newPage();
  const open = (...path: string[]): Promise<unknown> => tab.goto(pathToFileURL(join(out, ...path)).href);
  const saved = (name: string): { path: `${string}.webp`; quality: number } => ({
    path: `${stockPath("docs", "pictures", name)}.webp`,
    quality: 82,
  });
  mkdirSync(stockPath("docs", "pictures"), { recursive: true });

  await tab.setViewport({ width: 1200, height: 1200 });
  for (const { picture, document, selector } of PAGES) {
    writeFileSync(join(out, "print", `${document}.html`), printDocument(renderer, document));
    await open("print", `${document}.html`);
    await (await tab.waitForSelector(`[data-paginated] ${selector}`))!.screenshot(saved(picture));
  }
  await tab.setViewport({ width: 375, height: 760, deviceScaleFactor: 1.5 });
  await open("tables", "northern-forest", "index.html");
  await tab.locator("::-p-aria(I rolled)").fill("30 3 2");
  await tab.keyboard.press("Enter");
  await tab.waitForSelector("::-p-text(5 wolves)");
  await tab.waitForFunction(() => document.getAnimations().length === 0);
  await tab.screenshot(saved("site"));
} finally {
  await browser.close();
  rmSync(out, { recursive: true, force: true });
}
