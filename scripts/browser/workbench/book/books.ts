// Opening, starting and leaving books.
import { effect } from "@preact/signals";
import { ask, notify } from "../ui/ask.tsx";
import { downloadProject } from "../ui/downloads.ts";
import type { FileMap } from "./arrange.ts";
import { change } from "./files.ts";
import { keep, newRecord, openBook, saving, show, TAB_KEY, type TabMemory, tabMemory } from "./keeping.ts";
import { selectFirst } from "./outline.ts";
import { PROBLEMS, type Selection, selection } from "./selection.ts";
import { readBook, removeBook, type ShelvedBook, shelvedBooks } from "./shelf.ts";

const NOTHING: FileMap = new Map();

const isUnsaved = (): boolean => Boolean(openBook.peek()) && ["full", "refused"].includes(saving.peek());

async function mayLeave(): Promise<boolean> {
  await keep();
  if (!isUnsaved()) return true;
  const answer = await ask("This book is not saved", "The browser would not store it. If you leave it, it is lost.", [
    ["Download it first", "download"],
    ["Leave it", "leave"],
  ]);
  return answer === "download" ? downloadProject() : answer === "leave";
}

export async function startBook(
  name: string,
  contents: FileMap,
  { first, ...facts }: Partial<ShelvedBook> & { first?: Selection } = {},
): Promise<void> {
  if (!(await mayLeave())) return;
  show({ ...newRecord(name), ...facts }, contents, NOTHING, first ?? PROBLEMS);
  if (!first) await selectFirst();
}

export async function openShelved(id: string, first?: Selection): Promise<void> {
  if (!(await mayLeave())) return;
  const read = await readBook(id);
  if (!read) return;
  const contents = read.changes as FileMap;
  show(read.book, contents, contents, first ?? PROBLEMS);
  if (!first) void selectFirst();
}

export async function closeBook(): Promise<void> {
  if (await mayLeave()) show(undefined, NOTHING, NOTHING, PROBLEMS);
}

export async function deleteBook({ id, title, downloadedAt, folder }: ShelvedBook): Promise<void> {
  const copy = folder
    ? "Its folder on disk stays."
    : downloadedAt
      ? "What you downloaded stays."
      : "It has never been downloaded.";
  if (!(await ask(`Delete "${title}" from this browser?`, `${copy} This can't be undone.`, [["Delete", true]]))) return;
  await keep();
  if (openBook.peek()?.id === id) show(undefined, NOTHING, NOTHING, PROBLEMS);
  await removeBook(id);
}

function remember(): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(tabMemory()));
  } catch {
    // The shelf has all but the last moment's typing, and says so itself if it has not.
  }
}

async function reopenLast(): Promise<void> {
  const stored = sessionStorage.getItem(TAB_KEY);
  const memory = JSON.parse(stored ?? "null") as TabMemory | null;
  const id = stored ? memory?.id : (await shelvedBooks())[0]?.id;
  if (!id) return;
  await openShelved(id, memory?.selection);
  const stamps = openBook.peek()?.stamps;
  const lost = memory?.unsaved.filter(([path, stamp]) => stamps && (stamps.get(path) ?? null) === stamp) ?? [];
  change(lost.map(([path, , text]) => [path, text ?? undefined]));
}

/** Opens the book that this tab had, or else the last to be changed. */
export async function resume(): Promise<void> {
  await reopenLast().catch((fault: Error) =>
    notify(
      fault instanceof DOMException || fault instanceof TypeError
        ? "This browser refuses to store books. Download your project before you close the page."
        : fault.message,
      { stays: true },
    ),
  );
  effect(() => void (openBook.value, selection.value, saving.value === "saved" && remember()));
  addEventListener("pagehide", remember);
  addEventListener("beforeunload", (event) => {
    remember();
    const { downloadedAt = 0, changedAt = 0 } = openBook.peek() ?? {};
    if (isUnsaved() && downloadedAt < changedAt) event.preventDefault();
  });
}
