import fc from "fast-check";
import { expect, it } from "vitest";
import { isWhole, Stack, stackHeight } from "../../scripts/browser/paginator/column.ts";
import { foldingOrder } from "../../scripts/browser/paginator/folding.ts";
import { pack, slicesOn } from "../../scripts/browser/paginator/pack.ts";
import { spread } from "../../scripts/browser/paginator/spread.ts";

const HEIGHT = 700;
const packingOf = (columns) => ({ height: HEIGHT, columns, squeeze: 1, stretch: 3, widen: 10 });

function table(rows, more = {}) {
  const split = { rows: Array(rows).fill(16), head: 40, headAgain: 50, foot: 0 };
  return { height: 40 + 16 * rows, gap: 12, give: rows, split, floats: true, ...more };
}
function paragraph(lines, more = {}) {
  const split = { rows: Array(lines).fill(18), head: 0, headAgain: 0, foot: 0 };
  return { height: 18 * lines, gap: 6, give: 0, flows: true, split, ...more };
}
const solid = (height, more = {}) => ({ height, gap: 6, give: 0, ...more });
const heading = () => ({ height: 24, gap: 15, give: 0, keep: true });
const opening = () => ({ ...heading(), wide: true, opens: true });
const picture = (more = {}) => solid(HEIGHT, { full: true, ...more });
const note = (row) => ({ row, height: 30, rule: 10 });
const numbered = (blocks) =>
  blocks.map((block, index) => ({ ...block, index, owner: block.give ? `t${index}` : undefined }));

const body = fc.oneof(
  fc.integer({ min: 15, max: 300 }).map((height) => solid(height)),
  fc.integer({ min: 1, max: 30 }).map((lines) => paragraph(lines)),
  fc.integer({ min: 1, max: 30 }).map((lines) => paragraph(lines, { notes: [note(lines >> 1)] })),
  fc.integer({ min: 1, max: 9 }).map((lines) => paragraph(lines, { notes: [note(0)], wide: true })),
  fc.integer({ min: 1, max: 45 }).map((rows) => table(rows)),
  fc.integer({ min: 1, max: 150 }).map((rows) => table(rows)),
  fc.integer({ min: 1, max: 70 }).map((rows) => table(rows, { wide: true })),
);
const section = fc.oneof(
  {
    weight: 12,
    arbitrary: fc
      .tuple(fc.constantFrom("", "", "", "", "heading", "opening", "page", "column"), body)
      .map(([before, block]) => {
        const above = { heading: [{ ...heading(), wide: block.wide }], opening: [opening()] }[before];
        return above ? [...above, block] : [{ ...block, starts: before || undefined }];
      }),
  },
  fc.constantFrom([picture({ floats: true })], [picture({ isLeft: true }), picture()]),
);
const book = fc.array(section, { minLength: 1, maxLength: 25 }).map((sections) => numbered(sections.flat()));

function holdsToThePage(bands) {
  const depth = bands.reduce((sum, { gap, height }) => sum + gap + height, 0);
  expect(depth, "the bands fit the page").toBeLessThan(HEIGHT + 0.1);
  expect(
    slicesOn(bands).some(({ block }) => !block.keep),
    "a page has more than headings",
  ).toBe(true);
  for (const { columns, height } of bands) {
    for (const { slices, room, notes } of columns) {
      const stack = Stack.of(slices);
      expect(stack.height - stack.rows, "a column fits its room").toBeLessThan(room + 0.1);
      if (notes.length)
        expect(depth - height + room + 10 + 30 * notes.length, "its notes fit below it").toBeLessThan(HEIGHT + 0.1);
      const last = slices.at(-1)?.block;
      if (last?.keep) expect(last.opens && bands.at(-1).columns !== columns, "no heading is stranded").toBe(true);
    }
  }
  const marked = slicesOn(bands).flatMap(({ block, from, to }) =>
    (block.notes ?? []).filter(({ row }) => row >= from && row < to),
  );
  expect(
    bands.flatMap(({ columns }) => columns.flatMap(({ notes }) => notes)),
    "notes are on the page of their marks",
  ).toEqual(marked);
}

it("holds any book to its rules", () => {
  fc.assert(
    fc.property(book, fc.constantFrom(1, 2, 3), fc.constantFrom(1, 2), (blocks, count, firstPage) => {
      const pages = pack(blocks, packingOf(count), firstPage);
      const slices = pages.flatMap(slicesOn);
      pages.forEach((bands, index) => {
        const first = slicesOn(bands)[0]?.block;
        if (first) holdsToThePage(bands);
        else expect(slicesOn(pages[index + 1])[0].block.isLeft, "only a spread follows a blank page").toBe(true);
        if (first?.isLeft) expect((firstPage + index) % 2, "a spread starts on the left").toBe(0);
        if (slicesOn(bands).some(({ block }) => block.full)) expect(slicesOn(bands)).toHaveLength(1);
      });
      const columns = pages.flat().flatMap((band) => band.columns);
      for (const block of blocks) {
        const own = slices.filter((slice) => slice.block === block);
        const rows = own.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, row) => from + row));
        expect(rows, "every row is there once, in order").toEqual([...(block.split?.rows ?? [0]).keys()]);
        expect(
          slices.slice(slices.indexOf(own[0]), slices.indexOf(own.at(-1)) + 1),
          "nothing is inside a split block",
        ).toEqual(own);
        const titleAbove = blocks[block.index - 1]?.keep ? 40 : 0;
        if (block.owner && block.height + titleAbove <= HEIGHT)
          expect(isWhole(own[0]), "a table that fits a column is whole").toBe(true);
        const starters = block.starts === "page" ? pages.map(slicesOn) : columns.map((column) => column.slices);
        if (block.starts)
          expect(
            starters.map(([first]) => first),
            "the author's break is kept",
          ).toContain(own[0]);
      }
      for (const isKind of [({ owner, keep }) => owner || keep, ({ owner, full }) => !owner && !full]) {
        const order = slices.filter(({ block }) => isKind(block)).map(({ block }) => block.index);
        expect(order, "tables keep their order, and so does prose").toEqual(order.toSorted((a, b) => a - b));
      }
    }),
    { seed: 6, numRuns: 600 },
  );
});

const indexes = (blocks, count, firstPage) =>
  pack(numbered(blocks), packingOf(count), firstPage).map((bands) =>
    bands.flatMap(({ columns }) => columns.map(({ slices }) => slices.map(({ block }) => block.index))),
  );

it("moves a long table's title on with its first rows, rather than leave it on the last line", () => {
  expect(indexes([solid(640), table(50)], 1)).toEqual([[[0]], [[1]], [[1]]]);
});

it("never fills a hole with a later table", () => {
  expect(indexes([table(10), table(40), table(10)], 1)).toEqual([[[0]], [[1]], [[2]]]);
});

it("ends a page early, so that the next is not left half empty", () => {
  expect(indexes([table(11), table(11), table(11), table(7), table(40)], 1)).toEqual([[[0, 1]], [[2, 3]], [[4]]]);
});

it("fills a hole with the paragraphs after a table or a picture, but not one that leads to another table", () => {
  expect(indexes([table(10), table(40), paragraph(20)], 1)).toEqual([[[0, 2]], [[1]]]);
  expect(indexes([paragraph(10), picture({ floats: true }), paragraph(20)], 1)).toEqual([[[0, 2]], [[1]]]);
  expect(indexes([table(10), table(40), paragraph(3), table(10)], 1)).toEqual([[[0]], [[1]], [[2, 3]]]);
});

it("fills the page before a page of picture with whatever follows it, short of a break, a chapter or the credits", () => {
  const before = [paragraph(10), picture({ floats: true })];
  expect(indexes([...before, solid(60), heading(), table(10), heading(), table(30)], 1)).toEqual([
    [[0, 2, 3, 4]],
    [[1]],
    [[5, 6]],
  ]);
  expect(indexes([solid(480), picture({ floats: true }), solid(200), solid(400)], 1)[0]).toEqual([[0, 2]]);
  expect(indexes([...before, solid(90), solid(90)], 2)[0]).toEqual([[0], [2, 3]]);
  for (const after of [
    [solid(60, { starts: "page" })],
    [opening(), solid(60)],
    [{ ...heading(), closes: true }, solid(60)],
  ])
    expect(indexes([...before, ...after], 1).slice(0, 2)).toEqual([[[0]], [[1]]]);
});

const rowsByPage = (blocks) =>
  pack(blocks, packingOf(1)).map((bands) => slicesOn(bands).map(({ from, to }) => to - from));

it("runs a paragraph on, with at least two lines on each side", () => {
  const lines = (height) => rowsByPage([solid(height), paragraph(6), solid(500)]);
  expect(lines(630)).toEqual([
    [1, 3],
    [3, 1],
  ]);
  expect(lines(600)).toEqual([
    [1, 4],
    [2, 1],
  ]);
  expect(lines(670)).toEqual([[1], [6, 1]]);
});

it("cuts a paragraph only where its column is full", () => {
  expect(rowsByPage([solid(560), paragraph(4), solid(300), solid(690)])).toEqual([[1, 4], [1], [1]]);
});

it("ends a page a line early, rather than in the middle of a word", () => {
  expect(rowsByPage([solid(600), paragraph(9, { hyphens: [4] })])).toEqual([[1, 4], [5]]);
  expect(rowsByPage([solid(600), paragraph(9, { hyphens: [3] })])).toEqual([[1, 5], [4]]);
});

it("carries no block over to stand alone above a wide one, if its own page has room for it", () => {
  const places = Array.from({ length: 12 }, () => solid(80));
  expect(indexes([...places, solid(500, { wide: true })], 2).at(-1)).toEqual([[12]]);
});

it("gives the same pages when it remembers its searches, and searches again only if a height has changed", () => {
  const known = new Map();
  const remember = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
  const pagesOf = (rows, ...more) => pack(numbered([table(rows), table(30), paragraph(20)]), packingOf(1), 1, ...more);
  for (const rows of [5, 20, 5]) expect(pagesOf(rows, remember)).toEqual(pagesOf(rows));
  expect(known.size).toBe(2);
});

it.each(["wide", "keep", "follows", "floats", "flows", "closes"])("searches again if a block's %s changes", (flag) => {
  const known = new Map();
  const remember = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
  for (const is of [false, true])
    pack(numbered([paragraph(20), table(30, { [flag]: is }), paragraph(20)]), packingOf(1), 1, remember);
  expect(known.size).toBe(2);
});

it("spaces out the pages before a spread, rather than leave one blank", () => {
  const halves = [picture({ isLeft: true }), picture()];
  expect(indexes([table(18), table(18), ...halves], 1, 2)).toEqual([[[0]], [[1]], [[2]], [[3]]]);
  expect(indexes([table(18), ...halves], 1, 2)).toEqual([[[0]], [], [[1]], [[2]]]);
});

it("balances the columns of a last page", () => {
  expect(indexes([table(10), table(10)], 2)).toEqual([[[0], [1]]]);
});

it("spreads a panel's blocks evenly", () => {
  const columns = spread(
    [300, 300, 200, 200, 200].map((height) => ({ height, gap: 0, give: 0 })),
    2,
  );
  expect(columns.map((column) => stackHeight(column))).toEqual([600, 600]);
});

it("folds pages in fours", () => {
  expect(foldingOrder(3)).toEqual([
    [4, 1],
    [2, 3],
  ]);
  expect(foldingOrder(8)).toEqual([
    [8, 1],
    [2, 7],
    [6, 3],
    [4, 5],
  ]);
});
