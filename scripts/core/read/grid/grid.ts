import type { Place } from "../../problems/problem.ts";
import { type Span, spanOf } from "./spans.ts";

export interface Cell {
  /** Inline Markdown. */
  text: string;
  /** The text without emphasis around it, to compare with headers and numbers. */
  bare: string;
  /** The rolls that it would stand for, if its column turns out to hold ranges. */
  span?: Span;
  place: Place;
}

export type Row = Cell[];

/** What every reader makes of its form, and all that `readGrid` knows about it. */
export interface Grid {
  rows: Row[];
  place: Place;
  /** The nearest heading, or the name of the sheet. A title row takes its place. */
  title?: string;
  /** The words just above, which may name the die. */
  intro?: string;
  /** What the file last said to roll under an earlier heading, which tells a d8+d12 from a 2d10. */
  earlierRoll?: string;
  /** The form itself says that the first row is a header, or that it is not. */
  headed?: boolean;
  /** It stands among prose, where a table is only rolled if something shows that it is meant to be. */
  amongProse?: boolean;
  /** It has a name of its own: an Obsidian block id, or a heading with nothing else under it. */
  named?: boolean;
}

/** The rows of one table, and which of its columns hold ranges. */
export interface Block {
  title?: string;
  notes: Cell[];
  header?: Row;
  body: Row[];
  rolls: number[];
  /** What was done to its shape, for `check` to report. */
  remarks: string[];
}

export function cellOf(written: string, place: Place): Cell {
  if (/^[a-z\d]*$/i.test(written)) return { text: written, bare: written, span: spanOf(written), place };
  const text = written
    .normalize("NFC")
    .replace(/\p{Cc}\[[\d;]*m|[\u00ad\u200b\ufeff]|(?!\s)\p{Cc}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  const bare = text.replace(/\\([^\p{L}\d\s])|(?<!\d)\*|\*(?!\d)|(?<![\p{L}\d])_|_(?![\p{L}\d])|`/gu, "$1").trim();
  return { text, bare, span: spanOf(bare), place };
}

/** Empty, or a dash that stands for nothing. */
export function isNil(cell: Cell): boolean {
  return /^(?:[\p{Pd}−\s]*|n\/a)$/iu.test(cell.bare);
}

export function filled(row: Row): Cell[] {
  return row.filter((cell) => cell.text);
}

export function isBlank(row: Row): boolean {
  return !row.some((cell) => cell.text);
}

export function columnOf(rows: readonly Row[], column: number): Cell[] {
  return rows.map((row) => row[column]!);
}

/** The indexes of the columns. */
export function columnsOf(rows: readonly Row[]): number[] {
  return [...(rows[0]?.keys() ?? [])];
}

/** Makes every row as long as the others, without the columns that are empty throughout. Each row has a cell. */
export function squared(rows: readonly Row[]): Row[] {
  const used = new Set<number>();
  for (const row of rows) row.forEach((cell, column) => cell.text && used.add(column));
  const columns = [...used].sort((a, b) => a - b);
  if (!columns.length) return [];
  return rows.map((row) => {
    const empty = { text: "", bare: "", place: row.at(-1)!.place };
    return columns.map((column) => row[column] ?? empty);
  });
}

/** Cuts a list before each of these rising indexes. */
export function cutAt<T>(items: readonly T[], cuts: readonly number[]): T[][] {
  return [0, ...cuts].map((start, index) => items.slice(start, cuts[index]));
}
