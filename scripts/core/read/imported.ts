/** Every form but YAML and JSON: from bytes to the neutral shape, and from that to tables. */

import { LIMITS } from "../problems/limits.ts";
import { error, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { decode, encodingOf } from "./decode.ts";
import { fromCsv } from "./forms/csv.ts";
import { fromLines, fromMarkdown } from "./forms/markdown.ts";
import { otherForm } from "./forms/others.ts";
import { fromSheets, type SourceSheet } from "./forms/sheets.ts";
import { fromPlain, fromText } from "./forms/text.ts";
import { escapeMarkdown } from "./inline.ts";
import { readBlocks } from "./layouts/document.ts";
import { isDraft, type Reading } from "./reading.ts";
import type { SourceLine } from "./shape/block.ts";

/** What a file holds, as sheets, as lines of Markdown or as it was typed; none of them, if it can't be opened. */
type Opened = Partial<{ sheets: SourceSheet[]; lines: SourceLine[]; text: string; encoding: string }>;

let forWorkbooks: Promise<typeof import("./forms/xlsx.ts")> | undefined;

export async function open(file: string, bytes: Uint8Array, problems: Problem[]): Promise<Opened> {
  const refuse = (problem: Problem): Opened => (problems.push(problem), {});
  const encoding = /\.(?:xlsx|docx)$/i.test(file) ? undefined : encodingOf(bytes);
  let text = encoding ? decode(bytes, encoding).replace(/\r\n?/g, "\n") : "";
  try {
    const workbooks = /\.xlsx$/i.test(file) && (await (forWorkbooks ??= import("./forms/xlsx.ts")));
    if (workbooks) return { sheets: await workbooks.sheetsOf(file, bytes, problems) };
    if (!encoding) text = await (await import("./forms/office.ts")).htmlOfDocx(bytes);
  } catch (fault) {
    return refuse((await import("./forms/office.ts")).unopened(file, fault));
  }
  const [last, tooLong] = [{ ...startOf(file), line: LIMITS.lines }, "This file is past the limit of 100,000 lines."];
  if (text.length > LIMITS.lines && text.replace(/\n$/, "").split("\n", LIMITS.lines + 1).length > LIMITS.lines)
    return refuse(error(last, "limit", tooLong, "Split it into smaller files."));
  const other = /\.(?:txt|csv|tsv)$/i.test(file) && otherForm(file, text);
  if (other) return refuse(other);
  const [lost, fix] = [text.indexOf("\ufffd"), "Type it again, and save the file as UTF-8."];
  if (lost >= 0) problems.push(warning(placesIn(file, text)(lost), "encoding", "A character here can't be read.", fix));
  if (!/\.(?:docx|html?)$/i.test(file)) return { text, encoding };
  // Links to other tables are typed in a document as they are anywhere else.
  const words = (typed: string): string => escapeMarkdown(typed).replace(/\\\[\\\[(.{1,200}?)\\\]\\\]/g, "[[$1]]");
  const lines = (await import("./forms/html.ts")).linesOfHtml(text, placesIn(file, text), words);
  const tooDeep = error(
    startOf(file),
    "limit",
    "This page is nested too deeply.",
    "Copy its tables into a spreadsheet.",
  );
  return lines ? { lines, encoding } : refuse(tooDeep);
}

export async function readImported(file: string, bytes: Uint8Array): Promise<Reading> {
  const problems: Problem[] = [];
  const { sheets, lines, text, encoding = "UTF-8" } = await open(file, bytes, problems);
  const isSheet = sheets || /\.[ct]sv$/i.test(file);
  // A document with no headings, tables or lists was typed as plain text is.
  const isPlain = !lines?.some(({ text, secret }) => secret || /^(?:[#|-]+|\d+\.) /.test(text));
  const source =
    (sheets && fromSheets(file, sheets)) ??
    (lines && (isPlain ? fromPlain : fromLines)(file, isPlain ? lines.filter((line) => line.text) : lines, [])) ??
    (await (isSheet ? fromCsv : /\.txt$/i.test(file) ? fromText : fromMarkdown)(file, text ?? ""));
  const reading = readBlocks({ ...source, problems: [...problems, ...source.problems] });
  const fix = "Give each entry a row, with its range or tallies in one column and its text in another.";
  if (isSheet && !reading.parts.length && !reading.problems.length)
    reading.problems.push(error(startOf(file), "no-entries", "This file has no entries.", fix));
  if (encoding !== "UTF-8")
    for (const part of reading.parts.filter(isDraft)) part.understood += `, saved as ${encoding}`;
  return reading;
}
