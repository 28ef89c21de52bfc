import { type Book, printedIn } from "../book/book.ts";
import type { Hexcrawl } from "../procedures/hexcrawl/rule.ts";
import { cardsOf } from "../procedures/map/cards.ts";
import { familyOf, PAPERS } from "../project/paper.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { looseGeometry } from "./geometry.ts";

const crawlsIn = (book: Book): Hexcrawl[] => printedIn(book, "cards") as Hexcrawl[];

export const cardsLayout: DocumentLayout = {
  template: "cards",
  isIn: (book) => crawlsIn(book).length > 0,
  geometry: ({ settings }) => ({ ...looseGeometry(PAPERS[familyOf(settings.paper).sheet]), columns: 2 }),
  view: ({ renderer, medium }) => ({
    cards: crawlsIn(renderer.book).flatMap((crawl) => cardsOf(crawl, (each) => renderer.printing(each, medium))),
  }),
};
