import { describe, expect, it } from "vitest";
import { built, mark, markedTable } from "../support/books.ts";
import { occurrences } from "../support/pdf.ts";
import { bookletOf, readDrawnPdf } from "./support.ts";

const tables = (count, rows) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `tables/${"ab"[at % 2]}/t${at}.yaml`,
      markedTable("Fen", rows, at * rows),
    ]),
  );
const withSettings = (settings, files) => ({ ...files, "content/booklet.yaml": settings });
const isDark = ({ colour }) => Math.max(...colour) < 160;

/** Which of a book's parts its PDF has. */
function partsOf({ pages, bookmarks }) {
  const titles = bookmarks.map(({ title }) => title);
  return {
    cover: pages[0].text.includes("Random encounter tables"),
    contents: titles.includes("Contents"),
    index: titles.includes("Index of Creatures"),
    tabs: pages.some(({ runs }) => runs.some(({ isTurned }) => isTurned)),
  };
}
const all = (isShown) => ({ cover: isShown, contents: isShown, index: isShown, tabs: isShown });

describe("a handout", () => {
  it("of one table has that table's title, once, large type, odds and the credits", async () => {
    const pdf = await bookletOf({ "Salt marsh.csv": "Monster,Tallies,Note\neels,5,Only near open water\nowls,3," });
    expect([pdf.pages.length, pdf.info.Title, partsOf(pdf)]).toEqual([1, "Salt Marsh", all(false)]);
    expect(pdf.text).toMatch(/^Salt Marsh d8 .* 63% .* 38% Made with Tallybook/);
    expect(pdf.find("eels").size).toBeGreaterThan(12);
    expect(pdf.find("Made with").y).toBeGreaterThan(720);
  });

  it.each([
    ["letter", 3, 4],
    ["letter", 2, 12],
    ["letter", 3, 20],
    ["a4", 1, 50],
    ["a5", 1, 12],
    ["a5", 2, 12],
  ])("on %s, of %i tables of %i rows, is one page under the author's title", async (paper, count, rows) => {
    const pdf = await bookletOf(withSettings("title: Friday", tables(count, rows)), "--paper", paper);
    expect([pdf.pages.length, partsOf(pdf), occurrences(pdf.text, "Fen")]).toEqual([1, all(false), count]);
    expect(pdf.text).toMatch(new RegExp(`^Friday .*${mark(count * rows - 1)}.* Made with Tallybook`));
  });
});

it("a handout's long table runs in two halves across the page, to stay on one", async () => {
  const entries = Array.from({ length: 80 }, (_, row) => `A ferryman who will not take coin, ${mark(row)}`);
  const pdf = await bookletOf({ "tables/t.yaml": `die: d80\nentries: ${JSON.stringify(entries)}` });
  expect([pdf.pages.length, pdf.find(mark(40)).y]).toEqual([1, pdf.find(mark(0)).y]);
});

it("a subtable shares its table's page, where that costs no more paper", async () => {
  const pairs = [0, 1, 2, 3, 4, 5].flatMap((at) => [
    [`tables/t${at}.yaml`, markedTable("Fen", 24, 30 * at)],
    [`tables/u${at}.yaml`, `subtable_of: t${at}\n${markedTable("Pool", 6, 30 * at + 24)}`],
  ]);
  const { find } = await bookletOf(Object.fromEntries(pairs), "--paper", "a5");
  for (let first = 0; first < 180; first += 30) expect(find(mark(first + 24)).page).toBe(find(mark(first)).page);
});

describe("a book's parts", () => {
  it.each([
    [4, { ...all(false), cover: true }],
    [10, { ...all(true), index: false }],
    [20, all(true)],
  ])("come in as it grows: %i tables", async (count, parts) => {
    const pdf = await bookletOf(tables(count, 4));
    expect(partsOf(pdf)).toEqual(parts);
    expect(pdf.text).toContain("Made with Tallybook");
  });

  it.each([
    [2, true],
    [20, false],
  ])("are as the settings say: %i tables, %s", async (count, isShown) => {
    const pdf = await bookletOf(withSettings(JSON.stringify(all(isShown)), tables(count, 4)));
    expect(partsOf(pdf)).toEqual(all(isShown));
    expect(pdf.text).toContain("Made with Tallybook");
  });

  it("are padded to a multiple, on paper of any size", async () => {
    const { pages } = await bookletOf(withSettings("pad: 8\npaper: 6x9in", tables(4, 4)));
    expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(8).fill([432, 648]));
    expect(pages.at(-1).text).toBe("");
  });
});

it("the folded booklet spares ink, keeps clear of the sheet's edge, and ends with a back cover", async () => {
  const { pages, text } = await readDrawnPdf(built(tables(20, 4), "--only", "folded"), "dist", "booklet-folded.pdf");
  for (const { fills, runs, width, height } of pages) {
    const inked = fills.filter(({ colour }) => Math.min(...colour) < 255);
    const margins = inked.flatMap((box) => [box.x, box.y, width - box.x - box.width, height - box.y - box.height]);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(18);
    expect(inked.filter((box) => isDark(box) && Math.min(box.width, box.height) > 20)).toEqual([]);
    expect(runs.filter(({ isTurned }) => isTurned)).toEqual([]);
  }
  expect(text).toContain("Index of Creatures");
  expect(pages[0].text).toMatch(/^20 Mon Café 20 Mon Café Random encounter tables/);
});

describe("odds", () => {
  const FILES = {
    "tables/a.yaml": "die: 2d6\nentries:\n  - 2-5: eels\n  - 6-12: owls",
    "tables/b.yaml": "entries: [{ name: rats, tallies: 3 }, bats]",
  };
  const WIDE = { "tables/c.yaml": `entries: [${"a long way round ".repeat(6)}, home]` };

  it.each([
    ["are on every table, in whole numbers", FILES, ["28%", "72%", "75%", "25%"]],
    ["are on none, if one has no room", { ...FILES, ...WIDE }, null],
    ["can be asked for", withSettings("odds: true", { ...FILES, ...WIDE }), ["28%", "72%", "75%", "25%", "50%", "50%"]],
    ["can be refused", withSettings("odds: false", FILES), null],
  ])("%s", async (_, files, odds) => {
    expect((await bookletOf(files)).text.match(/[\d.]+%/g)).toEqual(odds);
  });
});

it("a pool's boxes stand by its first table, each pool has its own mark, and a source is not wrapped", async () => {
  const entries = `entries:
  - { name: 1d4 bandits, pool: 12 bandits, source: Big Book 312, note: ${"in a punt ".repeat(4)} }
  - { name: 1d4 eels, pool: 9 eels }`;
  const pdf = await bookletOf(withSettings("cover: false", { "tables/a.yaml": entries, "tables/b.yaml": entries }));
  expect(pdf.text).toMatch(/† Bandits \(12\) ‡ Eels \(9\) .* † Bandits \(12\): Table 1 ‡ Eels \(9\): Table 1/);
  const beside = (label) => pdf.pages[0].outlines.filter(({ y }) => Math.abs(y + 6 - pdf.find(label).y) < 4).length;
  expect([beside("Bandits (12)"), beside("Eels (9)"), pdf.pages[0].outlines.length]).toEqual([12, 9, 21]);
  expect(pdf.find("Big").text).toContain("Big Book 312");
});
