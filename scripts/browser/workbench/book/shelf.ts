// The books in this browser's IndexedDB: a record under "book ID", and each file's bytes under "file ID PATH".
import { createStore, promisifyRequest as done } from "idb-keyval";
import type { FileMap } from "./arrange.ts";
import type { FileChanges } from "./files.ts";

export const SHELF_VERSION = 1;

export interface ShelvedBook {
  version: number;
  id: string;
  /** Stands for the folder's name, which is the title if the settings have none. */
  name: string;
  title: string;
  changedAt: number;
  downloadedAt?: number;
  /** Each file has a new stamp whenever it is written. */
  stamps: Map<string, string>;
  /** A folder on disk, and the digest of each file when it was last the same in both places. */
  folder?: { handle: FileSystemDirectoryHandle; digests: Map<string, string> };
}

const inStore = createStore("tallybook-workbench", "books");
const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function newStamp(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}

/** The last to be changed comes first. */
export async function shelvedBooks(): Promise<ShelvedBook[]> {
  const books = await inStore("readonly", (store) => done<ShelvedBook[]>(store.getAll(under("book "))));
  return books.sort((a, b) => b.changedAt - a.changedAt);
}

/** A book's record, and those of its files that differ from the `known` stamps. */
export function readBook(
  id: string,
  known: ReadonlyMap<string, string> = new Map(),
): Promise<{ book: ShelvedBook; changes: FileChanges } | undefined> {
  return inStore("readonly", async (store) => {
    const book = await done<ShelvedBook | undefined>(store.get(`book ${id}`));
    if (!book) return undefined;
    if (book.version !== SHELF_VERSION)
      throw new Error(`"${book.title}" was saved by a newer workbench. Reload this page while you are online.`);
    const paths = [...new Set([...book.stamps.keys(), ...known.keys()])];
    const changed = paths.filter((path) => book.stamps.get(path) !== known.get(path));
    const read = changed.map(async (path) => [path, await done(store.get(`file ${id} ${path}`))] as const);
    return { book, changes: new Map(await Promise.all(read)) };
  });
}

/**
 * Writes the changed files and `facts`, and gives the stamps that this tab now knows. If another tab has written one of
 * those files since `book` was read, it writes and gives nothing. A book that is not on the shelf is written whole.
 */
export function writeBook(
  book: ShelvedBook,
  whole: FileMap,
  changes: FileChanges,
  facts: Partial<ShelvedBook>,
): Promise<ShelvedBook["stamps"] | undefined> {
  return inStore("readwrite", async (store) => {
    const key = `book ${book.id}`;
    const stored = await done<ShelvedBook | undefined>(store.get(key));
    const isBehind = (path: string): boolean => stored!.stamps.get(path) !== book.stamps.get(path);
    if (stored && (stored.version !== SHELF_VERSION || [...changes.keys()].some(isBehind))) return undefined;
    const [theirs, ours] = [new Map(stored?.stamps), new Map(stored && book.stamps)];
    const stamp = newStamp();
    try {
      for (const [path, bytes] of stored ? changes : whole) {
        if (bytes) store.put(bytes, `file ${book.id} ${path}`);
        else store.delete(`file ${book.id} ${path}`);
        for (const stamps of [theirs, ours]) void (bytes ? stamps.set(path, stamp) : stamps.delete(path));
      }
      store.put({ ...(stored ?? book), ...facts, stamps: theirs }, key);
    } catch (fault) {
      store.transaction.abort();
      throw fault;
    }
    await done(store.transaction);
    return ours;
  });
}

export function removeBook(id: string): Promise<unknown> {
  return inStore("readwrite", (store) => {
    store.delete(`book ${id}`);
    store.delete(under(`file ${id} `));
    return done(store.transaction);
  });
}
