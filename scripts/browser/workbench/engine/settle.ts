import { neverFormula } from "../../../core/export/csv.ts";
import { slug } from "../../../core/text/slug.ts";
import type { Answer } from "../../../core/read/ambiguity.ts";
import type { SourceSheet } from "../../../core/read/forms/sheets.ts";
import { open } from "../../../core/read/imported.ts";

function asCsv({ rows, title }: SourceSheet, { keyLine, above }: Answer): string {
  const quote = (value: string): string => `"${neverFormula(value).replaceAll('"', '""')}"`;
  const body = rows.map((row) => {
    const isUnder = row[0]?.place.line === above.line && row[0].place.sheet === above.sheet;
    return `${isUnder ? `${quote(keyLine)}\n` : ""}${row.map((cell) => quote(cell.span ? cell.bare : cell.text))}\n`;
  });
  const secret = rows.flat().some((cell) => cell.secret && cell.text) ? "secret: true\n" : "";
  return secret + (title && rows[0]![1]?.text ? `${quote(`title: ${title.text}`)}\n` : "") + body.join("");
}

/**
 * The files that take the place of `file` once an answer's key line is in it. A workbook becomes a CSV for each sheet,
 * and a document or a page becomes Markdown. What was hidden in them is then marked as secret.
 */
export async function settle(file: string, bytes: Uint8Array, answer: Answer): Promise<Map<string, string>> {
  const [{ sheets, lines, text = "" }, { keyLine, above }] = [await open(file, bytes, []), answer];
  const [stem, tables] = [file.replace(/\.\w+$/, ""), sheets?.filter(({ rows, isAbout }) => rows.length && !isAbout)];
  const nameOf = ({ title }: SourceSheet, at: number): string =>
    tables![1] ? `-${slug(title?.bare ?? "") || at + 1}` : "";
  if (tables) return new Map(tables.map((sheet, at) => [`${stem}${nameOf(sheet, at)}.csv`, asCsv(sheet, answer)]));
  if (lines) {
    const at = lines.findIndex(({ place, text }) => text && place.line === above.line && place.column >= above.column);
    const mark = (text: string): string => text.replace(/(?<=^\|?)(?=.)/, '<span class="secret"></span>');
    const marked = lines.map(({ text, secret, cells }) => (secret || cells?.some((c) => c.secret) ? mark(text) : text));
    return new Map([[`${stem}.md`, marked.toSpliced(at, 0, keyLine, "").join("\n")]]);
  }
  const typed = text.split("\n");
  const margin = /^[> ]*/.exec(typed[above.line - 1] ?? "")![0];
  const added = /\.(?:md|markdown)$/i.test(file) ? `${margin}${keyLine}\n${margin.trimEnd()}` : keyLine;
  return new Map([[file, typed.toSpliced(above.line - 1, 0, added).join("\n")]]);
}
