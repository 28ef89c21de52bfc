import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { diceOf } from "../../core/dice/dice.ts";
import { seededDice } from "../../core/dice/sources.ts";
import { hexAt } from "../../core/procedures/map/hex.ts";
import { launch } from "../../node/print/launch.ts";
import { makeTables, write, writeProject } from "./books.ts";
import { median, medians, secondsFor } from "./measure.ts";

const SIDE = 50;
const LANDS = ["Forest", "Hills", "Mountains", "Marsh", "Plains", "Desert"];
const TAPS = 9;

/** Patches of land around random middles, with a sea, 60 places, 8 regions and 14 paths. */
export function benchMap(seed: string, side: number = SIDE): string {
  const dice = seededDice(seed);
  const pick = (most: number): number => dice(diceOf(1, most), "").faces[0]!;
  const anyHex = (): string => hexAt(pick(side), pick(side));
  const middles = Array.from({ length: 2 * side }, () => ({
    x: pick(side),
    y: pick(side),
    symbol: "FHMWPD~"[pick(7) - 1],
  }));
  const symbolAt = (x: number, y: number): unknown =>
    middles.reduce((a, b) => (Math.hypot(a.x - x, a.y - y) < Math.hypot(b.x - x, b.y - y) ? a : b)).symbol;
  const times = <T>(count: number, make: (number: number) => T): T[] =>
    Array.from({ length: count }, (_, index) => make(index + 1));
  const map = {
    ...{ kind: "map", title: "The Wide World", check: "crawl" },
    key: {
      ...Object.fromEntries(LANDS.map((name, index) => ["FHMWPD"[index], name])),
      "~": { name: "Sea", check: "none" },
    },
    hexes: times(side, (y) => times(side, (x) => symbolAt(x, y)).join(" ")),
    regions: times(8, (number) => {
      const [x, y] = [pick(side - 6), pick(side - 5)];
      return { name: `The Reach ${number}`, hexes: `${hexAt(x, y)}-${hexAt(x + 6, y + 5)}`, set: { density: "x3" } };
    }),
    places: Object.fromEntries(
      times(60, (number) => [
        anyHex(),
        {
          name: `${["Tower", "Ford", "Keep"][number % 3]} ${number}`,
          ...(number % 4 ? {} : { lair: "2d4 ogres", roams: 2 }),
        },
      ]),
    ),
    paths: times(14, (number) => ({ type: ["road", "river", "trail"][number % 3], through: [anyHex(), anyHex()] })),
  };
  return JSON.stringify(map, undefined, 1);
}

/** From a press on a hex to the frame after its result, with the CPU slowed four times. */
async function tapMs(browserPath: string, file: string): Promise<number> {
  const browser = await launch(browserPath);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 390, height: 844, isMobile: true, hasTouch: true });
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector(".map-window[role=application]");
    await page.emulateCPUThrottling(4);
    const { x, y } = (await (await page.$(".map-window"))!.boundingBox())!;
    const times: number[] = [];
    for (let tap = 0; tap < TAPS; tap++) {
      await page.evaluate(`window.tapped = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) =>
        document.querySelector(".roller").addEventListener("rolled", () =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), { once: true }), { once: true })), 0`);
      await page.touchscreen.tap(x + 30 + 36 * tap, y + 40 + 20 * (tap % 3));
      times.push((await page.evaluate("window.tapped")) as number);
      await page.evaluate("new Promise((done) => requestIdleCallback(done))");
    }
    return median(times);
  } finally {
    await browser.close();
  }
}

/** What a map of 50 × 50 adds to a build and to the booklet, and how soon it answers a tap. */
export async function mapFigures(
  command: string,
  browserPath: string,
  folder: string,
  seed: string,
  runs: number,
): Promise<{ addedSeconds: number; addedWithOwnPdfsSeconds: number; addedMb: number; tapMs: number }> {
  const areas = LANDS.map((name, index) => ({ name, density: `x${1 + (index % 2)}`, table: `land-${index + 1}` }));
  for (const name of ["plain", "mapped"]) {
    writeProject(join(folder, name), makeTables(LANDS.length, seed));
    write(join(folder, name, "tables", "crawl.yaml"), JSON.stringify({ kind: "hexcrawl", areas }));
  }
  write(join(folder, "mapped", "tables", "world.yaml"), benchMap(seed));
  const dist = (name: string, ...path: string[]): string => join(folder, name, "dist", ...path);
  const added = async (...args: string[]): Promise<number> => {
    const build = (name: string) => (): Promise<number> => {
      rmSync(dist(name), { recursive: true, force: true });
      return secondsFor([command, "build", join(folder, name), ...args]);
    };
    const { mapped, plain } = await medians({ mapped: build("mapped"), plain: build("plain") }, runs);
    return mapped - plain;
  };
  return {
    addedSeconds: await added("--only", "site,booklet"),
    addedWithOwnPdfsSeconds: await added(),
    addedMb: (statSync(dist("mapped", "booklet.pdf")).size - statSync(dist("plain", "booklet.pdf")).size) / 1e6,
    tapMs: await tapMs(browserPath, dist("mapped", "tables", "world", "index.html")),
  };
}
