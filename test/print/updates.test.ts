import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { diceOf } from "../../scripts/core/dice/dice.ts";
import { seededDice } from "../../scripts/core/dice/sources.ts";
import { DocumentDrafts, pageOf } from "../../scripts/core/render/updates.ts";
import { anyBook } from "../support/any-book.ts";
import { built, mark, markedTable, PIXEL } from "../support/books.ts";
import { IS_FIREFOX } from "../support/browser.ts";
import { readPdf } from "../support/pdf.ts";
import { rendererOf, useFrames } from "./frame.ts";

const frameOf = useFrames();
const belowFrom = (seed) => {
  const dice = seededDice(seed);
  return (count) => dice(diceOf(1, count), "").faces[0] - 1;
};

/** A book, and a way to edit it at random as an author might. */
function editableBook(seed) {
  const below = belowFrom(seed);
  const pick = (...choices) => choices[below(choices.length)];
  const files = { "content/booklet.yaml": "title: Edits\nscreen: true\nbestiary: srd-5.1", "content/dot.png": PIXEL };
  const tableOf = (index) => {
    const entry = () =>
      pick(
        "2d4 wolves",
        "1 ogre",
        `1d6 ${mark(below(40))}`,
        "a ford",
        index ? `[[t${below(Math.min(index, 8))}]]` : "fog",
        "[[band]]",
      );
    const extra = below(8)
      ? undefined
      : Object.fromEntries([..."ABCDE"].map((name) => [name, "something rather long"]));
    const entries = Array.from({ length: pick(4, 8, 12, 20, 20, 30, 70) }, () => ({
      name: entry(),
      extra,
      pool: below(40) ? undefined : "6 bandits",
    }));
    return JSON.stringify({ title: `Land ${mark(below(999))}`, entries });
  };
  const words = (count) =>
    Array.from({ length: count }, () => pick("the", "*old* road", "goes", mark(below(99)))).join(" ");
  const passage = () => {
    const note = `n${below(1e6)}`;
    return pick(
      words(20 + below(200)),
      words(20 + below(200)),
      `${words(30)} [[t${below(8)}]] and [[band]]`,
      `${words(40)}[^${note}] ${words(60)}\n\n[^${note}]: ${words(15)}`,
      `## ${words(3)}\n\n${words(8)}`,
      `> [!note] Aside\n> ${words(50)}`,
      Array.from({ length: 6 }, () => `- ${words(12)}`).join("\n"),
      pick("\\page", "\\column", "![a dot](dot.png){page}", '![a dot](dot.png "Dot"){width=30%}'),
    );
  };
  const chapters = [0, 1].map((at) => [
    `# Part ${at}`,
    ...[0, 1, 2, 3].flatMap((each) => [passage(), passage(), `![[t${4 * at + each}]]`]),
  ]);
  for (let index = 0; index < 12; index++) files[`tables/t${index}.json`] = tableOf(index);
  files["tables/band.yaml"] = "title: Band\nmembers: [2d4 bandits]";
  const written = () => ({
    ...files,
    ...Object.fromEntries(chapters.map((parts, at) => [`content/${at}.md`, parts.join("\n\n")])),
  });
  const edits = [
    (index = below(12)) => (files[`tables/t${index}.json`] = tableOf(index)),
    (file = `tables/t${below(8)}.json`) =>
      (files[file] = files[file].replace(/"Land \w+"/, `"${words(1 + below(9))}"`)),
    (parts = pick(...chapters)) => parts.splice(1 + below(parts.length), 0, passage()),
    (parts = pick(...chapters)) => parts.splice(1 + below(parts.length - 1), 1),
    () => (files[`tables/a${below(3)}.json`] = tableOf(8)),
    () => delete files[`tables/t${8 + below(4)}.json`],
    () => (files["tables/band.yaml"] = `title: ${words(2)}\nmembers: [1d4 ${pick("bandits", "orcs")}]`),
  ];
  return { written, edit: () => (pick(...edits)(), written()) };
}

/** Every page's markup, with its attributes in one order, and where each of its blocks stands. */
const pagesShown = () =>
  [...document.querySelectorAll("[data-paginated] main > *")].map((page) => {
    const { top, left } = page.getBoundingClientRect();
    const boxes = [...page.querySelectorAll("[data-mark]")].map((block) => block.getBoundingClientRect());
    const markup = page.outerHTML.replace(/ class=""/g, "").replace(/ style="--left-out[^"]*"/g, "");
    return {
      markup,
      boxes: boxes.map((box) => [box.left - left, box.top - top, box.height].map((px) => Math.round(px + 0.013))),
    };
  });

describe.each([
  ["booklet", 12],
  ["folded", 4],
  ["screen", 4],
])("the %s", (name, rounds) => {
  it("has the same pages after random edits as a fresh layout gives", { timeout: 300_000 }, async () => {
    const { written, edit } = editableBook(name);
    const live = await frameOf(name);
    await live.set(written());
    for (let round = 0; round < rounds; round++) {
      // An update may arrive while the last is still being set.
      await live.send(edit());
      const files = edit();
      const { report } = await live.set(files);
      const shown = await live.inside(pagesShown);
      const fresh = await frameOf(name);
      expect(report).toEqual((await fresh.set(files)).report);
      expect(shown).toEqual(await fresh.inside(pagesShown));
      expect([shown.length > 3, report.misfits]).toEqual([true, []]);
      await fresh.page.close();
      await live.page.bringToFront();
    }
    await live.page.close();
  });
});

it("renders a book of any kinds the same after edits as afresh", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const [below, files, drafts, cache] = [belowFrom(`kinds ${seed}`), anyBook(seed), new DocumentDrafts(), new Map()];
    for (let round = 0; round < 8; round++) {
      const renderer = await rendererOf(files, cache);
      const fresh = new DocumentDrafts().sourceOf(await rendererOf(files), "booklet");
      expect(pageOf(drafts.sourceOf(renderer, "booklet"))).toBe(pageOf(fresh));
      const others = Object.entries(anyBook(1000 + below(1000)));
      const [file, text] = others[below(others.length)];
      files[file] = text;
    }
  }
});

const TABLES = Object.fromEntries(
  Array.from({ length: 30 }, (_, index) => [
    `tables/t${index}.yaml`,
    markedTable(`Land ${index}`, 12 + (index % 3) * 4, 20 * index),
  ]),
);
const BOOK = {
  ...TABLES,
  "tables/band.yaml": "title: Band\nmembers: [2d4 reed folk]",
  "content/1.md": `# One\n\nMeet the [[band]].\n\n${"The road goes on. ".repeat(900)}\n\nThe very end.`,
};

it("sends one block, and touches one page, for an edit to one row", async () => {
  const { set, inside } = await frameOf("booklet");
  await set(BOOK);
  await inside(() => document.querySelectorAll(".page").forEach((page) => (page.isOld = true)));
  const { update, report } = await set({
    ...BOOK,
    "tables/t20.yaml": TABLES["tables/t20.yaml"].replace(mark(400), "rowNEW"),
  });
  expect(Object.values(update.blocks)).toEqual([expect.stringContaining("rowNEW")]);
  const touched = await inside(() =>
    [...document.querySelectorAll(".page")].flatMap((page, at) => (page.isOld ? [] : at + 1)),
  );
  expect(touched).toEqual([report.pages.t20]);
});

it("scrolls to a definition or a line, and tells where a click was written", async () => {
  const { page, set, post, hear, inside } = await frameOf("booklet");
  const shown = () =>
    inside(() => {
      const block = document.querySelector("[data-shown]");
      const { left, top, bottom } = block.getBoundingClientRect();
      return { text: block.textContent, isInView: top >= 0 && bottom <= innerHeight, at: [left + 20, top + 6] };
    });
  await set(BOOK, { show: { id: "t25" } });
  expect(await shown()).toMatchObject({ text: expect.stringContaining("Land 25"), isInView: true });
  await page.mouse.click(...(await shown()).at);
  expect((await hear("click")).spot).toEqual({ id: "t25" });

  await post({ type: "show", spot: { file: "content/1.md", line: 8 } });
  await expect.poll(shown).toMatchObject({ text: expect.stringContaining("The very end."), isInView: true });
  await page.mouse.click(...(await shown()).at);
  expect((await hear("click")).spot).toEqual({ file: "content/1.md", line: 7 });
});

it.each([1, 1.5, 2])(
  "gives true page numbers in a narrow frame at a display scale of %s",
  async (deviceScaleFactor) => {
    const { set, inside } = await frameOf("booklet", { width: 400, height: 600, deviceScaleFactor });
    expect((await set(BOOK)).report.misfits).toEqual([]);
    const { slots, overhang } = await inside(() => {
      const pages = [...document.querySelectorAll(".page")];
      const pageOf = (id) => String(1 + pages.indexOf(document.getElementById(id).closest(".page")));
      return {
        slots: [...document.querySelectorAll("[data-page]")].map((slot) => [
          slot.textContent,
          pageOf(slot.dataset.page),
        ]),
        overhang: document.documentElement.scrollWidth - innerWidth,
      };
    });
    expect(slots.length).toBeGreaterThan(30);
    expect(slots.filter(([given, real]) => given !== real)).toEqual([]);
    expect(overhang).toBeLessThanOrEqual(0);
  },
);

it(`has the command's ${IS_FIREFOX ? "rows" : "pages"}`, async () => {
  const { set, inside } = await frameOf("booklet");
  const files = { ...BOOK, "content/booklet.yaml": "title: Same" };
  await set(files);
  const shown = await inside(() => [...document.querySelectorAll(".page")].map((page) => page.textContent));
  const { pages } = await readPdf(join(built(files, "--only", "booklet"), "dist", "booklet.pdf"));
  // Firefox rounds its lengths differently, so it may end a page elsewhere.
  const wordsOf = (texts) => texts.map((text) => text.match(/row[A-Z]{3}|road/g) ?? []).flat(Number(IS_FIREFOX));
  expect(wordsOf(shown)).toEqual(wordsOf(pages.map(({ text }) => text)));
});
