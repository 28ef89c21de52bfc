import type { DifficultyRow } from "../bestiary/bar.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import type { Book } from "../book/book.ts";
import { statBlocksIn } from "../book/creatures-used.ts";
import { secretIds } from "../book/secret-list.ts";
import { asideIds } from "../compile/creature-asides.ts";
import type { Passage } from "../compile/prose.ts";
import { Refusal } from "../problems/refusal.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import type { OddsShown } from "../procedures/table/view-printing.ts";
import type { Printing } from "../procedures/view.ts";
import { viewOf } from "../procedures/views.ts";
import { assetAt } from "../project/assets.ts";
import { branchesOfLeg } from "../roll/checks.ts";
import { difficultyOdds } from "../roll/difficulty.ts";
import { linkedIds, othersIn, valuesFor } from "../roll/library.ts";
import { oddsOf } from "../roll/odds.ts";
import type { Entry } from "../tables/table.ts";
import { escapeHtml, type Html, textHtml } from "../text/html.ts";
import type { Text } from "../text/pieces.ts";
import { capitalised } from "../text/slug.ts";
import { label } from "../words/say.ts";
import { creditsView } from "./credits.ts";
import { oddsOnPaper } from "./odds-shown.ts";
import { poolsIn } from "./pool-marks.ts";
import { passageHtml } from "./prose-html.ts";
import { type Medium, References } from "./references.ts";
import { iconOf, silhouetteCredit } from "./silhouettes.ts";
import { statBlockHtml, type StatBlockOptions, statLinesHtml } from "./stat-blocks.ts";
import { type Templates, templatesFor } from "./templates.ts";
import { hyphenated, typeset } from "./typesetting.ts";

export type { Medium };

const ANY_PAPER: Medium = { href: String, assets: "", paged: true };

/** Turns the parts of a book into markup, for the site and for print alike. */
export class Renderer {
  readonly book: Book;
  readonly templates: Templates;
  private readonly pools: ReturnType<typeof poolsIn>;
  private readonly secrets: ReadonlySet<string>;
  private knownOdds?: OddsShown;

  constructor(book: Book) {
    this.book = book;
    this.templates = templatesFor(book);
    this.pools = poolsIn(book);
    this.secrets = secretIds(book);
  }

  get oddsOnPaper(): OddsShown {
    return (this.knownOdds ??= oddsOnPaper(this.book, (table) => this.printing(table, ANY_PAPER)));
  }

  /** What the book as a whole settles about how a definition prints. It differs whenever any of that does. */
  get sharedFacts(): string {
    return JSON.stringify([this.oddsOnPaper, [...this.pools], [...this.secrets], [...asideIds(this.book)]]);
  }

  definition(definition: Definition, medium: Medium, headingLevel: number = 2, options: object = {}): Html {
    const { id, kind, note } = definition;
    const onSite = this.book.settings.shows.odds === false ? "none" : "bars";
    const printing = this.printing(definition, medium, medium.paged ? this.oddsOnPaper : onSite);
    const also = isTable(definition) ? label("Also roll {tables}") : label("With each encounter, roll {tables}.");
    const tables = definition.with?.map((link) => printing.text([link])).join(", ");
    const html = this.templates.render(`kinds/${kind}.njk`, {
      ...options,
      definition,
      view: viewOf(definition, printing),
      number: this.book.numbers.get(id),
      noteHtml: note && printing.text(note),
      withHtml: tables && printing.sayHtml(also, { tables }),
      isSecret: this.secrets.has(id),
      faults: this.book.faults.get(id) ?? [],
      heading: `h${headingLevel}`,
      subheading: `h${Math.min(6, headingLevel + 1)}`,
      paged: medium.paged,
      sayHtml: printing.sayHtml,
      iconCredit: () => silhouetteCredit([definition], this.book),
    });
    return this.inLanguage(html, medium);
  }

  passage(passage: Passage, medium: Medium): Html {
    return this.inLanguage(passageHtml(passage, this.book, medium), medium);
  }

  statBlock(block: StatBlock, medium: Medium, options: StatBlockOptions = {}): Html {
    return this.inLanguage(statBlockHtml(block, new References(this.book, medium), this.book.say, options), medium);
  }

  /** A line for each creature of these definitions, and of the groups that they name. */
  statLines(definitions: readonly Definition[]): Html {
    const { book } = this;
    const named = definitions.flatMap(linkedIds).flatMap((id) => book.definitions.get(id) ?? []);
    const inner = named.filter((each) => ruleOf(each).isWhole ?? book.hosts.has(each.id));
    return statLinesHtml(statBlocksIn([...definitions, ...inner], book), book.say);
  }

  /** The sources, the author's credits and licence, and ours for the pictures and the type. */
  credits(medium: Medium): Html {
    return this.templates.render("partials/credits.njk", creditsView(this.book, medium));
  }

  printing(definition: Definition, medium: Medium, oddsShown: OddsShown = "none"): Printing {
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
      pool: (key) => {
        const { mark = "", keeper = definition.id } = this.pools.get(key) ?? {};
        return { mark, keeper: keeper === definition.id ? undefined : { link: keeper } };
      },
      oddsShown,
      statBlocks: book.statBlocks,
      statBlockPage: (key) => references.statBlockPage(key),
      statBlockLink: (key, nameHtml) => references.statBlockLink(key, nameHtml),
      // The site has its own bar, and a screen has no room for one.
      characters: medium.paged && !medium.besideBooklet ? book.characters : undefined,
      difficulty: (column) => this.difficulty(definition, column),
      picture: (entry) => this.picture(entry, medium),
      iconSvg(icon) {
        const own = book.pictures.get(icon);
        if (own) return `<image href="${escapeHtml(assetAt(own, medium.assets))}" width="512" height="512"/>`;
        return book.silhouettes.get(icon) ?? "";
      },
      others: othersIn(book),
      branches: (leg) => branchesOfLeg(leg, book),
      bodyPt: medium.bodyPt,
    };
  }

  /** A table that can't be rolled, as in a draft, prints with no bar. */
  private difficulty(definition: Definition, column: string | undefined): DifficultyRow {
    const { book } = this;
    try {
      return difficultyOdds(definition, valuesFor(definition, { column }, book), book);
    } catch (reason) {
      if (reason instanceof Refusal) return { outcomes: [] };
      throw reason;
    }
  }

  private inLanguage(html: Html, { paged }: Medium): Html {
    return paged ? hyphenated(typeset(html, this.book), this.book) : typeset(html, this.book);
  }

  private picture(entry: Entry, medium: Medium): Html {
    const own = this.book.pictures.get(entry.icon ?? "");
    if (own) return `<img src="${escapeHtml(assetAt(own, medium.assets))}" alt="">`;
    const name = iconOf(entry, this.book);
    return name ? `<svg viewBox="0 0 512 512" aria-hidden="true">${this.book.silhouettes.get(name)}</svg>` : "";
  }
}
