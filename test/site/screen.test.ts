import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { BOOK } from "./book.ts";
import {
  axeFaults,
  expectTexts,
  host,
  isInSight,
  logged,
  onPhone,
  press,
  resultAfter,
  roll,
  set,
  siteOf,
  tabBeside,
  textsOf,
  useBrowser,
} from "./support.ts";

const open = useBrowser();
const SCREEN = {
  ...BOOK,
  "content/booklet.yaml": `title: The Fens
screen:
  panels:
    - { title: Outdoors, place: [marsh, weather, hexes] }
    - { title: Zyxpanel, place: [plot] }
`,
  "tables/plot.yaml": "title: Zyxplot\nsecret: true\nentries: [The mayor did it]",
};
let site, gm;
beforeAll(async () => {
  site = await host(await siteOf(SCREEN));
  gm = await siteOf(SCREEN, { isForGm: true });
});

async function tap(page, id, typed = "") {
  await page.type(".typed input", typed);
  await page.$eval(`[data-card=${id}]`, (card) => card.scrollIntoView());
  return resultAfter(page, () => page.click(`[data-card=${id}] .roll-title`));
}

test("a tap on any title of the panels rolls it, into one result and one log", async () => {
  const page = await open(`${site.url}screen/`, onPhone);
  expect(await textsOf(page, "section:not(.pinned, .log) > h2")).toEqual(["Outdoors"]);
  expect(await tap(page, "marsh", "80 4")).toBe("Éowyn the hermit");
  expect(await tap(page, "weather", "7")).toBe("Fog");
  expect(await isInSight(page, ".outcome")).toBe(true);
  expect(await roll(page, "12")).toBe("Sun");
  expect(await logged(page)).toEqual(["Sun", "Fog", "Éowyn the hermit"]);
  expect(await axeFaults(page)).toEqual([]);
});

test.each([
  ["a host", () => site.url],
  ["file://", () => `${pathToFileURL(makeProject(Object.fromEntries(site.files)))}/`],
])(
  "from %s, a pinned table rolls on the screen and is unpinned there; one that is gone is left out",
  async (_, rootOf) => {
    const root = rootOf();
    const page = await open(`${root}screen/index.html`);
    await page.evaluate(() => document.documentElement.page.choices.set("pins", "gone camp"));
    await page.waitForSelector(".pinned [data-card=camp]");
    expect(await tap(page, "camp", "1 5")).toBe("5 bandits");
    expect(await page.$$eval(".pinned .ticked", (boxes) => boxes.length)).toBe(5);
    await press(page, "Pin Bandit Camp");
    await expectTexts(page, ".pinned .roll-title", []);
  },
);

test("a table is pinned on its own page, and comes with its fields", async () => {
  const page = await open(site.table("depths"));
  await press(page, "Pin to the screen");
  await page.goto(`${site.url}screen/`);
  await page.waitForSelector(".pinned [data-card=depths]");
  await set(page, { level: "2" });
  expect(await tap(page, "depths", "1 4")).toBe("Éowyn the hermit");
});

test("the time of day is set once for the whole site, open tabs included", async () => {
  const page = await open(site.table("hexes"));
  const screen = await tabBeside(page, `${site.url}screen/`);
  await set(screen, { column: "night" });
  expect(await tap(screen, "marsh", "30 4")).toBe("Éowyn the hermit");
  await page.bringToFront();
  await page.waitForSelector("[name=column][value=night]:checked");
  await page.goto(site.table("marsh"));
  expect(await roll(page, "30 4")).toBe("Éowyn the hermit");
});

test("the public site has no trace of a secret panel, and each page of the GM's says whose it is", () => {
  expect([...site.files].filter(([path, content]) => /zyx|mayor/i.test(path + content))).toEqual([]);
  const pages = [...gm].filter(([path]) => path.endsWith(".html"));
  expect(pages.map(([path]) => path)).toContain("tables/plot/index.html");
  expect(pages.filter(([, html]) => !html.includes("GM’s edition")).map(([path]) => path)).toEqual([]);
});

test("the GM's edition rolls secrets, and keeps its log from the public one at the same address", async () => {
  const own = await host(gm);
  const page = await open(`${own.url}screen/`, onPhone);
  expect(await isInSight(page, ".edition")).toBe(true);
  expect(await tap(page, "plot")).toBe("The mayor did it");
  expect(await axeFaults(page)).toEqual([]);
  own.files = site.files;
  await page.goto(`${own.url}log/`);
  expect(await logged(page)).toEqual([]);
});

test("the iframe on offer shows just that definition in another site's page, and rolls", async () => {
  const page = await open(site.table("marsh"));
  const code = await page.$eval(".embedding textarea", ({ value }) => value);
  const blog = await host(new Map([["index.html", `<!doctype html><title>Blog</title>${code}`]]));
  await page.goto(blog.url);
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.waitForFunction(() => document.querySelector(".alone .roller")?.onsubmit);
  await frame.type(".typed input", "80 4\n");
  await expectTexts(frame, ".outcome", ["Éowyn the hermit"]);
  expect(await textsOf(frame, "h1, h2, nav")).toEqual([expect.stringMatching(/Salt Marsh$/)]);
});
