// What goes wrong in an evening's play, on a phone and at a desk.
import { beforeAll, expect, test } from "vitest";
import { BOOK } from "./book.ts";
import {
  expectTexts,
  follow,
  host,
  isInSight,
  litRows,
  logged,
  named,
  onPhone,
  press,
  resultAfter,
  roll,
  set,
  siteOf,
  textsOf,
  useBrowser,
  withOnes,
} from "./support.ts";

const open = useBrowser();
const EVENING = {
  ...BOOK,
  "tables/bridge.yaml": "title: Bridge\nentries: [1d4 trolls, a lone wolf]",
  "tables/cave.yaml": "title: Cave\nentries: [Old Tuppence (troll), 2d4 harpies, a patrol]",
  "tables/ford.yaml": "title: Ford\nentries: [a troll, a harpy]",
  "tables/mood.yaml": "title: Mood\ndie: d20\nmodified: true\nentries:\n  - 1-10: Cold\n  - 11-20: Warm\n",
  "tables/day.yaml":
    'title: Day\ndie: d4\nentries: ["[[weather]], then 1d4 hours of [[weather]]", calm, calm again, still]',
  "tables/party.yaml": `kind: group
title: Hopefuls
members:
  - { name: adventurers, number: 2, level: 1d4, class: { fighter: 01-50, cleric: 51-00 } }
  - 1d4 porters, unpaid
`,
  "tables/long.yaml": `title: Long\ndie: d100\nentries: [${Array.from({ length: 100 }, (_, row) => `Thing ${row}`)}]`,
};
let site;
beforeAll(async () => void (site = await host(await siteOf(EVENING))));

test.each([
  ["trolls", ["Bridge", "Cave", "Ford"]],
  ["harpy", ["Cave", "Ford"]],
  ["wolves", ["Big Chart", "Bridge", "Lair", "Orc Patrol"]],
])("a search for %s finds the singular and the plural", async (query, tables) => {
  const page = await open(site.url);
  await page.type(".search input", query);
  const found = async () => [
    ...new Set((await textsOf(page, ".found small")).map((where) => where.split(" · ").at(-1))),
  ];
  await expect.poll(async () => (await found()).sort(), { timeout: 30_000 }).toEqual(tables);
});

test("on a phone, a new result is in sight though the last one's steps were scrolled", async () => {
  const page = await open(site.table("road"), onPhone);
  await set(page, { for: "30 hours" });
  await roll(page, Array(30).fill(1).join(" "));
  await page.$eval("[role=status]", (status) => status.scrollTo(0, status.scrollHeight));
  expect(await isInSight(page, ".outcome")).toBe(false);
  await roll(page, Array(30).fill(1).join(" "));
  await expect.poll(() => isInSight(page, ".outcome")).toBe(true);
});

test("on a phone, a result folds away from the table, and the next opens again", async () => {
  const page = await open(site.table("marsh"), onPhone);
  await roll(page, "60 1 1");
  await press(page, "The whole result");
  expect(await page.$eval(".trail", (trail) => trail.checkVisibility())).toBe(false);
  await roll(page, "60 1 1");
  expect(await isInSight(page, ".trail li")).toBe(true);
});

test("night and a level last through a reload, and through a link and Back", async () => {
  const page = await open(site.table("hexes"));
  const chosen = () => page.$eval(".roller", (form) => Object.fromEntries(new FormData(form)));
  await set(page, { area: "Town", column: "night" });
  await page.reload();
  expect(await chosen()).toMatchObject({ area: "Town", column: "night" });
  await page.goto(site.table("depths"));
  await set(page, { level: "2" });
  await follow(page, ".crumb a");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await expect.poll(chosen, { timeout: 30_000 }).toMatchObject({ level: "2" });
  expect(await roll(page, "1 4")).toBe("Éowyn the hermit");
});

test("a row that was refused for its empty pool is not lit", async () => {
  const page = await open(site.table("camp"));
  await roll(page, "3");
  expect(await roll(page, "3 4")).toBe("A cold fire");
  expect(await litRows(page)).toEqual(["2"]);
  expect(await textsOf(page, ".trail .refused a")).toEqual(["Bandit Camp: The chief (none left)"]);
});

test("among other dice, a number too large for one die is a total, and the steps show how each was read", async () => {
  const page = await open(site.table("day"));
  expect(await roll(page, "1 9 2 3 4")).toBe("Sun, then 1d4 (2) hours of Fog");
  expect(await textsOf(page, ".die")).toEqual(["d4 1", "2d6 9 (total)", "d4 2", "2d6 7 (3, 4)"]);
});

test("on a number pad, a button or the decimal point parts the dice, and the field keeps the focus", async () => {
  const page = await open(site.table("weather"), onPhone);
  await page.type(".typed input", "3");
  await press(page, "Next die");
  await page.keyboard.type("4");
  expect(await resultAfter(page, () => press(page, "Roll"))).toBe("Fog");
  expect(await textsOf(page, ".die")).toEqual(["2d6 7 (3, 4)"]);
  expect(await roll(page, "6.6")).toBe("Sun");
});

test("a group and an NPC party give a clean line, with the title once", async () => {
  const page = await open(site.table("party"), withOnes);
  expect(await roll(page, "2 1 3 99 3")).toBe("2 adventurers (level 2 fighter, level 3 cleric); 3 porters, unpaid");
  expect((await textsOf(page, ".rolls li"))[0].match(/Hopefuls/g)).toHaveLength(1);
});

test("a bonus is shown as a sum", async () => {
  const page = await open(site.table("mood"));
  await set(page, { bonus: "2" });
  expect(await roll(page, "9")).toBe("Warm");
  expect(await textsOf(page, ".die")).toEqual(["d20 9 + 2 = 11"]);
  await set(page, { bonus: "-1" });
  await roll(page, "9");
  expect(await textsOf(page, ".die")).toEqual(["d20 9 − 1 = 8"]);
});

test("on a slow network the button says that it is loading, and a second tap is not a second roll", async () => {
  const own = await host(site.files);
  const release = own.hold(/locals\.json/);
  const page = await open(own.table("marsh"));
  await page.type(".typed input", "80 4");
  await page.click(".roll");
  await expectTexts(page, ".roll[aria-busy]", ["Loading…"]);
  await page.click(".roll");
  release();
  await expectTexts(page, ".roll", ["Roll"]);
  await expectTexts(page, ".outcome", ["Éowyn the hermit"]);
  expect(await logged(page)).toHaveLength(1);
});

test("a page says how far the offline copy has got, and when it is ready", async () => {
  const own = await host(await siteOf(BOOK, { offline: true }));
  const release = own.hold(/wilds/);
  const page = await open(own.url, onPhone);
  await expectTexts(page, ".offline.news", [expect.stringMatching(/^Saving for offline use: 9\d%$/)]);
  release();
  await expectTexts(page, ".offline", ["Ready to use offline"]);
});

test("a page says that the offline copy failed, if a file is missing", async () => {
  const files = await siteOf(BOOK, { offline: true });
  files.delete("tables/wilds/index.html");
  const page = await open((await host(files)).url);
  await expectTexts(page, ".offline", ["The offline copy is not ready. Reload to try again."]);
});

test("far down a page, / and what is then typed leave the page where it is", async () => {
  const page = await open(site.table("long"));
  await page.evaluate(() => scrollTo(0, 1500));
  await page.keyboard.press("/");
  await page.keyboard.type("harpy");
  await expectTexts(page, ".found p", ["Found: 2"]);
  expect(await page.evaluate(() => scrollY)).toBe(1500);
});

test("the index of creatures names the tables", async () => {
  const page = await open(`${site.url}creatures/`, onPhone);
  const stirges = (await page.$$eval(".creatures div", (all) => all.map((each) => each.innerText))).find((text) =>
    /^stirges/i.test(text),
  );
  expect(stirges).toMatch(/\d+\sSalt Marsh$/);
});

test("the print view sets the booklet's pages, and has buttons to print and to go back", async () => {
  const page = await open(site.url);
  await follow(page, `main ${named("Print view", "link")}`);
  await page.waitForSelector("html[data-paginated]");
  expect((await textsOf(page, ".page")).join()).toContain("The Heron King");
  await page.evaluate(() => void (window.print = () => (window.printed = true)));
  await press(page, "Print");
  await page.waitForFunction("window.printed");
  await follow(page, named("Back"));
  expect(await page.title()).toBe("The Fens");
});
