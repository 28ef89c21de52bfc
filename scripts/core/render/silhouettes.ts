import type { Book } from "../book/book.ts";
import { hooksOf, surroundingsOf } from "../procedures/hooks.ts";
import type { Definition } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { silhouetteFor } from "../project/icons.ts";
import { wordsOf } from "../roll/library.ts";
import type { Entry } from "../tables/table.ts";
import { naturalOrder } from "../text/slug.ts";

const LICENCE = "https://creativecommons.org/licenses/by/3.0/";

/** The icon that an entry names, or else the silhouette that is plainly of it. */
export function iconOf({ icon, one, subject, text }: Entry, book: Book): string | undefined {
  return icon ?? silhouetteFor(wordsOf(book, one ?? subject ?? text), book.silhouettes);
}

/** A table shows no icons itself: its entries' are for the chart that it is a row of. */
function iconsShownBy(definition: Definition, book: Book): (string | undefined)[] {
  const hooks = hooksOf(definition);
  const own = isTable(definition) ? [] : hooks.icons(definition).map(({ icon }) => icon);
  const parts = hooks.showsSilhouettes ? hooks.indexed(definition, surroundingsOf(book)) : [];
  return [...own, ...parts.flatMap(({ encounters }) => encounters.map((entry) => iconOf(entry as Entry, book)))];
}

/** What the licence asks of whoever shows these definitions' silhouettes: their artists, and its address. "" for none. */
export function silhouetteCredit(definitions: readonly Definition[], book: Book): string {
  const { artists } = book.silhouettes;
  if (!artists) return "";
  const icons = definitions.flatMap((definition) => iconsShownBy(definition, book));
  const names = [...new Set(icons.flatMap((icon) => artists.get(icon ?? "") ?? []))].sort(naturalOrder);
  const values = { artists: names.join(", "), address: LICENCE };
  return names.length
    ? book.say("Icons made by {artists}, from game-icons.net, under CC BY 3.0: {address}", values)
    : "";
}
