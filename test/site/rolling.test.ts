import { beforeAll, describe, expect, test } from "vitest";
import { makeProject, tallybook } from "../support/project.ts";
import { BOOK } from "./book.ts";
import {
  expectTexts,
  host,
  litRows,
  logged,
  named,
  resultAfter,
  roll,
  set,
  siteOf,
  textsOf,
  useBrowser,
  withOnes,
} from "./support.ts";

const open = useBrowser();
let folder, site;
beforeAll(async () => {
  folder = makeProject(BOOK);
  site = await host(await siteOf(BOOK));
});

describe("the same dice give the same roll in the page and from the command", () => {
  test.each([
    ["marsh", { column: "night" }, "30,1,5", "5 eel catchers"],
    ["marsh", {}, "00", "The Heron King"],
    ["patrol", {}, "2,2", "6 orcs; 2 wolves"],
    ["omens", {}, "42", "Comets"],
    ["road", { steps: "1", factor: "major blunder", for: "2 minutes" }, "3,12,4", "Check 2: Éowyn the hermit"],
    ["hexes", { area: "Fen", column: "night" }, "3,19,5,1,2,3", expect.stringMatching(/^3 stirges \(/)],
    ["fight", { proficiency: "3", advantages: "1", party: "Ana, Bo" }, "4,9,2", "Light: Bo loses a hit die"],
    ["depths", { level: "2" }, "80,1,3", "6 bandits"],
    ["wilds", { terrain: "marsh", climate: "southern", stance: "hiding", fire: "true" }, "4,2,6", "6 eel catchers"],
    ["chart", { area: "Vale" }, "1,5,3,2,70", "Evil wolves"],
  ])("%s with %j", async (id, values, dice, text) => {
    const settings = Object.entries(values).flatMap((pair) => ["--set", pair.join("=")]);
    const [expected] = JSON.parse(tallybook(["roll", id, folder, "--dice", dice, "--json", ...settings]).stdout).rolls;
    expect(expected.text).toEqual(text);
    const page = await open(site.table(id));
    await set(page, values);
    expect(await roll(page, dice)).toBe(expected.text.replace(/ \(.* advantage\)$/, ""));
    expect(await textsOf(page, ".rolls .said")).toEqual([expected.text]);
    expect(await textsOf(page, "[role=status] li a")).toEqual(expected.steps.map(({ says }) => says));
    expect(await textsOf(page, "[role=status] li b")).toEqual(expected.steps.map(({ total }) => String(total)));
  });
});

test("every form rolls as it first stands", async () => {
  for (const id of ["marsh", "patrol", "road", "hexes", "fight", "depths", "wilds", "chart"]) {
    const page = await open(site.table(id));
    await roll(page);
    expect(await textsOf(page, ".complaint"), id).toEqual([]);
    expect((await textsOf(page, "[role=status] li")).length, id).toBeGreaterThan(0);
  }
});

test("one number for a sum is its total, and several are its faces", async () => {
  const page = await open(site.table("weather"));
  expect(await roll(page, "7")).toBe("Fog");
  expect(await textsOf(page, ".die")).toEqual(["2d6 7 (total)"]);
  expect(await litRows(page)).toEqual(["1"]);
  expect(await roll(page, "6 3")).toBe("Sun");
  expect(await textsOf(page, ".die")).toEqual(["2d6 9 (6, 3)"]);
  expect(await litRows(page)).toEqual(["2"]);
});

test("a column with a die of its own takes that die's total", async () => {
  const entries = "[{ name: Elk, roll: { day: 1-4, night: 2-6 } }, { name: Owl, roll: { day: 5-6, night: 7-12 } }]";
  const own = await host(await siteOf({ "tables/wood.yaml": `die: { day: d6, night: 2d6 }\nentries: ${entries}` }));
  const page = await open(own.table("wood"));
  expect(await page.$eval(".typed input", ({ placeholder }) => placeholder)).toBe("d6/2d6");
  expect(await roll(page, "5")).toBe("Owl");
  await set(page, { column: "night" });
  expect(await roll(page, "5")).toBe("Elk");
});

test("an impossible roll gets a message, and is not logged", async () => {
  const page = await open(site.table("weather"));
  expect(await roll(page, "13")).toBe("2d6 can’t total 13. Its totals are 2 to 12.");
  expect(await roll(page, "1")).toBe("2d6 can’t total 1. Its totals are 2 to 12.");
  expect(await roll(page, "1 7")).toBe("A d6 can't show 7. Its faces are 1 to 6.");
  expect(await roll(page, "1 2 3")).toBe(
    "The roll ended with faces unused: 3. Give one face for each die, in the order rolled.",
  );
  await page.goto(site.table("road"));
  await set(page, { for: "ages and ages" });
  expect(await roll(page)).toBe("For how long: a duration, such as 8 hours.");
  expect(await textsOf(page, ".rolls li")).toEqual([]);
});

test("the ladder sets the interval", async () => {
  const page = await open(site.table("road"));
  await page.click(named("5 minutes", "radio"));
  await roll(page, "1");
  expect(await textsOf(page, "[role=status] .remark")).toEqual(["One check every 5 minutes"]);
});

test("a step links to its row, which is lit on arrival", async () => {
  const page = await open(site.table("marsh"));
  await roll(page, "80 4");
  await Promise.all([page.waitForNavigation(), page.click(named("Locals: Éowyn the hermit", "link"))]);
  expect(page.url()).toBe(`${site.table("locals")}index.html#locals:1`);
  expect(await litRows(page)).toEqual(["1"]);
});

test("rolling one step again keeps the others, and replaces the roll in the log", async () => {
  const page = await open(site.table("marsh"), withOnes);
  expect(await roll(page, "60 3 2")).toBe("Orc Patrol: 7 orcs; 2 wolves");
  const again = (step) => resultAfter(page, () => page.click(`.trail li:nth-child(${step}) button`));
  expect(await again(2)).toBe("Orc Patrol: 5 orcs; 2 wolves");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Reroll: 1d4+4 orcs: 5");
  expect(await again(1)).toBe("2 stirges");
  expect(await logged(page)).toEqual(["2 stirges"]);
});

test("each definition in a chapter rolls by itself", async () => {
  const page = await open(`${site.url}chapters/welcome/`);
  await (await page.$$(named("I rolled", "textbox")))[1].type("12\n");
  await expectTexts(page, "[role=status]", ["", expect.stringMatching(/^Crows/)]);
});

test("the odds follow the form, and go through every link", async () => {
  const page = await open(site.table("marsh"));
  await expectTexts(page, ".shallow li", ["stirges 50%", "Orc Patrol 25%", "Locals 24%", "The Heron King 1%"]);
  await set(page, { column: "night" });
  await expectTexts(page, ".shallow li", ["stirges 10%", "Orc Patrol 10%", "Locals 79%", "The Heron King 1%"]);
  await page.click(".deep summary");
  await expectTexts(page, ".deep li", [
    "1d6 eel catchers 0.59 a roll",
    "Éowyn the hermit 0.2 a roll",
    "stirges 0.1 a roll",
    "Orc Patrol 0.1 a roll",
    "The Heron King 0.01 a roll",
  ]);
});

test("an expected number above one is not shown as a chance", async () => {
  const files = { "tables/a.yaml": 'entries: ["[[b]] and [[b]]", "[[b]]"]', "tables/b.yaml": "entries: [rats]" };
  const page = await open((await host(await siteOf(files))).table("a"));
  await page.click(".deep summary");
  await expectTexts(page, ".deep li", ["rats 1.5 a roll"]);
  expect(await textsOf(page, ".deep .remark")).toEqual([expect.stringMatching(/expected number.*not a chance/)]);
});

test("factors add up", async () => {
  const page = await open(site.table("road"));
  const intervalWith = async (factor) => {
    await set(page, { factor });
    await roll(page, "1");
    return (await textsOf(page, "[role=status] .remark"))[0];
  };
  expect(await intervalWith("major blunder")).toBe("One check every 5 minutes");
  expect(await intervalWith("minor blunder")).toBe("One check every 1 minute");
});

test("a roll needs only the keyboard", async () => {
  const page = await open(site.table("locals"));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await resultAfter(page, () => press("Tab", "Enter", "Tab", "Tab", "Tab", "4", "Enter"))).toBe(
    "Éowyn the hermit",
  );
});
