// The workbench on a static host: what it asks for, a stranger's project, a folder, and how it reads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { beforeAll, expect, it } from "vitest";
import { workbook } from "../read/workbook.ts";
import { host } from "../site/support.ts";
import { filesIn } from "../support/project.ts";
import {
  download,
  expectPages,
  expectRows,
  expectText,
  frameOf,
  openFiles,
  press,
  saved,
  SOON,
  useWorkbench,
  zipped,
} from "./support.ts";

const workbench = useWorkbench();
const FEN = "title: Fen\nentries:\n  - { name: 2d4 frogs, cr: 1/4, tallies: 3 }\n  - eels: 1\n";

let files;
beforeAll(
  () =>
    void (files = new Map(filesIn(workbench.folder).map((path) => [path, readFileSync(join(workbench.folder, path))]))),
);

/** A host that notes each path that it is asked for. With no service worker, those are all the page's own. */
async function watchedHost() {
  const asked = [];
  const { url } = await host({ get: (path) => (asked.push(path), path === "sw.js" ? undefined : files.get(path)) });
  return { asked, url };
}

it("shows a first table and its pages with under 500 KB but for fonts, and without the icons or the SRD", async () => {
  const { asked, url } = await watchedHost();
  const page = await workbench.open({ "fen.yaml": FEN }, { url });
  await expectPages(page).toMatch(/frogs/);
  const loaded = [...new Set(asked)].filter((path) => files.has(path) && !path.includes("fonts"));
  expect(loaded.reduce((sum, path) => sum + gzipSync(files.get(path)).length, 0)).toBeLessThan(500_000);
  expect(loaded.join(" ")).not.toMatch(/icons|srd|xlsx|sample/);
});

it("works offline after one visit", async () => {
  const hosted = await host(files);
  const page = await workbench.open(undefined, { url: hosted.url });
  await page.waitForSelector("[data-offline=ready]");
  await hosted.stop();
  await page.setCacheEnabled(false);
  await page.reload();
  await openFiles(page, {
    "fen.xlsx": workbook({
      Fen: [
        ["Monster", "Tallies"],
        ["Frogs", 3],
        ["Eels", 1],
      ],
    }),
  });
  await expectPages(page).toContain("1–3 Frogs");
});

it("keeps a stranger's project as data", async () => {
  const { asked, url } = await watchedHost();
  const [markup, away] = ["<img src=x onerror=parent.postMessage(`ran`,`*`)></script></style>", `${url}away`];
  const page = await workbench.open(undefined, { url });
  await page.evaluate(() => addEventListener("message", ({ data }) => data === "ran" && (window.ran = true)));
  await openFiles(page, {
    "book.zip": zipped({
      "content/booklet.yaml": `title: '${markup}'`,
      "content/01.md": `# ${markup}\n\n![a](a.svg) [out](${away})\n\n![[fen]]`,
      "content/a.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="${away}"/><script>top.postMessage("ran","*")</script></svg>`,
      "tables/fen.yaml": `title: '${markup}'\nentries: ['${markup}', eels]`,
      "layouts/kinds/table.njk": "THE LAYOUT RAN",
      "layouts/mine.css": `@import "${away}"; body { background: url(${away}) } .page td { color: rgb(1, 2, 3) } /* </style><script>parent.postMessage("ran","*")</script> */ #workbench { display: none }`,
      "../outside.yaml": "entries: [x]",
    }),
  });
  await expectPages(page).toMatch(/<img src=x.*eels/i);
  await expectPages(page).not.toContain("THE LAYOUT RAN");
  const frame = await frameOf(page);
  expect(await frame.$eval(".page td", (cell) => getComputedStyle(cell).color)).toBe("rgb(1, 2, 3)");
  expect(await frame.evaluate(() => window.origin)).toBe("null");
  await frame.$eval('a[href^="http"]', (link) => link.click());
  await press(page, "a.svg", "Web site");
  await expectPages(page, "body", ".live-site").toMatch(/<img src=x/i);
  expect(Object.keys((await download(page, "Download project")).files).join()).not.toContain("outside");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(asked.filter((path) => !files.has(path))).toEqual([]);
});

it("refuses a zip that is too large or damaged, and keeps the open book", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  await expectRows(page).toHaveLength(2);
  await openFiles(page, { "large.zip": zipped({ "tables/a.txt": Buffer.alloc(101 * 2 ** 20) }) });
  await expectText(page, ".notice").toContain("past the limit of 100 MB");
  await openFiles(page, { "cut.zip": zipped({ "tables/a.yaml": FEN }).subarray(0, 60) });
  await expectText(page, ".notice").toContain('"cut.zip"');
  await expectRows(page).toHaveLength(2);
});

it("saves into a folder, and takes in what changes there", async () => {
  // The browser's private folder stands in for one that a GM picks.
  const pick = () => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("marsh", { create: true });
    const fen = async () =>
      (await (await showDirectoryPicker()).getDirectoryHandle("tables", { create: true })).getFileHandle("fen.yaml", {
        create: true,
      });
    window.readFen = async () => (await (await fen()).getFile()).text();
    window.writeFen = async (text) => new Blob([text]).stream().pipeTo(await (await fen()).createWritable());
  };
  const page = await workbench.open(undefined, {
    url: (await watchedHost()).url,
    prepare: (tab) => tab.evaluateOnNewDocument(pick),
  });
  await page.evaluate((text) => window.writeFen(text), FEN);
  await press(page, "Work in a folder on disk", "Add a tally to eels");
  await expect.poll(() => page.evaluate(() => window.readFen()), SOON).toBe(FEN.replace("eels: 1", "eels: 2"));
  await saved(page);
  await page.evaluate(() => window.writeFen("entries: [owls, bats]").then(() => dispatchEvent(new Event("focus"))));
  await expectRows(page).toEqual(["1–2 owls", "3–4 bats"]);

  await page.evaluate(() => window.writeFen("entries: [herons]"));
  await press(page, "Add a tally to owls");
  await expectText(page, ".notice").toContain("changed on disk too");
  expect((await download(page, "Download project")).text("originals/fen.yaml")).toBe("entries: [herons]");
});

it.each([
  ["light", 1440],
  ["dark", 820],
  ["light", 360],
])("passes axe and fits its window: %s, %i px", async (scheme, width) => {
  const prepare = async (tab) => {
    await tab.setViewport({ width, height: 800 });
    await tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  };
  const page = await workbench.open(undefined, { prepare });
  await page.evaluate(axe.source);
  const expectClean = async (selector) => {
    await page.waitForSelector(selector);
    const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
    expect(violations.map(({ id, nodes }) => `${selector} ${id}: ${nodes[0].html}`)).toEqual([]);
    const overflows = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ tagName }) => tagName);
    expect(await page.$$eval("html, main, .editor", overflows), selector).toEqual([]);
  };
  const choose = (...names) => press(page, ...(width < 1200 ? ["Contents"] : []), ...names);
  await expectClean(".start");
  await openFiles(page, { "fen.yaml": FEN });
  await expectClean(".grades");
  await press(page, "Day and night", "More about eels");
  await expectClean(".particulars .fields");
  await choose("Cover and paper");
  await expectClean(".fields");
  await choose("New check", "Hexcrawl");
  await expectClean(".card");
  await choose("New chapter");
  await expectClean(".cm-content");
  if (width > 900) return;
  await press(page, "Pages");
  await expectClean(".current iframe:not(.coming)");
  expect(await page.$eval(".editor", (editor) => editor.checkVisibility({ visibilityProperty: true }))).toBe(false);
});
