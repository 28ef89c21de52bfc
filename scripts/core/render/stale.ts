import type { Book } from "../book/book.ts";

/** The definitions whose markup may differ from one draft of a book to the next; nothing if any may. */
export function staleIds(before: Book, after: Book): Set<string> | undefined {
  return before === after ? new Set() : undefined;
}
