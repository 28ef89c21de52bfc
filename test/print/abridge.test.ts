import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { built } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";

const word = fc.constantFrom(..."imp lilt wyrm MAMMOTH ghouls starving Ærwulf 10% WWW illicit".split(" "));
const entries = fc.integer({ min: 1, max: 8 }).chain((most) =>
  fc.array(
    fc.record({
      name: fc.array(word, { minLength: 1, maxLength: most }).map((words) => words.join(" ")),
      number: fc.constantFrom("1d4", "2d10+10"),
      tallies: fc.integer({ min: 1, max: 3 }),
      isMarked: fc.integer({ min: 0, max: 9 }).map((tenth) => !tenth),
    }),
    { minLength: 12, maxLength: 70, size: "max" },
  ),
);
const TABLES = Object.fromEntries(
  fc.sample(entries, { seed: 4, numRuns: 24 }).map((rows, index) => [
    `tables/t${index}.json`,
    JSON.stringify({
      title: `Table ${index}`,
      entries: rows.map(({ isMarked, name, ...rest }, row) => ({
        ...rest,
        name: isMarked ? `*${name}* ${row}` : `${name} ${row}`,
      })),
    }),
  ]),
);

// With a stylesheet of its own, even an empty one, a project has every row measured.
it.each([
  ["letter", "parchment"],
  ["a5", "ink"],
])("sets the same lines on %s in %s whether or not every row is measured", async (paper, theme) => {
  const linesOf = async (files) => {
    const folder = built(files, "--only", "booklet", "--paper", paper, "--theme", theme);
    const { pages } = await readPdf(join(folder, "dist", "booklet.pdf"));
    return pages.map(({ runs }) => runs.map(({ text, y }) => `${text} ${Math.round(y)}`));
  };
  const book = { "content/booklet.yaml": "title: Rows", ...TABLES };
  const abridged = await linesOf(book);
  expect(abridged.length).toBeGreaterThan(8);
  expect(abridged).toEqual(await linesOf({ ...book, "layouts/empty.css": "/* */" }));
});
