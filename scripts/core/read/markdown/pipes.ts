import type { Place } from "../../problems/problem.ts";
import { cellOf, type Row } from "../grid/grid.ts";
import { fromOtherTools } from "../inline.ts";
import { BLOCK_ID, isBorder, isRule, unquoted } from "./blocks.ts";

// A bar doesn't end a cell when it is escaped, in a link or in a dice button.
const BAR = /\\.|\[\[[^[\]]{1,500}\]\]|`dice[^`]{1,500}`|\|/g;

function cellsOf(line: string, place: Place): Row {
  const start = line.length - unquoted(line).trimStart().length;
  const text = line.trimEnd().replace(BLOCK_ID, "");
  const bars = [...text.matchAll(BAR)].filter(([match]) => match === "|").map(({ index }) => index);
  const edges = [
    ...(bars[0] === start ? [] : [start - 1]),
    ...bars,
    ...(bars.at(-1) === text.length - 1 ? [] : [text.length]),
  ];
  return edges.slice(1).map((end, index) => {
    const written = text.slice(edges[index]! + 1, end);
    const column = edges[index]! + 2 + Math.max(0, written.search(/\S/));
    return cellOf(fromOtherTools(written.replaceAll("\\|", "|")), { ...place, column });
  });
}

/** In a drawn box, a line whose first cell is empty goes on with the cells above it, unless a border parts them. */
function boxRows(lines: readonly string[], place: Place): Row[] {
  const rows: Row[] = [];
  lines.forEach((line, index) => {
    if (isBorder(unquoted(line)) || isRule(unquoted(line))) return;
    const row = cellsOf(line, { ...place, line: place.line + index });
    const above = rows.at(-1);
    if (above?.length !== row.length || row[0]!.text || isBorder(unquoted(lines[index - 1]!))) {
      if (row.length) rows.push(row);
    } else row.forEach(({ text }, column) => (above[column]!.text += text && ` ${text}`));
  });
  return rows.map((row) => row.map((cell) => cellOf(cell.text, cell.place)));
}

/** The rows of a pipe table whose first line is at `place`. */
export function pipeRows(lines: readonly string[], place: Place): Row[] {
  if (lines.some((line) => isBorder(unquoted(line)))) return boxRows(lines, place);
  const isBarred = unquoted(lines[0]!).trimStart().startsWith("|");
  const joined: { text: string; line: number }[] = [];
  lines.forEach((text, index) => {
    const last = joined.at(-1);
    const goesOn =
      last && isBarred && !last.text.trimEnd().endsWith("|") && !unquoted(text).trimStart().startsWith("|");
    if (goesOn) last.text += ` ${unquoted(text)}`;
    else if (!isRule(unquoted(text))) joined.push({ text, line: place.line + index });
  });
  return joined.map(({ text, line }) => cellsOf(text, { ...place, line })).filter((row) => row.length);
}

/** Rows as a pipe table, under the first of them. */
export function asPipeTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, column) => (cells[column] ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length ? [rows[0]!, Array<string>(width).fill("---"), ...rows.slice(1)].map(line).join("\n") : "";
}
