/** Every form but YAML and JSON: from bytes to the neutral shape, and from that to tables. */

import { LIMITS } from "../problems/limits.ts";
import { error, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { decode, encodingOf } from "./decode.ts";
import { delimited, rowsOfCsv } from "./forms/csv.ts";
import { fromLines, linesOfNote, type NoteLines } from "./forms/markdown.ts";
import { isRule } from "./forms/markdown-blocks.ts";
import { otherForm } from "./forms/others.ts";
import { fromSheets, type SourceSheet } from "./forms/sheets.ts";
import { fromPlain } from "./forms/text.ts";
import { escapeMarkdown } from "./inline.ts";
import { readBlocks } from "./layouts/document.ts";
import { isDraft, type Reading } from "./reading.ts";
import type { SourceFile, SourceLine } from "./shape/block.ts";
import { refuse, refusePast, Unreadable } from "./unreadable.ts";

/** What a file holds: sheets, lines of Markdown, or its text as it was typed. */
type Opened = Partial<{ sheets: SourceSheet[]; lines: SourceLine[]; text: string; encoding: string }>;

let forWorkbooks: Promise<typeof import("./forms/xlsx.ts")> | undefined;

export async function open(file: string, bytes: Uint8Array, problems: Problem[]): Promise<Opened> {
  const [start, form] = [startOf(file), /\.(?:xlsx|docx)$/i.exec(file)?.[0].toLowerCase()];
  const damaged = (fault: unknown): never => {
    if (fault instanceof Unreadable) throw fault;
    const [thing, forms] = form === ".docx" ? ["document", form] : ["workbook", ".xlsx or CSV"];
    const fact = `This is not a ${thing} that can be read: it is damaged, locked with a password, or of another kind.`;
    return refuse(start, "syntax", fact, `Open it, and save it as ${forms} without a password.`);
  };
  const workbooks = form === ".xlsx" && (await (forWorkbooks ??= import("./forms/xlsx.ts")));
  if (workbooks) return { sheets: await workbooks.sheetsOf(bytes, start, problems).catch(damaged) };
  const html = form && (await (await import("./forms/office.ts")).htmlOfDocx(bytes, start).catch(damaged));
  const encoding = form ? undefined : encodingOf(bytes);
  const text = html ?? decode(bytes, encoding).replace(/\r\n?/g, "\n");
  if (text[LIMITS.lines] && text.replace(/\n$/, "").split("\n", LIMITS.lines + 1).length > LIMITS.lines)
    refusePast({ ...start, line: LIMITS.lines }, "file", "100,000 lines");
  const other = /\.(?:txt|csv|tsv)$/i.test(file) && otherForm(file, text);
  if (other) refuse(start, other.code, other.fact, other.fix);
  const [lost, fix] = [text.indexOf("\ufffd"), "Type it again, and save the file as UTF-8."];
  if (lost >= 0) problems.push(warning(placesIn(file, text)(lost), "encoding", "A character here can't be read.", fix));
  if (!/\.(?:docx|html?)$/i.test(file)) return { text, encoding };
  // Links to other tables are typed in a document as they are anywhere else.
  const words = (typed: string): string => escapeMarkdown(typed).replace(/\\\[\\\[(.{1,200}?)\\\]\\\]/g, "[[$1]]");
  return { lines: (await import("./forms/html.ts")).linesOfHtml(text, placesIn(file, text), words), encoding };
}

async function sourceOf(file: string, { sheets, lines, text = "" }: Opened, problems: Problem[]): Promise<SourceFile> {
  const isText = /\.txt$/i.test(file);
  const cells = /\.[ct]sv$/i.test(file) ? text : isText ? delimited(text) : undefined;
  if (sheets || cells !== undefined) return fromSheets(sheets ?? [{ rows: rowsOfCsv(file, cells!) }], problems);
  const note: NoteLines = lines ? { lines } : await linesOfNote(file, text, problems);
  // A document with no headings, tables or lists was typed as plain text is.
  const isMarked = ({ text, secret }: SourceLine): unknown =>
    secret || (isText ? isRule(text) || /^\|[^|]*\|.*\|\s*$/.test(text) : /^(?:[#|-]+|\d+\.) /.test(text));
  const typed = (isText || lines) && !note.lines.some(isMarked) && note.lines.filter(({ text }) => text || isText);
  const source = typed ? fromPlain(file, typed, problems) : fromLines(note.lines, problems);
  return { ...note, blocks: source.blocks, secret: note.secret || source.secret };
}

export async function readImported(file: string, bytes: Uint8Array): Promise<Reading> {
  const problems: Problem[] = [];
  const { encoding = "UTF-8", ...opened } = await open(file, bytes, problems);
  const reading = readBlocks(await sourceOf(file, opened, problems), problems);
  const fix = "Give each entry a row, with its range or tallies in one column and its text in another.";
  if (/sv$|xlsx$/i.test(file) && !reading.parts[0] && !problems[0])
    problems.push(error(startOf(file), "no-entries", "This file has no entries.", fix));
  if (encoding !== "UTF-8")
    for (const part of reading.parts.filter(isDraft)) part.understood += `, saved as ${encoding}`;
  return reading;
}
