import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { makeProject, tallybook } from "../support/project.ts";
import { BOOK } from "./book.ts";
import {
  expectTexts,
  host,
  logged,
  named,
  press,
  roll,
  set,
  siteOf,
  tabBeside,
  textsOf,
  useBrowser,
} from "./support.ts";

const open = useBrowser();
const KEY = "tallybook-log:/my/book/";
/** What the first release left in a browser's storage after eight rolls on this book. */
const VERSION_1 = readFileSync(new URL("log-version-1.txt", import.meta.url), "utf8");
let site;
beforeAll(async () => void (site = await host(await siteOf(BOOK))));

const ticked = (page) => page.$$eval(".ticked", (boxes) => boxes.length);
const pools = (page) => textsOf(page, ".pools span:not(.boxes)");
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWith(saved, url = site.table("weather")) {
  const page = await open(site.url);
  await page.evaluate((key, saved) => localStorage.setItem(key, saved), KEY, saved);
  await page.goto(url);
  return page;
}

/** Presses Copy, and gives what the clipboard was handed. */
async function copied(page, notice = "Copied.") {
  await page.evaluate(() => void (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await press(page, "Copy");
  await expectTexts(page, ".notice", [notice]);
  return page.evaluate("window.copied");
}

async function savedFile(page) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = fetch(this.href).then(async (file) => ({ name: this.download, text: await file.text() }));
    };
  });
  await press(page, "Save to a file");
  return page.evaluate("saved");
}

const loadFile = async (page, path) => (await page.$(".load input")).uploadFile(path);

test("the log and the pools survive a reload, and an empty pool is rolled past", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "1 5");
  await roll(page, "3");
  await page.reload();
  expect(await logged(page)).toEqual(["The chief", "5 bandits"]);
  expect(await pools(page)).toEqual(["bandits: 3 of 8 left", "The chief: 0 of 1 left"]);
  expect(await ticked(page)).toBe(6);
  expect(await roll(page, "3 2 6")).toBe("3 bandits");
});

test("beside a result, the GM says how many were really lost, or none with one tap", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "1 5");
  await page.click(`[role=status] ${named("One fewer lost", "button")}`);
  expect(await pools(page)).toEqual(["bandits: 4 of 8 left"]);
  await page.click(`[role=status] ${named("None", "button")}`);
  expect([await pools(page), await ticked(page), await logged(page)]).toEqual([[], 0, ["5 bandits"]]);
  await page.$eval("[role=status] input", (field) => (field.focus(), field.select()));
  await page.keyboard.type("99");
  await page.keyboard.press("Enter");
  expect([await pools(page), await logged(page)]).toEqual([["bandits: 3 of 8 left"], ["5 bandits"]]);
});

test("a roll's losses can be put right later, from the log, and Undo returns only those", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "1 2");
  await roll(page, "1 4");
  await page.goto(`${site.url}log/`);
  await page.click(`.rolls li ${named("One fewer lost", "button")}`);
  expect(await pools(page)).toContain("bandits: 3 of 8 left");
  await press(page, "Undo");
  expect(await pools(page)).toContain("bandits: 6 of 8 left");
});

test("boxes are ticked and unticked by hand, by tap or by key", async () => {
  const page = await open(site.table("camp"));
  const box = (place) => page.click(`[data-pool=bandits] i:nth-child(${place})`);
  await box(3);
  expect([await ticked(page), await pools(page)]).toEqual([3, ["bandits: 5 of 8 left"]]);
  await box(3);
  expect(await ticked(page)).toBe(2);
  await page.keyboard.press("End");
  expect(await roll(page, "1 4")).toBe("A cold fire");
});

test("the log's page shows every pool, touched or not", async () => {
  const page = await open(`${site.url}log/`);
  await press(page, "One fewer left: rats");
  expect(await pools(page)).toEqual([
    "bandits: 8 of 8 left",
    "The chief: 1 of 1 left",
    "Orc Patrol: 1 of 1 left",
    "rats: 9 of 10 left",
    "Old Mother Grey (wolf): 1 of 1 left",
  ]);
});

test("where a box stands for several, it is ticked when they are all gone", async () => {
  const own = await host(await siteOf({ "tables/horde.yaml": "entries: [{ name: orcs, number: 7, pool: 600 }]" }));
  const page = await open(own.table("horde"));
  await roll(page);
  expect(await ticked(page)).toBe(2);
});

test("clearing the log and refilling the pools are two actions, each with an undo that outlasts the page", async () => {
  const page = await open(site.table("camp"));
  const state = async () => [await logged(page), await ticked(page)];
  await roll(page, "1 2");
  await roll(page, "1 4");
  await press(page, "Undo");
  expect(await state()).toEqual([["2 bandits"], 2]);
  await press(page, "Clear");
  expect(await state()).toEqual([[], 2]);
  await page.reload();
  await press(page, "Undo");
  expect(await state()).toEqual([["2 bandits"], 2]);
  await press(page, "Refill pools");
  expect(await state()).toEqual([["2 bandits"], 0]);
  await press(page, "Undo");
  expect(await state()).toEqual([["2 bandits"], 2]);
  await press(page, "Undo");
  expect(await state()).toEqual([[], 0]);
});

test("a saved file carries the campaign to the command and to another browser", async () => {
  const page = await open(site.table("marsh"));
  await set(page, { column: "night" });
  await page.goto(site.table("camp"));
  await roll(page, "1 5");
  const { name, text } = await savedFile(page);
  expect(name).toMatch(/^the-fens-log-\d{4}-\d\d-\d\d\.json$/);
  const file = join(makeProject({ [name]: text }), name);
  const { stdout } = tallybook(["roll", "camp", makeProject(BOOK), "--state", file, "--dice", "1,6"]);
  expect(stdout).toContain("3 bandits");

  const other = await open(site.table("marsh"));
  await roll(other, "00");
  await loadFile(other, file);
  await expectTexts(other, ".rolls .said", ["3 bandits", "5 bandits"]);
  expect(await other.$eval("[name=column]:checked", ({ value }) => value)).toBe("night");
  await other.goto(site.table("camp"));
  expect(await pools(other)).toEqual(["bandits: 0 of 8 left"]);
  await press(other, "Undo");
  expect([await logged(other), await pools(other)]).toEqual([["The Heron King"], []]);
});

test("a file that is not a log is refused, and nothing is lost", async () => {
  const page = await open(site.table("weather"));
  await roll(page, "7");
  await loadFile(page, join(makeProject({ "a.json": '{"name":"other"}' }), "a.json"));
  await expectTexts(page, ".notice", [expect.stringMatching(/^a\.json: This is not a saved log/)]);
  expect(await logged(page)).toEqual(["Fog"]);
});

test("the browser is asked to keep the storage once there is something in it", async () => {
  const page = await open(site.table("weather"));
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = true)));
  await roll(page, "7");
  expect(await page.evaluate("window.asked")).toBe(true);
});

test("the log has dates and inputs, on the page and copied from the first roll to the last", async () => {
  const page = await open(site.table("marsh"));
  await set(page, { column: "night" });
  await roll(page, "00");
  await page.goto(site.table("depths"));
  await set(page, { level: "2" });
  await roll(page, "1 4");
  await page.goto(`${site.url}log/`);
  const year = new Date().getFullYear();
  expect(await textsOf(page, ".rolls time")).toEqual(Array(2).fill(expect.stringContaining(`${year}`)));
  expect((await copied(page)).split("\n")).toEqual([
    expect.stringMatching(`${year}.* · Salt Marsh \\(Time: night\\): The Heron King$`),
    expect.stringMatching(`${year}.* · The Depths \\(.*evel: 2\\): Éowyn the hermit$`),
  ]);
});

test("Copy on an empty log says that it is empty, and leaves the clipboard alone", async () => {
  expect(await copied(await open(`${site.url}log/`), "The log is empty.")).toBeUndefined();
});

test("the log is copied where there is no clipboard, as on plain HTTP", async () => {
  const page = await open(site.table("weather"));
  await roll(page, "7");
  await page.evaluate(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    addEventListener("copy", ({ target }) => (window.copied = target.value));
  });
  await press(page, "Copy");
  await expectTexts(page, ".notice", ["Copied."]);
  expect(await page.evaluate("copied")).toMatch(/ · Weather: Fog$/);
});

test("two tabs share one log, and Undo in either takes back what was done last", async () => {
  const page = await open(site.table("weather"));
  await roll(page, "7");
  await press(page, "Clear");
  const other = await tabBeside(page, site.table("omens"));
  await roll(other, "11");
  await page.bringToFront();
  await expectTexts(page, ".rolls .said", ["Crows"]);
  await press(page, "Undo");
  expect(await logged(page)).toEqual([]);
  await other.bringToFront();
  await expectTexts(other, "[role=status]", [""]);
  await press(other, "Undo");
  expect(await logged(other)).toEqual(["Fog"]);
});

test("a log that the first release wrote opens whole, from storage or from a file", async () => {
  const { rolls, drawn } = JSON.parse(VERSION_1);
  const fromFile = await open(`${site.url}log/`);
  await loadFile(fromFile, join(makeProject({ "old.json": VERSION_1 }), "old.json"));
  await expectTexts(fromFile, ".rolls .said", rolls.map(({ text }) => text).reverse());
  const page = await openWith(VERSION_1, `${site.url}log/`);
  expect(await logged(page)).toEqual(await logged(fromFile));
  expect(await pools(page)).toEqual([
    "bandits: 3 of 8 left",
    "The chief: 0 of 1 left",
    "Orc Patrol: 0 of 1 left",
    "rats: 7 of 10 left",
    "Old Mother Grey (wolf): 0 of 1 left",
  ]);
  await page.goto(site.table("weather"));
  await roll(page, "2");
  expect(JSON.parse(await stored(page))).toEqual({
    version: 2,
    rolls: [...rolls, { time: expect.any(Number), id: "weather", title: "Weather", text: "Rain", drew: [] }],
    drawn,
  });
});

test("a later version's log is left as it is", async () => {
  const page = await openWith('{"version":3,"days":[]}');
  await roll(page, "7");
  expect(await logged(page)).toEqual(["Fog"]);
  expect(await stored(page)).toBe('{"version":3,"days":[]}');
});

test.each(["{", "7", '{"version":1,"rolls":[null],"drawn":5}', '{"version":1,"rolls":[{"time":"x"}],"drawn":[]}'])(
  "a damaged log, %s, is begun again",
  async (saved) => {
    const page = await openWith(saved);
    await roll(page, "7");
    expect(await logged(page)).toEqual(["Fog"]);
  },
);

test("where storage is refused, everything lasts as long as the page, which says so", async () => {
  const page = await open(site.table("camp"), (page) =>
    page.evaluateOnNewDocument(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    }),
  );
  await roll(page, "1 2");
  await roll(page, "1 3");
  await press(page, "Light or dark");
  expect(await logged(page)).toEqual(["3 bandits", "2 bandits"]);
  expect(await pools(page)).toEqual(["bandits: 3 of 8 left"]);
  expect(await textsOf(page, ".fleeting:not([hidden])")).toEqual([expect.stringContaining("Save it to a file")]);
  expect(await page.evaluate(() => document.documentElement.dataset.mode)).toBe("dark");
});
