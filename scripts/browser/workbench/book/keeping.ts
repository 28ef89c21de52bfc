// Keeps the open book saved in the browser, and in step with other tabs.
import { batch, effect, signal } from "@preact/signals";
import { engine, oneAtATime } from "../engine/client.ts";
import { notify } from "../ui/ask.tsx";
import type { FileMap } from "./arrange.ts";
import { changesBetween, type FileChanges, files, startWith, takeIn, withChanges } from "./files.ts";
import { type Selection, selection } from "./selection.ts";
import { newStamp, readBook, SHELF_VERSION, type ShelvedBook, writeBook } from "./shelf.ts";

/** Nothing while the start page shows. */
export const openBook = signal<ShelvedBook | undefined>(undefined);
export const saving = signal<"saved" | "saving" | "full" | "refused">("saved");

const tabs = new BroadcastChannel("tallybook-workbench");
/** The files as the shelf has them, and as the Worker does. */
let [saved, sent]: [FileMap, FileMap] = [new Map(), new Map()];
let facts: Partial<ShelvedBook> = {};

export function newRecord(name: string): ShelvedBook {
  return { version: SHELF_VERSION, id: newStamp(), name, title: name, changedAt: Date.now(), stamps: new Map() };
}

/** What has been changed here, and is not yet on the shelf. */
export function unsaved(): FileChanges {
  return changesBetween(saved, files.peek());
}

async function save(): Promise<void> {
  const [book, wanted, changes, told] = [openBook.peek()!, files.peek(), unsaved(), facts];
  if (!changes.size && !Object.keys(told).length) return;
  const stamps = await writeBook(book, wanted, changes, told);
  if (!stamps) {
    const { name, title } = book;
    [openBook.value, saved] = [{ ...newRecord(name), title }, new Map()];
    notify("Another tab changed the same file at the same time. Yours is now a second book, so both are kept.", {
      stays: true,
    });
    return save();
  }
  if (facts === told) facts = {};
  [openBook.value, saved] = [{ ...openBook.peek()!, stamps }, wanted];
  tabs.postMessage(book.id);
}

/** Takes in what other tabs have saved, but for any file that has changed here meanwhile. */
async function catchUp(): Promise<void> {
  const book = openBook.peek()!;
  const read = await readBook(book.id, book.stamps);
  if (!read) return;
  const [stamps, own] = [new Map(book.stamps), unsaved()];
  const changes = new Map([...read.changes].filter(([path]) => !own.has(path)));
  for (const [path, bytes] of changes)
    void (bytes ? stamps.set(path, read.book.stamps.get(path)!) : stamps.delete(path));
  saved = withChanges(saved, changes);
  batch(() => {
    openBook.value = { ...read.book, ...facts, stamps };
    takeIn(changes);
  });
}

let isBehind = false;

/** It is settled once every change so far is saved, or can't be. */
export const keep: () => Promise<void> = oneAtATime(async () => {
  if (!openBook.peek()) return;
  try {
    await save();
    if (isBehind && !(isBehind = false)) await catchUp();
    saving.value = unsaved().size ? "saving" : "saved";
  } catch (fault) {
    saving.value = (fault as Error | null)?.name === "QuotaExceededError" ? "full" : "refused";
  }
});

export function note(news: Partial<ShelvedBook>): void {
  facts = { ...facts, ...news };
  openBook.value = { ...openBook.peek()!, ...news };
  void keep();
}

/** `stored` is what the shelf has of it. */
export function show(book: ShelvedBook | undefined, contents: FileMap, stored: FileMap, first: Selection): void {
  [saved, sent, facts] = [stored, contents, {}];
  void engine.takeChanges(contents, book?.name ?? "");
  batch(() => {
    [openBook.value, saving.value] = [book, contents === stored ? "saved" : "saving"];
    startWith({ files: contents, selection: first });
  });
  void keep();
}

effect(() => {
  const changes = changesBetween(sent, files.value);
  sent = files.value;
  if (!changes.size) return;
  void engine.takeChanges(changes);
  if (!unsaved().size && saving.peek() === "saved") return;
  if (saving.peek() === "saved") saving.value = "saving";
  note({ changedAt: Date.now() });
});

tabs.onmessage = ({ data: id }) => {
  if (id !== openBook.peek()?.id) return;
  isBehind = true;
  void keep();
};

/** What a tab keeps over a reload: its book, its place, and any typing that the shelf had not yet taken. */
export interface TabMemory {
  id: string;
  selection: Selection;
  unsaved: [path: string, stamp: string | null, text: string | null][];
}

export const TAB_KEY = `tallybook-workbench ${SHELF_VERSION}`;

export function tabMemory(): TabMemory | null {
  const book = openBook.peek();
  if (!book) return null;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const pending = [...unsaved()].map(([path, bytes]): TabMemory["unsaved"][0] => [
    path,
    book.stamps.get(path) ?? null,
    bytes ? decoder.decode(bytes) : null,
  ]);
  const isAllText = pending.every(([, , text]) => !text?.includes("\ufffd"));
  return { id: book.id, selection: { ...selection.peek(), isNew: false }, unsaved: isAllText ? pending : [] };
}
