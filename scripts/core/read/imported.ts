/** Every form but YAML and JSON: from bytes to the neutral shape, and from that to tables. */

import { LIMITS } from "../problems/limits.ts";
import { error, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { decode, encodingOf } from "./decode.ts";
import { fromCsv } from "./forms/csv.ts";
import type { SourceLine } from "./forms/html.ts";
import { fromLines, fromMarkdown } from "./forms/markdown.ts";
import { otherForm } from "./forms/others.ts";
import { fromSheets, type SourceSheet } from "./forms/sheets.ts";
import { fromPlain, fromText } from "./forms/text.ts";
import { escapeMarkdown } from "./inline.ts";
import { readBlocks } from "./layouts/document.ts";
import { isDraft, type Reading } from "./reading.ts";
import type { SourceFile } from "./shape/block.ts";

/** What a file holds, as sheets, as lines of Markdown or as it was typed; none of them, if it can't be opened. */
export interface Opened {
  sheets?: SourceSheet[];
  lines?: SourceLine[];
  text?: string;
  encoding?: string;
}

let forWorkbooks: Promise<typeof import("./forms/xlsx.ts")> | undefined;

export async function open(file: string, bytes: Uint8Array, problems: Problem[]): Promise<Opened> {
  const refuse = (problem: Problem): Opened => (problems.push(problem), {});
  let [text, encoding] = ["", "UTF-8"];
  try {
    if (/\.xlsx$/i.test(file))
      return { sheets: await (await (forWorkbooks ??= import("./forms/xlsx.ts"))).sheetsOf(file, bytes, problems) };
    if (/\.docx$/i.test(file))
      text = (await (await import("./forms/office.ts")).htmlOfDocx(bytes)).replace(/<\/(?:p|h\d|li)>/g, "$&\n");
  } catch (fault) {
    return refuse((await import("./forms/office.ts")).unopened(file, fault));
  }
  if (!/\.docx$/i.test(file)) text = decode(bytes, (encoding = encodingOf(bytes))).replace(/\r\n?/g, "\n");
  if (text.length > LIMITS.lines && text.replace(/\n$/, "").split("\n", LIMITS.lines + 1).length > LIMITS.lines)
    return refuse(
      error(
        { ...startOf(file), line: LIMITS.lines },
        "limit",
        "This file is past the limit of 100,000 lines.",
        "Split it into smaller files.",
      ),
    );
  const other = /\.(?:txt|csv|tsv)$/i.test(file) && otherForm(file, text);
  if (other) return refuse(other);
  const [lost, fix] = [text.indexOf("\ufffd"), "Type it again, and save the file as UTF-8."];
  if (lost >= 0) problems.push(warning(placesIn(file, text)(lost), "encoding", "A character here can't be read.", fix));
  if (!/\.(?:docx|html?)$/i.test(file)) return { text, encoding };
  // Links to other tables are typed in a document as they are anywhere else.
  const words = (typed: string): string => escapeMarkdown(typed).replace(/\\\[\\\[(.{1,200}?)\\\]\\\]/g, "[[$1]]");
  const lines = (await import("./forms/html.ts")).linesOfHtml(text, placesIn(file, text), words);
  return lines
    ? { lines, encoding }
    : refuse(
        error(startOf(file), "limit", "This page is nested too deeply to read.", "Copy its tables into a spreadsheet."),
      );
}

export async function readImported(file: string, bytes: Uint8Array): Promise<Reading> {
  const problems: Problem[] = [];
  const { sheets, lines, text, encoding = "UTF-8" } = await open(file, bytes, problems);
  const isSheet = sheets || /\.[ct]sv$/i.test(file);
  let source: SourceFile;
  if (sheets) source = fromSheets(file, sheets);
  // A document with no headings, tables or lists was typed as plain text is.
  else if (lines && !lines.some(({ text, secret }) => secret || /^(?:[#|-]+|\d+\.) /.test(text)))
    source = fromPlain(
      file,
      lines.filter(({ text }) => text),
    );
  else if (lines) source = fromLines(file, lines, []);
  else if (text === undefined) return { parts: [], problems };
  else source = await (isSheet ? fromCsv : /\.txt$/i.test(file) ? fromText : fromMarkdown)(file, text);
  const reading = readBlocks({ ...source, problems: [...problems, ...source.problems] });
  if (isSheet && !reading.parts.length && !reading.problems.length) {
    const fix = "Give each entry a row, with its range or tallies in one column and its text in another.";
    reading.problems.push(error(startOf(file), "no-entries", "This file has no entries.", fix));
  }
  if (encoding !== "UTF-8")
    for (const draft of reading.parts.filter(isDraft)) draft.understood += `, saved as ${encoding}`;
  return { ...reading, wanted: source.wanted };
}
