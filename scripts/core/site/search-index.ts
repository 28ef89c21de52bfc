import type { Book } from "../book/book.ts";
import { definitionPath } from "./addresses.ts";
import type { Searchable } from "./search.ts";
import { hooksOf, surroundingsOf } from "../procedures/hooks.ts";
import { chapterPath } from "./navigation.ts";
import { pageOf } from "./parcels.ts";

/** Every chapter's title, and every definition's title and rows. */
export function searchIndexOf(book: Book): Searchable[] {
  const surroundings = surroundingsOf(book);
  const chapters = book.chapters.map((chapter) => ({ title: chapter.title, path: chapterPath(chapter), rows: [] }));
  const definitions = [...book.definitions.values()].flatMap((definition): Searchable[] => {
    const { id } = definition;
    const page = book.definitions.get(pageOf(id, book.hosts));
    if (!page) return [];
    const [path, number, rows] = [
      definitionPath(page.id),
      book.numbers.get(id),
      hooksOf(definition).searchRows(definition, surroundings),
    ];
    return [{ title: page.title, path, number, id, rows, hosted: page !== definition || undefined }];
  });
  return [...definitions, ...chapters];
}
