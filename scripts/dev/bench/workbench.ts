import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import type { Page } from "puppeteer-core";
import { filesUnder } from "../../core/files/inputs.ts";
import { contentTypeOf } from "../../core/render/content-types.ts";
import { filesOnDisk } from "../../node/disk/files.ts";
import { launch } from "../../node/print/launch.ts";
import { workbenchFiles } from "../../node/workbench/files.ts";
import { openFile, pagesFrame, press } from "../workbench-driver.ts";
import { makeTables, write, writeProject } from "./books.ts";
import { median } from "./measure.ts";

const TABLES = 610;
const TAPS = 12;

interface TapTimes {
  /** Until the grid has changed, and is laid out. */
  gridMs: number;
  /** Until the pages in view are set. */
  pageMs: number;
}

/** Runs in the page. It adds a tally and takes it away by turns, and lets all the pages settle between. */
const TAP = `(label) => new Promise(async (resolve) => {
  const times = {};
  const hear = ({ data }) => {
    if (data.type === "set") times.pageMs ??= performance.now() - start;
    if (data.type === "checked" && times.pageMs) removeEventListener("message", hear), setTimeout(resolve, 300, times);
  };
  addEventListener("message", hear);
  const [before, start] = [document.querySelector(".grid").textContent, performance.now()];
  document.querySelector('[aria-label^="' + label + '"]').click();
  while (document.querySelector(".grid").textContent === before) await null;
  document.body.offsetHeight;
  times.gridMs = performance.now() - start;
})`;

async function tapTimes(tab: Page): Promise<TapTimes> {
  await pagesFrame(tab);
  await tab.waitForSelector('[aria-label^="Add a tally"]');
  const all: TapTimes[] = [];
  for (let tap = 0; tap < TAPS; tap++)
    all.push((await tab.evaluate(`(${TAP})("${tap % 2 ? "Remove a tally" : "Add a tally"}")`)) as TapTimes);
  return { gridMs: median(all.map(({ gridMs }) => gridMs)), pageMs: median(all.map(({ pageMs }) => pageMs)) };
}

function writeLargeZip(folder: string, seed: string): string {
  writeProject(join(folder, "large"), makeTables(TABLES, seed));
  const paths = filesUnder(filesOnDisk(join(folder, "large")), "tables", []);
  write(
    join(folder, "large.zip"),
    zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, "large", path))]))),
  );
  return join(folder, "large.zip");
}

/** How soon the workbench starts from a local host, what it has loaded by then but for fonts, and how soon a tap shows. */
export async function workbenchFigures(
  browserPath: string,
  folder: string,
  seed: string,
  runs: number,
): Promise<{ startMs: number; startKb: number; sample: TapTimes; large: TapTimes }> {
  const files = new Map(
    [...workbenchFiles()].filter(([path]) => path !== "sw.js").map(([path, content]) => [path, gzipSync(content)]),
  );
  const asked = new Set<string>();
  const server = createServer(({ url }, response) => {
    const path = url!.replace(/^\/|\?.*/g, "");
    if (files.has(path) && !path.includes("fonts")) asked.add(path);
    response
      .writeHead(files.has(path) ? 200 : 404, { "Content-Type": contentTypeOf(path), "Content-Encoding": "gzip" })
      .end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launch(browserPath);
  const visit = async <Result>(act: (tab: Page) => Promise<Result>): Promise<Result> => {
    const context = await browser.createBrowserContext();
    const tab = await context.newPage();
    await tab.setViewport({ width: 1440, height: 900 });
    await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`, {
      waitUntil: "domcontentloaded",
    });
    return act(tab).finally(() => context.close());
  };
  try {
    const starts: number[] = [];
    for (let run = 0; run < runs; run++)
      await visit(async (tab) => {
        starts.push(
          (await (
            await tab.waitForFunction(`document.querySelector(".start") && performance.now()`)
          ).jsonValue()) as number,
        );
        await tab.waitForNetworkIdle();
      });
    return {
      startMs: median(starts),
      startKb: [...asked].reduce((sum, path) => sum + files.get(path)!.length, 0) / 1000,
      sample: await visit(async (tab) => (await press(tab, "Open the sample"), tapTimes(tab))),
      large: await visit(async (tab) => (await openFile(tab, writeLargeZip(folder, seed)), tapTimes(tab))),
    };
  } finally {
    await browser.close();
    server.close();
  }
}
