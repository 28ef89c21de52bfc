// Where the files that someone opens belong in a project.
import { basename, extname } from "pathe";
import { CLUTTER } from "../../../core/files/inputs.ts";
import { Refusal } from "../../../core/problems/refusal.ts";

export type FileMap = ReadonlyMap<string, Uint8Array>;

export const MOST_BOOK_BYTES: number = 100 * 2 ** 20;
export const MOST_BOOK_FILES = 10_000;
export const IS_PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;
export const IS_BINARY = /\.(xls[xm]?|docx?|od[st]|pdf|zip|png|jpe?g|gif|webp|woff2?|[ot]tf|mp[34])$/i;
export const IS_SETTINGS = /^content\/booklet\.ya?ml$/i;
export const IS_CHAPTER = /^content\/.*\.(md|markdown)$/i;

const PROJECT_FOLDER = /^(tables|content)\//;

export function tooLarge(what: string): Refusal {
  return new Refusal(
    `${what} is past the limit of 100 MB and 10,000 files in a book.`,
    "Open a part of it, or smaller pictures.",
  );
}

export function holdToLimits(sizes: readonly number[], what: string): void {
  if (sizes.length > MOST_BOOK_FILES || sizes.reduce((sum, size) => sum + size, 0) > MOST_BOOK_BYTES)
    throw tooLarge(what);
}

/** No hidden file, nothing that a build made, and no path that leads out of the project. */
export function isWanted(path: string): boolean {
  return (
    !/^([^/]+\/)?dist(-gm)?(\/|$)/.test(path.replace(PROJECT_FOLDER, "//")) &&
    path.split("/").every((name) => name && !/^[a-z]:$/i.test(name) && !CLUTTER.test(name))
  );
}

function placeOfLoose(path: string): string {
  if (/^booklet\.ya?ml$/i.test(path) || (IS_PICTURE.test(path) && !path.includes("/"))) return `content/${path}`;
  return /\.(css|njk)$/i.test(path) ? `layouts/${path}` : `tables/${path}`;
}

/** The files by their paths in a project, the name of the folder that held them all, and whether they were a project. */
export function arranged(given: FileMap): { files: FileMap; folder?: string; isProject: boolean } {
  let [entries, folder] = [[...given], undefined as string | undefined];
  for (;;) {
    if (entries.some(([path]) => PROJECT_FOLDER.test(path))) break;
    const top = /^[^/]+\//.exec(entries[0]?.[0] ?? "")?.[0];
    if (!top || !entries.every(([path]) => path.startsWith(top))) break;
    [entries, folder] = [entries.map(([path, bytes]) => [path.slice(top.length), bytes]), top.slice(0, -1)];
  }
  const isProject = entries.some(([path]) => PROJECT_FOLDER.test(path));
  const files = new Map(isProject ? entries : entries.map(([path, bytes]) => [placeOfLoose(path), bytes]));
  return { files, folder, isProject };
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** The path, or the same with a number, so that it is no other file's on any disk. */
export function freePath(path: string, taken: Iterable<string>): string {
  const known = new Set([...taken].map((each) => each.toLowerCase()));
  const extension = extname(path);
  let free = path;
  for (let number = 2; known.has(free.toLowerCase()); number++)
    free = `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
  return free;
}

export const numbered = (number: number, name: string): string => `${String(number).padStart(2, "0")}-${name}`;

/** Chapters print in the order of their files' names. */
export function nextChapterPath(name: string, paths: Iterable<string>): string {
  const numbers = [...paths].filter((path) => IS_CHAPTER.test(path)).map((path) => parseInt(basename(path)) || 0);
  return `content/${numbered(Math.max(0, ...numbers) + 1, name)}.md`;
}

/** Pasted text has no name to tell its form by. */
export function extensionOfPasted(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  if (/^(entries|kind|members):/m.test(text)) return ".yaml";
  if (/^ *\|?[ :]*-{3,}[ :]*\||^#{1,6} /m.test(text)) return ".md";
  if (lines.filter((line) => line.includes("\t")).length > lines.length / 2) return ".tsv";
  return lines.length > 1 && lines.every((line) => /[^\d,],\S|\d,[^\d\s]/.test(line)) ? ".csv" : ".txt";
}
