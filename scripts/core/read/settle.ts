import { slug } from "../text/slug.ts";
import type { Answer } from "./ambiguity.ts";
import { open } from "./imported.ts";

/**
 * The files that take the place of `file` once an answer's key line is in it. A workbook becomes a CSV for each sheet,
 * and a document or a page becomes Markdown. What was hidden in them is then marked as secret.
 */
export async function settle(
  file: string,
  bytes: Uint8Array,
  { keyLine, above }: Answer,
): Promise<Map<string, string>> {
  const { sheets, lines, text = "" } = await open(file, bytes, []);
  const stem = file.replace(/\.\w+$/, "");
  if (sheets) {
    const quote = (value: string): string => `"${value.replaceAll('"', '""')}"`;
    const tables = sheets.filter(({ rows, isAbout }) => rows.length && !isAbout);
    return new Map(
      tables.map(({ rows, title }, index) => {
        const isHidden = rows.flat().some((cell) => cell.secret && cell.text);
        const body = rows.flatMap((row) => {
          const isAbove = row[0]?.place.line === above.line && row[0].place.sheet === above.sheet;
          return [
            ...(isAbove ? [quote(keyLine)] : []),
            row.map((cell) => quote(cell.span ? cell.bare : cell.text)).join(","),
          ];
        });
        const top = [isHidden && "secret: true", title && rows[0]![1]?.text && quote(`title: ${title.text}`)].filter(
          Boolean,
        );
        return [
          `${stem}${tables[1] ? `-${slug(title?.bare ?? "") || index + 1}` : ""}.csv`,
          `${[...top, ...body].join("\n")}\n`,
        ];
      }),
    );
  }
  if (lines) {
    const at = lines.findIndex(({ place, text }) => text && place.line === above.line && place.column >= above.column);
    const marked = lines.map(({ text, secret, cells }) =>
      secret || cells?.some((cell) => cell.secret)
        ? text.replace(/(?<=^\|?)(?=.)/, '<span class="secret"></span>')
        : text,
    );
    return new Map([[`${stem}.md`, marked.toSpliced(at, 0, keyLine, "").join("\n")]]);
  }
  const typed = text.split("\n");
  const margin = /\.(?:md|markdown)$/i.test(file) ? /^[> ]*/.exec(typed[above.line - 1] ?? "")![0] : undefined;
  return new Map([
    [
      file,
      typed
        .toSpliced(above.line - 1, 0, margin === undefined ? keyLine : `${margin}${keyLine}\n${margin.trimEnd()}`)
        .join("\n"),
    ],
  ]);
}
