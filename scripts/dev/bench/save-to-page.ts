import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";
import { launch } from "../../node/print/launch.ts";
import { median } from "./measure.ts";

/** Runs in the page. It resolves in the frame that paints the words in a table, once every page is up to date. */
const SEE = `(id, words) => new Promise((resolve) => {
  const look = () =>
    document.querySelector("html[data-paginated]") && document.getElementById(id)?.textContent.includes(words)
      ? setTimeout(resolve)
      : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

/**
 * The median seconds from saving a new title in a table's file until the preview's booklet, which is open at that table,
 * has painted it.
 */
export async function saveToPageSeconds(
  command: string,
  browserPath: string,
  project: string,
  table: { id: string; file: string },
  runs: number,
): Promise<number> {
  const original = readFileSync(table.file, "utf8");
  const browser = await launch(browserPath, { defaultViewport: { width: 1280, height: 900 } });
  const server = spawn(process.execPath, [command, "serve", project, "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const page = await browser.newPage();
    await page.goto(`${JSON.parse(line).url}print/booklet.html#${table.id}`, { timeout: 0 });
    await page.waitForSelector("html[data-paginated]", { timeout: 0 });
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
      await wait(300);
      const [start, words] = [performance.now(), `Edit number ${run}`];
      writeFileSync(table.file, original.replace(/^title: .*/m, `title: ${words}`));
      await page.evaluate(`(${SEE})(${JSON.stringify(table.id)}, ${JSON.stringify(words)})`);
      times.push((performance.now() - start) / 1000);
    }
    return median(times);
  } finally {
    server.kill();
    writeFileSync(table.file, original);
    await browser.close();
  }
}
