// From a GM's own files to paper and zips. `.ci/run` runs these in Firefox too.
import { join } from "node:path";
import { strFromU8 } from "fflate";
import { expect, it } from "vitest";
import { workbook } from "../read/workbook.ts";
import { readPdf } from "../support/pdf.ts";
import { makeProject, tallybook } from "../support/project.ts";
import {
  control,
  download,
  expectPages,
  expectRows,
  expectText,
  fill,
  frameOf,
  openFiles,
  press,
  SOON,
  useWorkbench,
  zipped,
} from "./support.ts";

const workbench = useWorkbench();

const MONSTERS = workbook({
  Marsh: [
    ["Monster", "Tallies"],
    ["Stirges", 8],
    ["Lizardfolk", 6],
    ["Green hag", 3],
  ],
});

it("goes from an xlsx to tallies, pages, a reload and both zips, and the command builds the same book", async () => {
  const page = await workbench.open({ "marsh.xlsx": MONSTERS });
  await expectRows(page).toEqual(["1–8 Stirges", "9–14 Lizardfolk", "15–17 Green hag"]);
  await expectText(page, ".meter").toContain("17 of 20: add 3");
  await expectText(page, ".understood").toContain("marsh.xlsx");
  await expectPages(page).toContain("15–17 Green hag");

  await press(page, "Add a tally to Stirges", "Cancel");
  expect(Buffer.from((await download(page, "Download project")).files["tables/marsh.xlsx"])).toEqual(
    Buffer.from(MONSTERS),
  );

  await press(page, "Add a tally to Stirges", "Convert");
  await expectText(page, ".meter").toContain("18 of 20: add 2");
  await press(page, "Add a tally to Lizardfolk", "Add a tally to Lizardfolk");
  const rows = ["1–9 Stirges", "10–17 Lizardfolk", "18–20 Green hag"];
  await expectRows(page).toEqual(rows);
  await expectPages(page).toMatch(/1–9 Stirges.*10–17 Lizardfolk.*18–20 Green hag/);
  await expectText(page, ".saved").toContain("changed since its last download");

  await page.reload();
  await expectRows(page).toEqual(rows);
  await expectPages(page).toContain("18–20 Green hag");

  const site = await download(page, "Download site");
  expect(site.text("tables/marsh/index.html")).toContain("10–17");
  const project = await download(page, "Download project");
  expect(Object.keys(project.files).sort()).toEqual([
    "content/booklet.yaml",
    "originals/marsh.xlsx",
    "tables/marsh.yaml",
  ]);

  const folder = makeProject(project.files);
  expect(tallybook(["build", folder, "--only", "site,booklet"]).status).toBe(0);
  const { pages } = await readPdf(join(folder, "dist", "booklet.pdf"));
  for (const row of rows) expect(pages[0].text).toContain(row);
  await expectText(page, ".page-count").toBe(`${pages.length} page`);

  const again = await workbench.open({ [project.name]: project.bytes });
  await expectRows(again).toEqual(rows);
});

it("sets the sample on the command's pages, and opens the source of what is clicked", async () => {
  const page = await workbench.open();
  await press(page, "Open the sample");
  await expectText(page, ".page-count").toMatch(/\d+ pages/);
  const folder = makeProject((await download(page, "Download project", "Download with secrets")).files);
  expect(tallybook(["build", folder, "--only", "booklet"]).status).toBe(0);
  const { pages } = await readPdf(join(folder, "dist-gm", "booklet.pdf"));
  await expectText(page, ".page-count").toBe(`${pages.length} pages`);

  await (await frameOf(page)).$eval('.page [data-owner="weather"] td', (cell) => cell.click());
  await expect.poll(() => page.$eval("h1 input", ({ value }) => value), SOON).toMatch(/Weather/);
  for (const [tab, words] of [
    ["Screen", "On the Road"],
    ["Chart", "Civilized"],
  ]) {
    await press(page, tab);
    await expectPages(page).toMatch(new RegExp(words, "i"));
  }
}, 400_000);

it("makes a table from nothing, with names from the bestiary, and rolls it on the site", async () => {
  const page = await workbench.open();
  await press(page, "Start an empty table");
  await control(page, "Add a monster");
  await page.keyboard.type("Salt Marsh\n2d4 croc");
  await expectText(page, "[role=option]").toMatch(/^Crocodile CR 1\/2/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectText(page, ".grades").toMatch(/Beyond/i);
  expect((await download(page, "Download project")).text("tables/salt-marsh.yaml")).toBe(
    "title: Salt Marsh\nentries:\n  - name: crocodiles\n    cr: 1/2\n    number: 2d4\n",
  );

  await press(page, "Web site");
  await expectPages(page, "h1", ".live-site").toMatch(/Salt Marsh/i);
  await (
    await frameOf(page, ".live-site")
  ).$$eval("button", (all) => all.find((each) => each.textContent.trim() === "Roll").click());
  await expectPages(page, "[role=status]", ".live-site").toMatch(/\d crocodiles/);
});

it("asks which of two readings is meant", async () => {
  const page = await workbench.open();
  await press(page, "Paste a table");
  await fill(page, "The table", "1 ogre\n2 wolves\n3 bandits\n4 rats");
  await press(page, "Read it");
  await page.waitForSelector("[data-row]");
  const before = await page.$$eval("[data-row] .name textarea", (all) => all.map(({ value }) => value));
  const answers = await page.$$(".question button");
  expect(answers).toHaveLength(2);
  await answers[1].click();
  await page.waitForSelector(".question", { hidden: true });
  await expectRows(page).toEqual(
    ["1 1 ogre", "2 2 wolves", "3 3 bandits", "4 4 rats"].map((row) => (before[0] === "ogre" ? row : row.slice(2))),
  );
});

it("keeps secrets out of the site, and says so before saving anything that holds them", async () => {
  const page = await workbench.open({
    "book.zip": zipped({
      "my book/tables/road.yaml": 'entries: [pedlars, "[[lair]]"]',
      "my book/tables/lair.yaml": "secret: true\nentries: [the xyzzy cult, rats]",
      "my book/content/01-road.md": "# Road\n\n> [!secret]\n> The plugh is buried here.\n\n![[road]]",
    }),
  });
  await expectPages(page).toMatch(/plugh.*xyzzy/);
  const { files } = await download(page, "Download site");
  expect(Object.keys(files).filter((path) => /xyzzy|plugh/.test(strFromU8(files[path])))).toEqual([]);

  await press(page, "Download project");
  await expectText(page, "dialog").toContain("holds your secrets");
  await press(page, "Cancel", "My Book");
  const exported = await download(page, "Export to a spreadsheet (CSV)", "Download with secrets");
  expect(exported.text("lair.csv")).toContain("xyzzy");

  await press(page, "Print");
  await expectText(page, "dialog").toContain("hold your secrets");
  await press(page, "Cancel");
  await (await control(page, "Edition")).select("public");
  await expectPages(page).toMatch(/^(?!.*(plugh|xyzzy)).*pedlars/);
});

it("prints from inside the frame of the chosen document, with a line on saving a PDF", async () => {
  const page = await workbench.open({ "marsh.xlsx": MONSTERS });
  await press(page, "Screen");
  await expectPages(page, '[data-layout="screen"] .page').toContain("Stirges");
  const frame = await frameOf(page);
  await frame.evaluate(() => void (window.print = () => (window.printed = document.documentElement.dataset.layout)));
  await press(page, "Print");
  await expect.poll(() => frame.evaluate(() => window.printed), SOON).toBe("screen");
  await expectText(page, ".notice").toMatch(/Save as PDF.*Letter paper, landscape/);
});

it("shows a table with an error as a draft, and keeps the pages through a slip in the text", async () => {
  const page = await workbench.open({
    "fen.yaml": "die: d20\nentries:\n  - frogs: 10\n  - eels: 7\n",
    "hill.yaml": "entries: [goats, crows]",
  });
  await expectPages(page).toMatch(/total 17.*frogs/i);
  await press(page, "make 18–20 “Roll again”");
  await expectPages(page).toMatch(/11–17 eels.*18–20 Roll again/i);
  await press(page, "Text");
  await (await page.waitForSelector(".cm-line:last-child")).click();
  await page.keyboard.type("note: [oops");
  await page.waitForSelector(".cm-lintRange-error, .cm-lintPoint-error");
  await expectPages(page).toMatch(/goats/i);
  await openFiles(page, { "notes.pdf": "%PDF-1.4" });
  await expectText(page, ".editor .problems").toMatch(/PDF|doesn't read/);
});
