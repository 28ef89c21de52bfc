import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { stockPath } from "../../scripts/node/stock.ts";
import { launchBrowser } from "../support/browser.ts";
import { filesIn } from "../support/project.ts";
import { pagesOf } from "./pages-of.ts";

/** Each file under some folders of the checkout, in base 64. */
const packed = (...folders) =>
  folders.flatMap((folder) =>
    filesIn(stockPath(folder)).map((file) => [`${folder}/${file}`, readFileSync(stockPath(folder, file), "base64")]),
  );

it("compiles and renders the sample in a browser to the same HTML as in Node", async () => {
  const stock = [
    ...packed("layouts", "lib/browser", "lib/fonts"),
    ["lib/labels.json", readFileSync(stockPath("lib/labels.json"), "base64")],
  ];
  const sample = packed("content", "tables");
  const options = { bundle: true, write: false, platform: "browser", globalName: "core", logLevel: "error" };
  const { outputFiles } = await build({ ...options, entryPoints: [stockPath("test/structure/pages-of.ts")] });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const [there, here] = await Promise.all([
      page.evaluate((...files) => core.pagesOf(...files), sample, stock),
      pagesOf(sample, stock),
    ]);
    expect(Object.keys(here).length).toBeGreaterThan(100);
    expect(Object.keys(there)).toEqual(Object.keys(here));
    expect(Object.keys(here).filter((path) => there[path] !== here[path])).toEqual([]);
  } finally {
    await browser.close();
  }
});
