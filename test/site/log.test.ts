import { beforeAll, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { BOOK } from "./book.ts";
import { expectTexts, host, named, roll, siteOf, textsOf, useBrowser } from "./support.ts";

const open = useBrowser();
const KEY = "tallybook-log:/my/book/";
let site;
beforeAll(async () => void (site = await host(await siteOf(makeProject(BOOK)))));

const logged = (page) => page.$$eval(".rolls li", (items) => items.map((item) => item.lastChild.textContent));
const ticked = (page) => page.$$eval(".ticked", (boxes) => boxes.length);
const press = (page, name) => page.click(named(name, "button"));
const openWith = (saved) =>
  open(site.table("weather"), (page) =>
    page.evaluateOnNewDocument((key, saved) => localStorage.setItem(key, saved), KEY, saved),
  );

test("the log and the pools survive a reload, and an empty pool is rolled past", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "1 5");
  await roll(page, "3");
  await page.reload();
  expect(await logged(page)).toEqual(["The chief", "5 bandits"]);
  await expectTexts(page, ".pools li", ["bandits: 3 of 8 left", "The chief: 0 of 1 left"]);
  expect(await ticked(page)).toBe(6);
  expect(await roll(page, "3 2 6")).toBe("3 bandits");
});

test("where a box stands for several, it is ticked when they are all gone", async () => {
  const own = await host(
    await siteOf(makeProject({ "tables/horde.yaml": "entries: [{ name: orcs, number: 7, pool: 600 }]" })),
  );
  const page = await open(own.table("horde"));
  await roll(page);
  expect(await ticked(page)).toBe(2);
});

test("undo returns a roll's draw; clear empties everything, and can be undone", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "1 2");
  await roll(page, "1 4");
  await press(page, "Undo");
  expect([await logged(page), await ticked(page)]).toEqual([["2 bandits"], 2]);
  await press(page, "Clear");
  expect([await logged(page), await ticked(page)]).toEqual([[], 0]);
  await press(page, "Undo");
  expect([await logged(page), await ticked(page)]).toEqual([["2 bandits"], 2]);
});

test("the log is copied from the first roll to the last, on any page", async () => {
  const page = await open(site.table("weather"));
  await page
    .browserContext()
    .overridePermissions(new URL(site.url).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await roll(page, "7");
  await roll(page, "2");
  await page.goto(`${site.url}log/`);
  await press(page, "Copy");
  await page.waitForSelector(".copy.done");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Weather: Fog\nWeather: Rain");
});

test("the log is copied where there is no clipboard, as on plain HTTP", async () => {
  const page = await open(site.table("weather"));
  await roll(page, "7");
  await page.evaluate(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    addEventListener("copy", ({ target }) => (window.copied = target.value));
  });
  await press(page, "Copy");
  await page.waitForSelector(".copy.done");
  expect(await page.evaluate("copied")).toBe("Weather: Fog");
});

test("two tabs share one log", async () => {
  const page = await open(site.table("weather"));
  const other = await page.browserContext().newPage();
  await other.goto(site.table("omens"));
  await roll(other, "11");
  await page.bringToFront();
  await expect.poll(() => logged(page), { timeout: 30_000 }).toEqual(["Crows"]);
  await roll(page, "7");
  expect(await logged(page)).toEqual(["Fog", "Crows"]);
});

test("version 1 of the stored form is read and written", async () => {
  const first = { time: 1000, id: "camp", title: "Bandit Camp", text: "4 bandits", drew: [["bandits", 4]] };
  const page = await openWith(JSON.stringify({ version: 1, rolls: [first], drawn: [["bandits", 4]] }));
  await roll(page, "7");
  expect(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY))).toEqual({
    version: 1,
    rolls: [first, { time: expect.any(Number), id: "weather", title: "Weather", text: "Fog", drew: [] }],
    drawn: [["bandits", 4]],
  });
});

test("a later version's log is left as it is", async () => {
  const page = await openWith('{"version":2,"days":[]}');
  await roll(page, "7");
  expect(await logged(page)).toEqual(["Fog"]);
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2,"days":[]}');
});

test.each(["{", "7", '{"version":1,"rolls":[null],"drawn":5}', '{"version":1,"rolls":[{"time":"x"}],"drawn":[]}'])(
  "a damaged log, %s, is begun again",
  async (saved) => {
    const page = await openWith(saved);
    await roll(page, "7");
    expect(await logged(page)).toEqual(["Fog"]);
  },
);

test("where storage is refused, everything lasts as long as the page", async () => {
  const page = await open(site.table("camp"), (page) =>
    page.evaluateOnNewDocument(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      }),
    ),
  );
  await roll(page, "1 2");
  await roll(page, "1 3");
  await press(page, "Light or dark");
  expect(await logged(page)).toEqual(["3 bandits", "2 bandits"]);
  expect(await textsOf(page, ".pools li")).toEqual(["bandits: 3 of 8 left"]);
  expect(await page.evaluate(() => document.documentElement.dataset.mode)).toBe("dark");
});
