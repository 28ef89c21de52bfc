// Files that are chosen, dropped or pasted.
import { amount, listOf, quoted } from "../../../core/problems/phrases.ts";
import { sameBytes } from "../../../core/files/bytes.ts";
import { titleFromName } from "../../../core/text/slug.ts";
import { engine } from "../engine/client.ts";
import { ask, notify, whileBusy } from "../ui/ask.tsx";
import {
  arranged,
  extensionOfPasted,
  type FileMap,
  freePath,
  holdToLimits,
  IS_SETTINGS,
  isWanted,
  MOST_BOOK_FILES,
  stemOf,
} from "./arrange.ts";
import { startBook } from "./books.ts";
import { change, files } from "./files.ts";
import { openBook } from "./keeping.ts";
import { outline, selectFirst } from "./outline.ts";
import { PROBLEMS, select } from "./selection.ts";
import { asFiles, newSettings } from "./starters.ts";

export type GivenFiles = [path: string, file: Blob][];

export async function bytesIn(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function walk(entry: FileSystemEntry, found: GivenFiles): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (!isWanted(path) || found.length > MOST_BOOK_FILES) return;
  if (entry.isFile)
    return void found.push([path, await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))]);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!children.length) return;
    for (const child of children) await walk(child, found);
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<GivenFiles> {
  const folders = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []).filter(({ isDirectory }) => isDirectory);
  const found = chosenFiles(files).filter(([path]) => !folders.some(({ name }) => name === path));
  for (const folder of folders) await walk(folder, found);
  return found;
}

export function chosenFiles(list: FileList | null): GivenFiles {
  return [...(list ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function contentsOf(given: GivenFiles): Promise<FileMap> {
  const wanted = given.filter(([path]) => isWanted(path));
  holdToLimits(
    wanted.map(([, { size }]) => size),
    "This",
  );
  const contents = new Map<string, Uint8Array>();
  for (const [path, file] of wanted) {
    const bytes = await bytesIn(file);
    const isZip = /^[^/]*\.zip$/i.test(path);
    for (const [inner, each] of isZip ? await engine.unzipped(path, bytes) : [[path, bytes] as const])
      contents.set(contents.has(inner) ? freePath(inner, contents.keys()) : inner, each);
    if (isZip)
      holdToLimits(
        [...contents.values()].map(({ length }) => length),
        quoted(path),
      );
  }
  return contents;
}

export function holdBookToLimits(more: Iterable<Uint8Array>): void {
  holdToLimits(
    [...files.peek().values(), ...more].map(({ length }) => length),
    "With these files, the book",
  );
}

async function addToBook(given: FileMap): Promise<void> {
  const held = files.peek();
  holdBookToLimits(given.values());
  const isBare = outline.peek()?.tablesFolder === "";
  const added = [...given].map(([path, bytes]) => [isBare ? path.replace(/^tables\//, "") : path, bytes] as const);
  const clashes = added
    .filter(([path, bytes]) => held.has(path) && !sameBytes(held.get(path)!, bytes))
    .map(([path]) => path);
  const answer = clashes.length
    ? await ask("Replace what the book has?", `It already has ${listOf(clashes.slice(0, 5).map(quoted))}.`, [
        ["Replace", "replace"],
        ["Keep both", "both"],
      ])
    : "replace";
  if (!answer) return;
  const named = new Map(
    added.map(([path, bytes]) => [
      answer === "both" && clashes.includes(path) ? freePath(path, held.keys()) : path,
      bytes,
    ]),
  );
  change(named);
  await selectFirst([...named.keys()]);
  tellWhatWasRead([...named.keys()]);
}

/** A Markdown file that comes by itself, and has no table in it, is a chapter. */
async function withChaptersApart(loose: FileMap): Promise<FileMap> {
  const placed = new Map<string, Uint8Array>();
  for (const [path, bytes] of loose) {
    const isChapter = /^tables\/[^/]+\.(md|markdown)$/i.test(path) && (await engine.isOnlyProse(path, bytes));
    placed.set(isChapter ? path.replace(/^tables/, "content") : path, bytes);
  }
  return placed;
}

/** What several files, or several tables in one, came to. The editor shows only the first. */
function tellWhatWasRead(paths: readonly string[]): void {
  const { items = [], problems = [] } = outline.peek() ?? {};
  const given = new Set(paths);
  const read = items.filter(({ file, kind }) => given.has(file) && kind !== "chapter");
  const found = problems.filter(({ file }) => given.has(file)).length;
  if (
    read.length < 2 &&
    new Set([...read, ...problems].map(({ file }) => file).filter((file) => given.has(file))).size < 2
  )
    return;
  const told = `Read ${amount(read.length, "table")}${found ? `, with ${amount(found, "problem")}` : ""}.`;
  notify(told, { action: found ? ["Show me", () => select(PROBLEMS)] : undefined });
}

/** A project opens as a book of its own. Loose files join the open book, or start one. */
export function openFiles(given: GivenFiles): Promise<void> {
  return whileBusy("Opening…", async () => {
    const { files: found, folder, isProject } = arranged(await contentsOf(given));
    const contents = isProject || folder ? found : await withChaptersApart(found);
    if (!contents.size) return notify("There is nothing there that Tallybook reads.");
    if (!isProject && openBook.peek()) return addToBook(contents);
    const name = titleFromName(folder ?? (given.length === 1 ? stemOf(given[0]![0]) : "")) || "My Encounters";
    const time = Date.now();
    const hasSettings = [...contents.keys()].some((path) => IS_SETTINGS.test(path));
    const settings = isProject || hasSettings ? [] : asFiles(newSettings(name));
    await startBook(
      name,
      new Map([...contents, ...settings]),
      isProject ? { changedAt: time, downloadedAt: time } : {},
    );
    if (!isProject) tellWhatWasRead([...contents.keys()]);
  });
}

export function openPasted(text: string): Promise<void> {
  const path = freePath(`tables/encounters${extensionOfPasted(text)}`, files.peek().keys());
  return openFiles([[path.slice("tables/".length), new Blob([text])]]);
}

export function openSample(): Promise<void> {
  return whileBusy("Opening the sample…", async () => startBook("The sample", await engine.sample()));
}
