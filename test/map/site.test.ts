import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import {
  axeFaults,
  expectTexts,
  host,
  isInSight,
  logged,
  named,
  onPhone,
  press,
  resultAfter,
  siteOf,
  textsOf,
  useBrowser,
  withOnes,
} from "../site/support.ts";
import { readPdf } from "../support/pdf.ts";
import { makeProject } from "../support/project.ts";
import { forestOf, marchesFiles } from "./marches.ts";

const open = useBrowser();
const TOLD = ".map-told [aria-live] p";
const FILES = marchesFiles({ wide: forestOf(30, 30) });
let [site, gmSite] = [];

beforeAll(async () => {
  [site, gmSite] = [await host(await siteOf(FILES)), await host(await siteOf(FILES, { isForGm: true }))];
});

async function openMap(url, prepare = withOnes) {
  const page = await open(url, prepare);
  await page.waitForSelector(".map-window[role=application]");
  return page;
}

/** A point in a hex, found by its printed number. */
function pointIn(page, hex) {
  return page.$$eval(
    ".map-plane .numbers text",
    (numbers, hex) => {
      const number = numbers.find((each) => each.textContent === hex);
      number.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = number.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    hex,
  );
}

async function tap(page, ...hexes) {
  for (const hex of hexes) await page.mouse.click(...(await pointIn(page, hex)));
}

const typeDice = (page, dice) => page.type(named("I rolled", "textbox"), dice);
const widthOf = (page) => page.$eval(".map-plane", (plane) => plane.offsetWidth);

it("rolls a tapped hex, shows its key and odds, and logs it", async () => {
  const page = await openMap(site.table("marches-map"));
  await typeDice(page, "18 1 1 1");
  expect(await resultAfter(page, () => tap(page, "0302"))).toBe("1 troll");
  await expectTexts(page, TOLD, [
    "0302 Troll Bridge, Hills",
    "Troll Bridge · 28% chance of an encounter",
    "A toll of one goat.",
  ]);
  expect(await logged(page)).toEqual([expect.stringContaining("1 troll")]);
  expect(await resultAfter(page, () => tap(page, "0403"))).toBe("No encounter");
  await expectTexts(page, TOLD, ["0403 Sea", "No check"]);
  expect(await axeFaults(page)).toEqual([]);
});

it("names a secret lair only on the GM's site", async () => {
  const resultOn = async (hosted) => {
    const page = await openMap(hosted.table("marches-map"));
    return resultAfter(page, () => tap(page, "0102"));
  };
  expect(await resultOn(site)).toBe("No encounter");
  expect(await resultOn(gmSite)).toBe("No encounter [In range of Hag's Hut, 0103: 1 green hag]");
});

it("lays a route from the party's hex, which it remembers, with the days and the chance of a quiet trip", async () => {
  const page = await openMap(site.table("marches-map"));
  await resultAfter(page, () => tap(page, "0101"));
  await page.reload();
  await page.waitForSelector(".map-window[role=application]");
  await press(page, "Lay a route");
  await tap(page, "0302");
  // Two hexes of two dice each: 0.85⁴.
  await expectTexts(page, TOLD, ["0101 → 0302 Troll Bridge, Hills", "2 hexes · 1 day · 52% chance of a quiet trip"]);
  await tap(page, "0103", "0101");
  // Eleven dice in the hexes, and one in the night at 0103.
  await expectTexts(page, `${TOLD}:last-child`, ["6 hexes · 2 days · 14% chance of a quiet trip"]);
  await press(page, "Back one stop");
  expect(await page.$eval("[name=route]", (field) => field.value)).toBe("0101, 0302, 0103");

  await resultAfter(page, () => press(page, "Roll the journey"));
  await press(page, "Roll a hex");
  await expectTexts(page, `${TOLD}:first-child`, ["0103 Forest"]);
});

it("prints a long journey, and nothing else, on one page", async () => {
  const page = await openMap(site.table("wide"));
  await press(page, "Lay a route");
  await tap(page, "0101", "3015", "0130");
  await typeDice(page, "18 3 1");
  expect(await resultAfter(page, () => press(page, "Roll the journey"))).toMatch(/^Day 1 · 0201: fog.*\nDay 2 · No/);
  const file = join(makeProject(), "journey.pdf");
  writeFileSync(file, await page.pdf());
  const { pages, text } = await readPdf(file);
  expect(pages).toHaveLength(1);
  for (const words of ["0101 → 0130", "58 hexes · 15 days", "fog", "Night in 0503"]) expect(text).toContain(words);
  expect(text).toMatch(/day 15/i);
  expect(text).not.toContain("Lay a route");
});

it("works by keyboard", async () => {
  const page = await openMap(site.table("marches-map"));
  await page.focus(".map-window");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expectTexts(page, `${TOLD}:first-child`, ["0302 Troll Bridge, Hills"]);
  expect(await resultAfter(page, () => page.keyboard.press("Enter"))).toBe("No encounter");
  const before = await widthOf(page);
  await page.keyboard.press("+");
  expect(await widthOf(page)).toBeGreaterThan(before);
});

it("on a phone, zooms, pans without rolling, and keeps a route's figures in sight", async () => {
  const page = await openMap(site.table("wide"), onPhone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  const before = await widthOf(page);
  await press(page, "Zoom in");
  expect((await widthOf(page)) / before).toBeCloseTo(1.5, 1);

  const frame = await page.$(".map-window");
  const [{ x, y }, scrolled] = [await frame.boundingBox(), await frame.evaluate((each) => each.scrollLeft)];
  await page.mouse.move(x + 200, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 60, { steps: 4 });
  await page.mouse.up();
  expect(await frame.evaluate((each) => each.scrollLeft)).toBeCloseTo(scrolled + 100, -1);
  expect(await textsOf(page, "[role=status]")).toEqual([""]);

  await resultAfter(page, () => page.mouse.click(x + 100, y + 60));
  await press(page, "Lay a route");
  await page.mouse.click(x + 250, y + 60);
  await page.waitForSelector("[data-does=travel]:enabled");
  await expect.poll(() => isInSight(page, ".map-told")).toBe(true);
});

it("zooms as far as two fingers part", async () => {
  const page = await openMap(site.table("wide"), (tab) => tab.setViewport({ width: 360, height: 640, hasTouch: true }));
  const [before, { x, y }] = [await widthOf(page), await (await page.$(".map-window")).boundingBox()];
  const fingers = [
    await page.touchscreen.touchStart(x + 100, y + 80),
    await page.touchscreen.touchStart(x + 160, y + 80),
  ];
  await fingers[1].move(x + 220, y + 80);
  for (const finger of fingers) await finger.end();
  await expect.poll(async () => (await widthOf(page)) / before).toBeCloseTo(2, 1);
});

it("can be read without JavaScript", async () => {
  const page = await open(site.table("marches-map"), (tab) => tab.setJavaScriptEnabled(false));
  const seen = (selector) => page.$$eval(selector, (all) => all.filter((each) => each.checkVisibility()).length);
  expect([await seen(".numbers text"), await seen(".keyed"), await seen(".map-live button")]).toEqual([12, 2, 0]);
});
