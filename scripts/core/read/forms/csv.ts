import { LIMITS } from "../../problems/limits.ts";
import { placesIn } from "../../problems/problem.ts";
import { fromOtherTools } from "../inline.ts";
import { type Cell, cellOf, cutBefore, madeOf, type Row } from "../shape/cells.ts";
import { spanOf, splitLeadingRange } from "../shape/spans.ts";
import { refuse, refusePast } from "../unreadable.ts";

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() && !/^[a-z_]+: /.test(line));

/** The separator that splits most of the lines and leaves the most ranges whole: "1,6;Fox, red" has semicolons. */
function separatorOf(text: string): string | undefined {
  const unquoted = (field: string): string => (/^"[\d\s,–-]+"$/.test(field) ? "1" : "x");
  const lines = linesOf(text.slice(0, 20_000).replace(/(?<=^|[\t;|,] ?)"[^"]*(?:""[^"]*)*"/gm, unquoted));
  const candidates = ["\t", ";", "|", ",", "?"].filter((separator) => text.includes(separator));
  const scores = candidates.map((separator) => {
    const split = lines.map((line) => line.split(separator)).filter((fields) => fields.length > 1);
    const numbered = split.filter((fields) => fields.some((field) => spanOf(field.trim()))).length;
    const isList = separator === "?" || (separator === "," && split.length < lines.length - 2);
    const isPasted = split.every(([first, second]) => splitLeadingRange(first!)?.[1] && !splitLeadingRange(second!));
    return split.length * 2 < lines.length - 1 || (!numbered && (isList || isPasted)) ? 0 : split.length + 2 * numbered;
  });
  return scores.some(Boolean) ? candidates[scores.indexOf(Math.max(...scores))] : undefined;
}

/** Plain text as CSV, if it was saved from a spreadsheet, or is set in columns with spaces. */
export function delimited(text: string): string | undefined {
  const lines = linesOf(text.slice(0, 20_000));
  const widths = new Set(lines.slice(2).map((line) => line.trim().split(/ {2,}/).length));
  if (widths.size === 1 && [...widths][0]! > 2 && lines[3]) return text.replace(/(?<=\S) (?= +\S)/g, "\t");
  const share = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length / lines.length;
  const numbered = share(/^"?[\d–-]+"?(?:[;|,](?! ?\d+\b[^;|,]*$)| \| )|[;|]\d+$|[;|,]\d+%$|,.*,\d+$/);
  const isHeaded = /^[^\n,]+,[^\n,]+\n[^\n,]+,\d+$/.test(lines.slice(0, 2).join("\n"));
  const isNote = /^ *---\n|%%|\[!secret|^[ :|]*-[-: ]*\|/im.test(text);
  return (share(/\S\t+\S/) >= 0.8 || numbered >= 0.6 || isHeaded) && !isNote && separatorOf(text) ? text : undefined;
}

/** Reads CSV or TSV, with any usual separator. Each cell keeps its place, which no library for browsers gives. */
export function rowsOfCsv(file: string, source: string): Row[] {
  const text = `${source.replace(/^"?sep=."?$|^```\w*$/gim, "")}\n`;
  const separator = /^"?sep=([^\w\n])"?\n/i.exec(source)?.[1] ?? separatorOf(text) ?? "\n";
  const field = new RegExp(`( *)(?:"([^"]*(?:""[^"]*)*)" *|([^\\${separator}\n]*))([\\${separator}\n])`, "y");
  const placeOf = placesIn(file, text);
  if (text.split(separator, LIMITS.cells + 1).length > LIMITS.cells) refusePast(placeOf(0), "sheet", "250,000 cells");
  const rows: Row[] = [[]];
  /** The cells that have a space before them, and no quotes. */
  const spaced = new Set<Cell | undefined>();
  for (let match; (match = field.exec(text));) {
    const [whole, indent, quoted, bare = "", end] = match;
    const place = placeOf(match.index + indent!.length, match.index + whole.length - 1);
    const isOpen = bare[0] === '"' && bare.split('"').length % 2 === 0 && !/\s/.test(separator);
    const fix = 'Close it with another ". A quote mark inside quotes is written twice: "".';
    if (isOpen) refuse(place, "syntax", "This quote mark is never closed.", fix);
    const value = quoted?.replaceAll('""', '"') ?? bare;
    rows.at(-1)!.push(cellOf(fromOtherTools(value[0] === "'" ? value.replace(/^'(?='*[-=+@])/, "") : value), place));
    if (indent && bare) spaced.add(rows.at(-1)!.at(-1));
    if (end === "\n") rows.push([]);
  }
  return separator === "," ? withCommasMended(rows, spaced) : rows;
}

/** In a file typed by hand, `2,Tinker, drunk` has one cell more than the other lines, and a space after its comma. */
function withCommasMended(rows: Row[], spaced: Set<Cell | undefined>): Row[] {
  const width = rows.reduce((least, row) => (row[1] ? Math.min(least, row.length) : least), Infinity);
  const first = rows.find((row) => row[1]) ?? [];
  if (spaced.has(first[1]) && first[2]) return rows;
  const startsCell = (cell: Cell, at: number): boolean => !spaced.has(cell) || (at === 1 && spaced.has(first[1]));
  const mended = (cells: Row): Cell => madeOf(cells.map(({ text }) => text).join(", "), cells);
  return rows.map((row) => (row.length > width ? cutBefore(row, startsCell).map(mended) : row));
}
