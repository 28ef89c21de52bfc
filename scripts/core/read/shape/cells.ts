import type { Place } from "../../problems/problem.ts";
import { type Span, spanOf, splitLeadingRange } from "./spans.ts";

/** A cell of a sheet, or a line of text. */
export interface Cell {
  /** Inline Markdown, emphasis and all. */
  text: string;
  /** The text without its emphasis, to compare with headers and numbers. */
  bare: string;
  /** The rolls that it would stand for, if its column turns out to hold ranges. */
  span?: Span;
  place: Place;
  /** An empty line comes just before it. */
  afterGap?: boolean;
  secret?: boolean;
  /** Set off by its looks, as bold is in a sheet and underlining in text. */
  isBold?: boolean;
  /** The rows of a table that lies within it. */
  nested?: Row[];
  /** The cells of the file that it was made of. */
  sources?: readonly Cell[];
  /** It became a title, a header, an entry or prose. One that ends without this is reported. */
  isUsed?: true;
}

export type Row = Cell[];

const NEEDS_TIDYING = /&n|[^ -)+-[\]^a-~–—]| {2}|^ | $/;
const EMPHASIS = /\\([^\p{L}\d\s])|(?<!\d)\*|\*(?!\d)|(?<![\p{L}\d])_|_(?![\p{L}\d])|`/gu;

export function cellOf(written: string, place: Place): Cell {
  if (!NEEDS_TIDYING.test(written)) return { text: written, bare: written, span: spanOf(written), place };
  const text = written
    .normalize("NFC")
    .replace(/\p{Cc}\[[\d;]*m|[\u00ad\u200b\ufeff]|(?!\s)\p{Cc}/gu, "")
    .replace(/(?:\s|(?<!\\)&nbsp;)+/g, " ")
    .trim();
  const bare = text.replace(EMPHASIS, "$1").trim();
  return { text, bare, span: spanOf(bare), place };
}

/** The place of so many characters, from an offset in a line. */
export function placeIn({ file, line, column }: Place, offset: number, length: number): Place {
  return { file, line, column: column + offset, end: { line, column: column + offset + length } };
}

export function madeOf(text: string, sources: readonly Cell[], place: Place = sources[0]!.place): Cell {
  return Object.assign(cellOf(text, place), { sources, secret: sources.some((cell) => cell.secret) });
}

export function joined(cells: readonly Cell[]): Cell {
  const parts = filled(cells);
  if (parts.length < 2) return parts[0] ?? cells[0]!;
  const nested = parts.find((cell) => cell.nested)?.nested;
  return { ...madeOf(parts.map((cell) => cell.text).join(" "), parts), nested };
}

/** `01–05 1d4 goblins` as its range and its text, which may be empty. */
export function parted(cell: Cell): [range: Cell, rest: Cell] | undefined {
  const [written, text = ""] = splitLeadingRange(cell.text) ?? [];
  if (!written) return undefined;
  const part = (words: string, at: number): Cell => madeOf(words, [cell], placeIn(cell.place, at, words.length));
  const [range, rest] = [part(written, 0), part(text, cell.text.length - text.length)];
  return range.span && [range, Object.assign(rest, { nested: cell.nested })];
}

export function account(cells: readonly (Cell | undefined)[]): void {
  for (const cell of cells) if (cell && !cell.isUsed) account(Object.assign(cell, { isUsed: true }).sources ?? []);
}

/** Empty, or a dash that stands for nothing. */
export const isNil = ({ bare }: Cell): boolean => !bare[8] && /^(?:[\p{Pd}−\s]*|n\/a)$/iu.test(bare);
/** What a spreadsheet shows for a formula that failed. */
export const FAILED: RegExp = /^#(?:(?:REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL)!|N\/A|NAME\?)$/;
export const isStrong = (cell: Cell): boolean => cell.isBold || /^(\*\*|__).+\1$/.test(cell.text);
export const isCapital = ({ bare }: Cell): boolean => /^\p{Lu}/u.test(bare);
export const isSmall = ({ bare }: Cell): boolean => /^\p{Ll}/u.test(bare);
export const filled = (row: readonly Cell[]): Cell[] => row.filter((cell) => cell.text);
export const isBlank = (row: Row): boolean => !row.some((cell) => cell.text);
export const spansOf = (cells: readonly Cell[]): Span[] => cells.map((cell) => cell.span).filter((span) => !!span);
export const columnOf = (rows: readonly Row[], column: number): Cell[] => rows.map((row) => row[column]!);

/** The indexes of the columns. */
export const columnsOf = (rows: readonly Row[]): number[] => rows[0]?.map((_, column) => column) ?? [];

/** Rows of one length, without the rows and columns that are empty throughout. */
export function squared(all: readonly Row[]): Row[] {
  const rows = all.filter((row) => !isBlank(row));
  const used: boolean[] = [];
  for (const row of rows) row.forEach((cell, column) => (used[column] ||= cell.text !== ""));
  const columns = [...used.keys()].filter((column) => used[column]);
  if (rows.every((row) => row.length === used.length) && columns.length === used.length) return rows;
  return rows.map((row) => columns.map((column) => row[column] ?? cellOf("", row.at(-1)!.place)));
}

/** Cuts a list before each item that starts a part. */
export function cutBefore<T>(items: readonly T[], starts: (item: T, index: number) => unknown): T[][] {
  const parts: T[][] = [];
  items.forEach((item, index) => (starts(item, index) || !index ? parts.push([item]) : parts.at(-1)!.push(item)));
  return parts;
}

/** Marks for a cell that is merged with the one above it, or with the one before it. */
export const SAME_AS = { above: "^", before: "<" } as const;

/** Fills each merged cell. A range is not repeated, nor is a title or a note that runs across the table. */
export function unmerged(rows: Row[]): Row[] {
  const isMark = (cell: Cell): boolean => cell.text.length < 6 && /^(?:\^\^?|[〃↑"<]|[Dd]itto)$/.test(cell.text);
  rows.forEach((row, index) => {
    if (!row.some(isMark)) return;
    const isAcross = filled(row).filter((cell) => cell.text !== SAME_AS.before).length < 2;
    row.forEach((cell, column) => {
      const isBefore = cell.text === SAME_AS.before;
      const source = isMark(cell) && (isBefore ? row[column - 1] : rows[index - 1]?.[column]);
      if (!source) return;
      const isOnce = isBefore ? isAcross || (column === 1 && source.span) : !column && source.span;
      row[column] = isOnce ? cellOf("", cell.place) : { ...source, place: cell.place, sources: [source] };
    });
  });
  return rows;
}
