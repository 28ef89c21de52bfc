import { join } from "node:path";
import { expect, it } from "vitest";
import { built, markedTable } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";

const [TABLES, ROWS, BODY_FOOT_PT] = [24, 20, 792 - 0.66 * 72];

it("closes up rows that come out taller than they were measured, and tags those of every page", async () => {
  const tables = Array.from({ length: TABLES }, (_, at) => [
    `tables/t${at}.yaml`,
    markedTable(`Land ${at}`, ROWS, at * ROWS),
  ]);
  const files = { ...Object.fromEntries(tables), "layouts/print.css": ".page td { border-top: 1px solid }" };
  const { pages, objects } = await readPdf(join(built(files, "--only", "booklet"), "dist", "booklet.pdf"));
  const rows = pages.flatMap(({ runs }) => runs.filter(({ text }) => /row[A-Z]{3}/.test(text)));
  expect(rows).toHaveLength(TABLES * ROWS);
  expect(Math.max(...rows.map(({ y }) => y))).toBeLessThan(BODY_FOOT_PT);
  expect(objects.match(/\/S \/TR\b/g)).toHaveLength(TABLES * (ROWS + 1));
});
