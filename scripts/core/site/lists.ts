// The pages that list things from all over the book.
import { type Book, placedIn } from "../book/book.ts";
import { creaturesOf } from "../book/creatures.ts";
import type { Medium } from "../render/renderer.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import { definitionLink } from "./navigation.ts";
import { pageOf, scriptJson } from "./parcels.ts";
import { suppliesIn } from "./supplies.ts";

const MOST_BOXES = 100;

export function creaturesPage(book: Book, medium: Medium): object {
  const placeHtml = (id: string): Html => {
    const [title, number] = [escapeHtml(book.definitions.get(id)!.title), book.numbers.get(id)];
    return `<a href="${escapeHtml(medium.href(id))}">${number ? `<b>${number}</b>&nbsp;` : ""}${title}</a>`;
  };
  const places = new Map(placedIn(book).map(({ id }) => [id, placeHtml(id)]));
  const letters = new Map<string, object[]>();
  for (const { name, letter, ids } of creaturesOf(book)) {
    const placesHtml = ids.map((id) => places.get(id)).join(" ");
    (letters.get(letter) ?? letters.set(letter, []).get(letter)!).push({ name, placesHtml });
  }
  return { letters: [...letters].map(([letter, creatures]) => ({ letter, creatures })) };
}

export function logPage(book: Book): object {
  const supplies = suppliesIn(book.definitions.values(), book);
  return {
    rolls: true,
    suppliesJson: scriptJson(supplies),
    supplies: supplies.map((supply) => ({
      ...supply,
      link: definitionLink(book.definitions.get(pageOf(supply.id, book.hosts))!, book),
      boxesHtml: supply.cards ? "" : "<i></i>".repeat(Math.ceil(supply.size / Math.ceil(supply.size / MOST_BOXES))),
    })),
  };
}
