import type { Book } from "../book/book.ts";
import { choice } from "../procedures/inputs.ts";
import { encountersOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { panelsOf } from "../render/panels.ts";
import { slug } from "../text/slug.ts";
import { rebased } from "./addresses.ts";
import { isRated } from "./creatures.ts";
import { fieldOf, type FormField, formInputs, isOfCompanion } from "./forms.ts";
import type { Playables } from "./playables.ts";

/** A book that lists no panels has all its definitions on the screen, unless they are more than this. */
const MOST_UNLISTED = 24;

/** The time of day, if any table goes by it. */
function timeFields(book: Book): FormField[] {
  const times = [...book.definitions.values()]
    .filter(isTable)
    .flatMap(({ columns }) => (columns.some((name) => slug(name) === "night") ? columns : []));
  const names = [...new Set(times.map((name) => name.toLowerCase()))];
  return names.length ? [fieldOf(choice("column", book.say("Time"), names, { initial: names[0] }), "", {}, book)] : [];
}

/** The inputs of whatever is rolled `with` an encounter, anywhere in the book. */
function companionFields(book: Book): FormField[] {
  const accompanied = [...book.definitions.values()].filter((each) =>
    [each, ...encountersOf(each)].some((part) => part.with),
  );
  const inputs = accompanied.flatMap((each) => formInputs(each, book).filter(isOfCompanion));
  return [...new Map(inputs.map((input) => [input.name, input])).values()].map((input) => fieldOf(input, "", {}, book));
}

export function screenPage(book: Book, playables: Playables, root: string): object {
  const panels = panelsOf(book).filter(({ deals, definitions }) => !deals || definitions.length <= MOST_UNLISTED);
  return {
    rolls: true,
    fields: [...timeFields(book), ...companionFields(book)],
    isRated: [...book.definitions.values()].some((each) => isRated(each, book)),
    panels: panels.map(({ title, definitions }) => ({
      title,
      cardsHtml: rebased(definitions.map((each) => playables.card(each)).join(""), root),
    })),
  };
}
