import fc from "fast-check";
import { expect, it } from "vitest";
import { isWhole, stackHeight } from "../../scripts/browser/paginator/column.ts";
import { foldingOrder } from "../../scripts/browser/paginator/folding.ts";
import { pack } from "../../scripts/browser/paginator/pack.ts";
import { spread } from "../../scripts/browser/paginator/spread.ts";

const HEIGHT = 700;
const layoutOf = (columns) => ({ height: HEIGHT, columns, squeeze: 1, stretch: 3, widen: 10 });

function table(rows, more = {}) {
  const split = { rows: Array(rows).fill(16), head: 40, headAgain: 50, foot: 0 };
  return { height: 40 + 16 * rows, gap: 12, give: rows, split, owner: "", ...more };
}
const prose = (height) => ({ height, gap: 6, give: 0 });
const heading = () => ({ height: 24, gap: 15, give: 0, keep: true });
const opening = () => ({ ...heading(), wide: true, opens: true });

const body = fc.oneof(
  fc.integer({ min: 15, max: 300 }).map(prose),
  fc.integer({ min: 1, max: 45 }).map((rows) => table(rows)),
  fc.integer({ min: 1, max: 150 }).map((rows) => table(rows)),
  fc.integer({ min: 1, max: 70 }).map((rows) => table(rows, { wide: true })),
);
const section = fc.tuple(fc.constantFrom("", "", "", "heading", "opening"), body).map(([title, block]) => {
  const above = { "": [], heading: [{ ...heading(), wide: block.wide }], opening: [opening()] }[title];
  return [...above, block];
});
const book = fc
  .array(section, { minLength: 1, maxLength: 25 })
  .map((sections) => sections.flat().map((block, index) => ({ ...block, index, owner: block.split && `t${index}` })));

it("holds any book to its rules", () => {
  fc.assert(
    fc.property(book, fc.constantFrom(1, 2, 3), (blocks, count) => {
      const pages = pack(blocks, layoutOf(count));
      const pieces = pages.flatMap((bands) => bands.flatMap(({ columns }) => columns.flat()));
      for (const bands of pages) {
        expect(
          bands.flatMap(({ columns }) => columns.flat()).filter(({ block }) => !block.keep),
          "a page has more than headings",
        ).not.toEqual([]);
        expect(
          bands.reduce((depth, { gap, height }) => depth + gap + height, 0),
          "the bands fit the page",
        ).toBeLessThan(HEIGHT + 0.1);
        for (const { columns, height } of bands) {
          for (const column of columns) {
            expect(stackHeight(column, 1), "a column fits its band").toBeLessThan(height + 0.1);
            const last = column.at(-1)?.block;
            if (last?.keep) expect(last.opens && bands.at(-1).columns !== columns, "no heading is stranded").toBe(true);
          }
        }
      }
      for (const block of blocks) {
        const own = pieces.filter((piece) => piece.block === block);
        const rows = own.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, row) => from + row));
        expect(rows, "every row is there once, in order").toEqual([...(block.split?.rows ?? [0]).keys()]);
        expect(
          pieces.slice(pieces.indexOf(own[0]), pieces.indexOf(own.at(-1)) + 1),
          "nothing is inside a split table",
        ).toEqual(own);
        const titleAbove = blocks[block.index - 1]?.keep ? 40 : 0;
        if (block.height + titleAbove <= HEIGHT) expect(isWhole(own[0]), "what fits a column is whole").toBe(true);
      }
      const proseOrder = pieces.filter(({ block }) => !block.owner).map(({ block }) => block.index);
      expect(proseOrder, "prose keeps its order").toEqual(proseOrder.toSorted((a, b) => a - b));
    }),
    { seed: 6, numRuns: 1000 },
  );
});

const indexes = (blocks, count) =>
  pack(
    blocks.map((block, index) => ({ ...block, index, owner: block.split && `t${index}` })),
    layoutOf(count),
  ).map((bands) => bands.flatMap(({ columns }) => columns.map((column) => column.map(({ block }) => block.index))));

it("moves a long table's title on with its first rows, rather than leave it on the last line", () => {
  expect(indexes([prose(640), table(50)], 1)).toEqual([[[0]], [[1]], [[1]]]);
});

it("fills a hole with a later table, and evens out a page that nothing later can fill", () => {
  expect(indexes([table(10), table(40), table(10)], 1)).toEqual([[[0, 2]], [[1]]]);
  expect(indexes([prose(220), prose(220), prose(220), prose(150), table(40)], 1)).toEqual([[[0, 1]], [[2, 3]], [[4]]]);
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
