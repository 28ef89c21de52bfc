import { describe, expect, it } from "vitest";
import { mark, markedTable } from "../support/books.ts";
import { useFrames } from "./frame.ts";

const frameOf = useFrames();
const ROWS = [4, 20, 6, 30, 12, 25, 8, 20, 10];
const tables = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`tables/t${at}.yaml`, markedTable(`Land ${at}`, ROWS[(at * 7) % 9])]),
  );

/** Each page's head, the chapters that open on it, and its tables' numbers, in the order of the folios. */
async function pagesOf(name, files) {
  const { set, inside, page } = await frameOf(name);
  expect((await set(files)).report.misfits).toEqual([]);
  const pages = await inside(() =>
    [...document.querySelectorAll(".page:has(.folio)")].map((each) => ({
      folio: Number(each.querySelector(".folio").textContent),
      head: each.querySelector(".running-head")?.textContent,
      first: each.querySelector(".column > *").textContent,
      text: each.querySelector(".body").textContent,
      numbers: [...each.querySelectorAll("[data-number]")].map(({ dataset }) => Number(dataset.number)),
      ends: [...each.querySelectorAll(".runs-over")].map(({ textContent }) => textContent.trim()),
    })),
  );
  await page.close();
  return pages.sort((a, b) => a.folio - b.folio);
}

describe.each(["booklet", "folded"])("the %s", (name) => {
  it("has seventy tables whole, and in the order of their numbers", async () => {
    const pages = await pagesOf(name, tables(70));
    expect(pages.flatMap(({ numbers }) => numbers)).toEqual(Array.from({ length: 70 }, (_, at) => at + 1));
  });

  it("never names a chapter above the text of the one before it", async () => {
    const chapter = (at) => `# Part ${mark(at)}\n\n${`Of ${mark(at)} the road goes on. `.repeat(60 + 45 * at)}`;
    const files = Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`content/${at}.md`, chapter(at)]));
    const pages = (await pagesOf(name, files)).filter(({ head }) => head.includes("Part"));
    const chapterIn = (text) => /row[A-Z]{3}/.exec(text)[0];
    expect(pages.some(({ first, text }) => !first.includes("Part") && text.includes("Part"))).toBe(true);
    expect(pages.map(({ head }) => chapterIn(head))).toEqual(pages.map(({ first }) => chapterIn(first)));
  });
});

it("ends no page in the middle of a word, where a line before would do", async () => {
  const words = "Die Landvermesser des Herzogs haben es längst aufgegeben, dem Knüppeldamm zu widersprechen. ";
  const text = Array.from({ length: 9 }, (_, at) => words.repeat(20 + at)).join("\n\n");
  const pages = await pagesOf("folded", { "content/booklet.yaml": "lang: de", "content/1.md": `# Moor\n\n${text}` });
  const ends = pages.flatMap((page) => page.ends);
  expect(ends.length).toBeGreaterThan(3);
  expect(ends.filter((end) => end.endsWith("-"))).toEqual([]);
});

it("deals a screen's full panels in one size of type, in order", async () => {
  const { set, inside } = await frameOf("screen");
  await set({ ...tables(40), "content/booklet.yaml": "screen: true" });
  const [sizes, numbers] = await inside(() => [
    [...document.querySelectorAll(".page > .body")].map(({ style }) => style.getPropertyValue("--size")),
    [...document.querySelectorAll(".page:not(:last-child) [data-number]")].map(({ dataset }) => Number(dataset.number)),
  ]);
  expect([sizes.length > 3, new Set(sizes.slice(0, -1)).size]).toEqual([true, 1]);
  expect(numbers).toEqual(numbers.map((_, at) => at + 1));
});
