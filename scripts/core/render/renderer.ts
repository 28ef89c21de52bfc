import type nunjucks from "nunjucks";
import { type Book, placedIn } from "../book/book.ts";
import type { Passage } from "../compile/prose.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import type { Printing } from "../procedures/view.ts";
import { viewOf } from "../procedures/views.ts";
import type { Asset } from "../project/assets.ts";
import { silhouetteFor } from "../project/icons.ts";
import { branchesOfLeg } from "../roll/checks.ts";
import { othersIn, wordsOf } from "../roll/library.ts";
import { oddsOf } from "../roll/odds.ts";
import type { Entry } from "../tables/table.ts";
import { escapeHtml, type Html, textHtml } from "../text/html.ts";
import type { Text } from "../text/pieces.ts";
import { capitalised } from "../text/slug.ts";
import { passageHtml } from "./prose-html.ts";
import { type Medium, References } from "./references.ts";
import { templatesFor } from "./templates.ts";

export type { Medium };

export function assetUrl({ url, bytes }: Asset, medium: Medium): string {
  return bytes ? medium.assets + url : url;
}

/** Turns the parts of a book into markup, for the site and for print alike. */
export class Renderer {
  readonly book: Book;
  readonly templates: nunjucks.Environment;
  /** For each pool, the first of the definitions with the most entries that draw on it. */
  private readonly poolKeepers = new Map<string, { link: string; entries: number }>();

  constructor(book: Book) {
    this.book = book;
    this.templates = templatesFor(book);
    for (const definition of placedIn(book)) {
      const counts = new Map<string, number>();
      for (const { pool } of encountersOf(definition)) if (pool) counts.set(pool.key, (counts.get(pool.key) ?? 0) + 1);
      for (const [key, entries] of counts) {
        if (entries > (this.poolKeepers.get(key)?.entries ?? 0))
          this.poolKeepers.set(key, { link: definition.id, entries });
      }
    }
  }

  definition(definition: Definition, medium: Medium, headingLevel: number = 2, options: object = {}): Html {
    const { id, kind, note } = definition;
    const printing = this.printing(definition, medium);
    return this.templates.render(`kinds/${kind}.njk`, {
      ...options,
      definition,
      view: viewOf(definition, printing),
      number: this.book.numbers.get(id),
      noteHtml: note && printing.text(note),
      faults: this.book.faults.get(id) ?? [],
      heading: `h${headingLevel}`,
      subheading: `h${Math.min(6, headingLevel + 1)}`,
      paged: medium.paged,
      sayHtml: printing.sayHtml,
    });
  }

  passage(passage: Passage, medium: Medium): Html {
    return passageHtml(passage, this.book, medium);
  }

  /** The sources, the author's credits and licence, and ours for the pictures and the type. */
  credits(medium: Medium): Html {
    const { settings, definitions } = this.book;
    const passages = (each: readonly Passage[]): Html[] => each.map((passage) => this.passage(passage, medium));
    const [creditsHtml, licenceHtml] = [passages(settings.credits), passages(settings.licence)];
    const hasChart = [...definitions.values()].some(({ kind }) => kind === "chart");
    return this.templates.render("partials/credits.njk", {
      settings,
      creditsHtml,
      licenceHtml,
      owesPictures: hasChart && !creditsHtml.join().includes("game-icons.net"),
    });
  }

  printing(definition: Definition, medium: Medium): Printing {
    const { book } = this;
    const references = new References(book, medium);
    const cased = book.settings.capitals ? capitalised : String;
    const text = (pieces: Text): Html => textHtml(pieces, (link) => references.mention(link));
    return {
      paged: medium.paged,
      alone: !medium.paged || Boolean(medium.besideBooklet),
      say: book.say,
      sayHtml: references.sayHtml,
      find: ({ link }) => book.definitions.get(link),
      odds: (values) => oddsOf(definition, values, book),
      text,
      name: (pieces) => text(typeof pieces[0] === "string" ? pieces.with(0, cased(pieces[0])) : pieces),
      title: (link) => references.title(link, definition.kind === "table" ? cased(references.words(link)) : undefined),
      reference: (link) => references.reference(link),
      locator: (link) => references.locator(link),
      users: () => references.users(definition.id),
      poolKeeper: (key) => (this.poolKeepers.get(key)?.link === definition.id ? undefined : this.poolKeepers.get(key)),
      picture: (entry) => this.picture(entry, medium),
      iconSvg(icon) {
        const own = book.pictures.get(icon);
        if (own) return `<image href="${escapeHtml(assetUrl(own, medium))}" width="512" height="512"/>`;
        return book.silhouettes.get(icon) ?? "";
      },
      others: othersIn(book),
      branches: (leg) => branchesOfLeg(leg, book),
      bodyPt: medium.bodyPt,
    };
  }

  private picture({ icon, one, subject, text }: Entry, medium: Medium): Html {
    const own = this.book.pictures.get(icon ?? "");
    if (own) return `<img src="${escapeHtml(assetUrl(own, medium))}" alt="">`;
    const name = icon ?? silhouetteFor(wordsOf(this.book, one ?? subject ?? text), this.book.silhouettes);
    return name ? `<svg viewBox="0 0 512 512" aria-hidden="true">${this.book.silhouettes.get(name)}</svg>` : "";
  }
}
