import { type Book, placedIn } from "../book/book.ts";
import { attributionsOf } from "../book/creatures-used.ts";
import { passageWords } from "../compile/prose-words.ts";
import type { Passage } from "../compile/prose.ts";
import { stockFacesIn } from "../project/fonts.ts";
import type { Html } from "../text/html.ts";
import { slug } from "../text/slug.ts";
import { ownStyles } from "./assets.ts";
import { passageHtml } from "./prose-html.ts";
import type { Medium } from "./references.ts";
import { silhouetteCredit } from "./silhouettes.ts";

function typeCredit(book: Book, { paged }: Medium): string {
  const [font, other] = stockFacesIn(ownStyles(book, paged ? "print" : "site"));
  if (other)
    return book.say("Made with Tallybook. Set in Alegreya and Alegreya Sans, under the SIL Open Font License.");
  if (font) return book.say("Made with Tallybook. Set partly in {font}, under the SIL Open Font License.", { font });
  return book.say("Made with Tallybook.");
}

/** The values for partials/credits.njk: the author's own credits and licence, and those owed for what this edition shows. */
export function creditsView(book: Book, medium: Medium): object {
  const { settings } = book;
  const htmlOf = (passages: readonly Passage[]): Html[] => passages.map((each) => passageHtml(each, book, medium));
  const creditsHtml = htmlOf(settings.credits);
  const iconCredit = silhouetteCredit(placedIn(book), book);
  const written = slug([...settings.credits, ...settings.licence].map((each) => passageWords(each, book)).join(" "));
  const attributions = attributionsOf(book).filter((attribution) => !written.includes(slug(attribution)));
  return {
    settings,
    creditsHtml,
    licenceHtml: htmlOf(settings.licence),
    owesPictures: Boolean(iconCredit),
    owed: [...attributions, iconCredit, typeCredit(book, medium)].filter(Boolean),
  };
}
