import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "puppeteer-core";
import { stockPath } from "../node/stock.ts";
import { workbenchFiles } from "../node/workbench/files.ts";
import { pagesFrame, press } from "./workbench-driver.ts";

const MONSTERS = {
  "2d4 stirges": 6,
  "1d4+1 lizardfolk": 4,
  "1d3 giant frogs": 3,
  "1d2 crocodiles": 2,
  "1 green hag": 1,
  "a drowned bell, ringing": 1,
};

/** Takes the manual's pictures of the workbench, by making its first booklet. `scratch` is a folder to write it in. */
export async function workbenchPictures(browser: Browser, scratch: string): Promise<void> {
  for (const [path, content] of workbenchFiles()) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), content);
  }
  const tab = await browser.newPage();
  const take = async (name: string): Promise<void> => {
    await tab.mouse.move(0, 0);
    await tab.screenshot({ path: `${stockPath("docs", "pictures", name)}.webp`, quality: 82 });
  };
  const printed = async (words: string): Promise<unknown> =>
    (await pagesFrame(tab)).waitForSelector(`.page ::-p-text(${words})`);
  await tab.setViewport({ width: 1100, height: 680 });
  await tab.goto(pathToFileURL(join(scratch, "index.html")).href);
  await tab.waitForSelector(".start");
  await tab.evaluate("document.fonts.ready");
  await take("workbench-start");

  await tab.setViewport({ width: 1400, height: 760 });
  await press(tab, "Start an empty table");
  await tab.waitForSelector(".adding input");
  await tab.keyboard.type("Salt Marsh\nstirge");
  await tab.waitForSelector("[role=option]");
  await tab.locator(".adding input").fill("");
  for (const [typed, tallies] of Object.entries(MONSTERS)) {
    await tab.type(".adding input", `${typed}\n`);
    for (let count = 1; count < tallies; count++) await press(tab, `Add a tally to ${typed.replace(/^\d\S* /, "")}`);
  }
  await tab.locator('[aria-label="Their level"]').fill("3");
  await tab.waitForSelector(".grades .low");
  await printed("18–20");
  await take("workbench");

  await press(tab, "New chapter");
  await tab.waitForSelector(".cm-focused");
  await tab.keyboard.type("The Drowned Coast");
  await tab.keyboard.press("PageDown");
  await tab.keyboard.type(
    "The causeway is dry for four hours in twelve. Whoever leaves it walks on mud, then on reeds, then on nothing at all.",
  );
  await press(tab, "Insert");
  await press(tab, "Text to read aloud");
  await tab.keyboard.type("Somewhere under the water, a bell begins to ring.");
  await press(tab, "Place a table");
  await tab.locator(".cm-tooltip-autocomplete li").click();
  await printed("begins to ring");
  await tab.waitForSelector(".editor .problems", { hidden: true });
  await take("workbench-chapter");
  await tab.close();
}
