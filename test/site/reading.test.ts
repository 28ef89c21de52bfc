import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { BOOK } from "./book.ts";
import { expectTexts, host, named, prefer, roll, siteOf, textsOf, useBrowser } from "./support.ts";

const open = useBrowser();
let site;
beforeAll(async () => void (site = await host(await siteOf(BOOK, { pdfs: ["booklet.pdf"], offline: true }))));

const search = (page, query) => page.type(named("Search", "searchbox"), query);
const paper = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("a table's page loads under 15 KB of script, the rules when they are wanted, and only the tables that it can reach", async () => {
  const asked = [];
  const page = await open(site.table("marsh"), (page) => page.on("request", (request) => asked.push(request.url())));
  const paths = () => asked.flatMap((url) => /(?:assets|data)\/[^/]+\.js(?:on)?/.exec(url) ?? []).sort();
  await page.waitForNetworkIdle();
  const first = ["assets/roller.js", "assets/site.js"];
  expect(paths()).toEqual([...first, "data/locals.json", "data/patrol.json"]);
  const loaded = [...first.map((path) => site.files.get(path)), site.files.get("sw.js").replace(/^.*?};/, "")];
  expect(loaded.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(15_000);
  await roll(page);
  expect(paths()).toEqual([...first, "assets/rules.js", "data/locals.json", "data/patrol.json"].sort());
});

test("search finds titles before entries, whatever the case or accents, and leads to the row", async () => {
  const page = await open(site.url);
  await search(page, "PATROL");
  await expectTexts(page, ".found a", ["Orc Patrol", "Orc Patrol Table 4 · Lair", "Orc Patrol Table 6 · Salt Marsh"]);
  await page.keyboard.press("Escape");
  await search(page, "gryphon");
  await expectTexts(page, ".found p", ["Nothing found"]);
  await page.keyboard.press("Escape");
  await search(page, "hermit eowyn");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  expect(await textsOf(page, "tr[aria-current]")).toEqual(["4Éowyn the hermit25%"]);
});

test("from file://, a reader can browse, roll through links, search and see the odds", async () => {
  const page = await open(`${pathToFileURL(makeProject(Object.fromEntries(site.files)))}/index.html`);
  await Promise.all([page.waitForNavigation(), page.click('main a[href*="/road/"]')]);
  expect(await roll(page, "19 80 4")).toBe("Éowyn the hermit");
  await page.click(".deep summary");
  await expectTexts(page, ".deep li:first-child", ["1d6 eel catchers 0.36 a roll"]);
  await search(page, "evil wolves");
  await expectTexts(page, ".found a", ["Evil wolves Big Chart"]);
});

test("after one visit the whole site works offline, and a new build replaces it", async () => {
  const own = await host(site.files);
  const page = await open(own.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(own.table("marsh"));
  expect(await roll(page, "80 4")).toBe("Éowyn the hermit");
  const [first] = await page.evaluate(() => caches.keys());

  own.files = await siteOf(
    { ...BOOK, "tables/locals.yaml": "title: Locals\ndie: d4\nentries: [A new face]" },
    { offline: true },
  );
  await page.reload();
  expect(await roll(page, "80 4")).toBe("A new face");
  await page.waitForFunction(async (first) => !(await caches.has(first)), { polling: 100 }, first);

  await own.stop();
  await page.goto(own.table("road"));
  expect(await roll(page, "10 1")).toBe("A new face");
  await search(page, "new face");
  await expectTexts(page, ".found span", ["A new face"]);
});

test("a table that did not arrive stops the roll, until it does", async () => {
  const own = await host(new Map([...site.files].filter(([path]) => !/locals\.json|sw\.js/.test(path))));
  const page = await open(own.table("marsh"));
  expect(await roll(page, "80 4")).toBe("This could not be loaded. Are you offline?");
  own.files = site.files;
  expect(await roll(page, "80 4")).toBe("Éowyn the hermit");
});

test("without JavaScript the tables and the menu work, and no dead control is shown", async () => {
  const page = await open(site.table("locals"), async (page) => {
    await page.setJavaScriptEnabled(false);
    await page.setViewport({ width: 360, height: 700 });
  });
  expect(await textsOf(page, "tbody tr")).toEqual(["1–31d6 eel catchers75%", "4Éowyn the hermit25%"]);
  expect(await page.$(named("Roll", "button"))).toBeNull();
  expect(await page.$(named("Index of creatures", "link"))).toBeNull();
  await page.click(named("Contents", "button"));
  expect(await page.$(named("Index of creatures", "link"))).not.toBeNull();
});

test("the colours follow the system until the reader chooses", async () => {
  const page = await open(site.url, (page) => prefer(page, "dark"));
  expect(await paper(page)).toBe("rgb(25, 21, 18)");
  await page.click(named("Light or dark", "button"));
  await page.goto(site.table("marsh"));
  expect(await paper(page)).toBe("rgb(255, 253, 248)");
});

test("where the host redirects index.html, as Cloudflare Pages does, every address still works offline", async () => {
  const own = await host(site.files, { redirects: true });
  const page = await open(`${own.url}index.html`);
  await expectTexts(page, ".offline", ["Ready to use offline"]);
  expect((await page.goto(`${own.table("camp")}index.html`)).url()).toBe(own.table("camp"));
  await own.stop();
  for (const path of ["tables/marsh/index.html", "tables/marsh/", "tables/marsh"]) {
    await page.goto(own.url + path);
    expect(await roll(page, "80 4")).toBe("Éowyn the hermit");
  }
  await page.goto(`${own.url}print/booklet`);
  await page.waitForSelector("html[data-paginated]");
});

test("the site can be installed to a home screen", async () => {
  const page = await open(site.table("marsh"));
  const { errors, url, data } = await (await page.createCDPSession()).send("Page.getAppManifest");
  const { name, display, start_url, icons } = JSON.parse(data);
  expect([errors, name, display, new URL(start_url, url).href]).toEqual([
    [],
    "The Fens",
    "standalone",
    `${site.url}index.html`,
  ]);
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  const sizes = await Promise.all(icons.map(({ src }) => page.evaluate(sizeOf, new URL(src, url).href)));
  expect(sizes).toEqual(["192x192", "512x512"]);
});

test("an author's text stays text, and their words replace ours", async () => {
  const nasty = `</script><img src=x onerror=alert(1)> {{ 6*7 }} "&amp;`;
  const files = await siteOf({
    "content/booklet.yaml": JSON.stringify({ title: nasty, words: { "I rolled": "Mein Wurf", Reroll: "<Nochmal>" } }),
    "tables/a.json": JSON.stringify({
      title: nasty,
      entries: [{ name: "[[constructor]]", tallies: { [nasty]: 1 } }],
    }),
    "tables/constructor.json": JSON.stringify({ title: "B", entries: [{ name: `\`${nasty}\`` }] }),
  });
  const page = await open((await host(files)).table("a"));
  await page.type(named("Mein Wurf", "textbox"), "1\n");
  await expectTexts(page, ".outcome", [nasty]);
  await page.click(".deep summary");
  await expectTexts(page, ".deep span", [nasty]);
  await search(page, "onerror");
  await expectTexts(page, ".found :is(strong, span)", [nasty, nasty]);
  expect(await page.title()).toBe(`${nasty} · ${nasty}`);
  expect(await page.$eval(".trail button", (button) => button.title)).toBe("<Nochmal>");
  expect(await page.$$("img")).toEqual([]);
});
