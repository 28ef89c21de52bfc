import type { Book } from "../book/book.ts";
import { definitionPath } from "./addresses.ts";
import type { Searchable } from "./search.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { wordsOf } from "../roll/library.ts";
import { chapterPath } from "./navigation.ts";
import { pageOf } from "./parcels.ts";

function rowsOf(definition: Definition, book: Book): string[] {
  if (definition.kind === "hexcrawl") return definition.areas.map(({ name }) => name);
  return encountersOf(definition).map(({ text, extra = [] }) =>
    [text, ...extra].flatMap((each) => wordsOf(book, each) || []).join(" · "),
  );
}

/** Every chapter's title, and every definition's title and rows. */
export function searchIndexOf(book: Book): Searchable[] {
  const chapters = book.chapters.map((chapter) => ({ title: chapter.title, path: chapterPath(chapter), rows: [] }));
  const definitions = [...book.definitions.values()].flatMap((definition): Searchable[] => {
    const { id } = definition;
    const page = book.definitions.get(pageOf(id, book.hosts));
    if (!page) return [];
    const [path, number, rows] = [definitionPath(page.id), book.numbers.get(id), rowsOf(definition, book)];
    return [{ title: page.title, path, number, id, rows, hosted: page !== definition || undefined }];
  });
  return [...definitions, ...chapters];
}
