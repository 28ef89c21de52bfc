import type { Project } from "../../scripts/core/compile/project.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { readTableFile } from "../../scripts/core/read/file.ts";
import type { Table } from "../../scripts/core/tables/table.ts";
import { plain } from "../../scripts/core/text/pieces.ts";
import { load } from "../support/project.ts";

/** " / " parts lines, and "~" is an empty one. */
export const typed = (lines: string) => `${lines.replaceAll(" / ", "\n").replace(/^~$/gm, "")}\n`;
export const piped = (...rows: string[]) => [rows[0], "-|-", ...rows.slice(1)].map((row) => `| ${row} |`).join(" / ");

export function tablesIn(project: Project): Table[] {
  return [...project.definitions.values()].filter((definition) => definition.kind === "table");
}

/** A table on one line: `Fen d6: 1-3 Eels | 4-6 Hags`. Columns are parted by slashes, and a link is `<id>`. */
export function lineOf({ title, die, dice = [die], entries }: Table): string {
  const rows = entries.map(({ ranges, text }) => {
    const columns = ranges.map(
      (column) => column.map(({ low, high }) => (low === high ? low : `${low}-${high}`)).join(",") || "—",
    );
    const linked = text.map((piece) => (typeof piece === "object" && "link" in piece ? { link: piece.link } : piece));
    return `${columns.join("/")} ${plain(linked, (id) => `<${id}>`)}`;
  });
  return `${title} ${dice.map(({ notation }) => notation).join("/")}: ${rows.join(" | ")}`;
}

/** Each table of a file on a line, and then each problem as it is shown. */
export async function read(file: string, content: string | Uint8Array): Promise<string[]> {
  const project = await load({ [file]: content });
  return [...tablesIn(project).map(lineOf), ...project.problems.map(showProblem)];
}

export async function proseOf(file: string, content: string): Promise<string[]> {
  const { parts } = await readTableFile(file, Buffer.from(content));
  return parts.map((part) => ("markdown" in part ? part.markdown : "(table)"));
}
