import * as z from "zod";
import { D100 } from "../../dice/dice.ts";
import { listOf } from "../../problems/phrases.ts";
import { didYouMean } from "../../problems/suggest.ts";
import { field, keys, listOfSome, mapOf, mapOfSome, text } from "../../schema/fields.ts";
import { nodeAt } from "../../schema/node.ts";
import { compileInlineTable } from "../../tables/compile.ts";
import { fit, part, rolledKeys } from "../../tables/schema.ts";
import type { Fit } from "../../tables/tallies.ts";
import { capitalised, slug } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import { ANY_ROW, type Chart, type ChartPage, readCode } from "./rule.ts";

export const LAND_TYPES: readonly string[] = [
  label("flat"),
  label("high"),
  label("wood"),
  label("wet"),
  label("dry"),
  label("salt"),
  label("fresh"),
  label("any"),
];

const PAGES = 6;

const schema = keys({
  ...rolledKeys,
  pages: z
    .array(keys({ title: text.optional(), rows: mapOf(part("inline-table")).optional() }))
    .optional()
    .describe("Six pages, one for each face of a d6."),
  areas: mapOf(field(readCode, "Write different page numbers from 1 to 6 in order of precedence, such as 1-2-3."))
    .optional()
    .describe("Each area's pages in order of precedence, such as 1-2-3."),
  terrain: mapOfSome(z.union([listOfSome(text).max(2, "A terrain has one or two rows."), text]))
    .optional()
    .describe("Each terrain's one or two rows."),
  fit: fit.optional().describe("What to do when a row's tallies don't fill d%."),
});

export const chart: Compiler<Chart> = compiler<Chart, z.output<typeof schema>>(schema, (written, site) => {
  const begun = begunPages(written.pages ?? [], written.fit, site);
  // With no terrains, each row that every page has is one.
  const filled = begun.filter(({ rows }) => rows.length);
  const shared = (filled[0]?.rows ?? []).filter(({ name }) =>
    filled.every(({ rows }) => rows.some((row) => row.name === name)),
  );
  const terrain = written.terrain ?? Object.fromEntries(shared.map(({ name }) => [capitalised(name), name]));
  const terrains = Object.entries(terrain).map(([name, rows]) => ({ name, rows: [rows].flat().map(slug) }));
  terrains.forEach(({ name, rows }) => rows.forEach((row, index) => checkRow(name, row, index, filled, site)));
  return {
    kind: "chart",
    pages: Array.from({ length: PAGES }, (_, index) => begun[index] ?? { title: untitled(index, site), rows: [] }),
    areas: Object.entries(written.areas ?? {}).map(([name, code]) => ({ name, code })),
    terrains,
  };
});

const untitled = (index: number, { context }: Drafting): string => context.say("Page {number}", { number: index + 1 });

/** A draft shows the pages that are there, however few and however bare. */
function begunPages(
  pages: NonNullable<z.output<typeof schema>["pages"]>,
  fit: Fit | undefined,
  site: Drafting,
): ChartPage[] {
  if (pages.length !== PAGES) {
    const fix = pages.length > PAGES ? "Remove the others." : "Add the others. Until then, build with --draft.";
    site.report(
      ["pages"],
      "bad-value",
      `A chart has six pages, one for each face of a d6, but this has ${pages.length}.`,
      fix,
    );
  }
  const begun = pages.slice(0, PAGES).map(({ title, rows = {} }, index) => {
    if (!title)
      site.report(["pages", index], "missing-key", '"title" is missing.', 'Add "title:" with the name of the page.');
    return compilePage(title ?? untitled(index, site), Object.keys(rows), index, fit, site);
  });
  site.reportRepeats(
    begun.map(({ title }) => title),
    "pages",
  );
  return begun;
}

function compilePage(
  title: string,
  names: readonly string[],
  index: number,
  fit: Fit | undefined,
  site: Drafting,
): ChartPage {
  const { context } = site;
  const rows = names.map((key) => {
    const path = ["pages", index, "rows", key];
    const [node, name] = [nodeAt(site.node, ...path)!, slug(key)];
    if (node.kind === "text") return { name, table: site.link(node.value, ...path) };
    const inner = { ...context, id: `${context.id}--${index + 1}-${name}`, title: `${title}, ${context.say(name)}` };
    return { name, table: context.adopt(compileInlineTable(node, inner, { die: D100, fit })) };
  });
  if (!rows.some(({ name }) => name === ANY_ROW)) {
    site.report(
      ["pages", index, "rows"],
      "missing-row",
      `The page "${title}" has no "any" row.`,
      "Add one: every terrain rolls on it, on a 5 or 6.",
    );
  }
  return { title, rows };
}

function checkRow(terrain: string, row: string, index: number, pages: readonly ChartPage[], site: Drafting): void {
  const lacking = pages.filter(({ rows }) => !rows.some(({ name }) => name === row)).map(({ title }) => title);
  if (!lacking.length || row === ANY_ROW) return;
  const known = lacking.length === pages.length ? pages.flatMap(({ rows }) => rows.map(({ name }) => name)) : [];
  const fix = didYouMean(row, known, "Add the row there, or give the terrain another.");
  site.report(
    ["terrain", terrain, index],
    "missing-row",
    `"${terrain}" needs the row "${row}", which is missing from ${listOf(lacking)}.`,
    fix,
  );
}
