import type { Book } from "../book/book.ts";
import { asideIds } from "../compile/creature-asides.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import type { Link } from "../text/pieces.ts";

/** Where markup is going: how it reaches definitions and assets from there. */
export interface Medium {
  /** The address of a definition that has a place of its own. */
  href(id: string): string;
  /** On the site, the address of a chapter's page. */
  chapterHref?(slug: string): string;
  /** On the site, the address of the page of stat blocks. */
  bestiaryHref?: string;
  /** The way to `assets/`, ending in a slash. */
  assets: string;
  paged: boolean;
  /** On a screen or a loose chart, every reference also gives its page in the booklet. */
  besideBooklet?: boolean;
  /** On paper, the room inside a page's margins. */
  bodyPt?(): { width: number; height: number };
}

/** No definition's id has an underscore. */
export function creatureAnchor(key: string): string {
  return `creature_${key}`;
}

/** Each link costs a PDF three objects, and past this many in one list they are a sixth of a large book's. */
const MOST_LINKED_NUMBERS = 24;

/** Writes references to definitions, for one medium. */
export class References {
  private readonly book: Book;
  private readonly medium: Medium;

  constructor(book: Book, medium: Medium) {
    this.book = book;
    this.medium = medium;
  }

  get isPaged(): boolean {
    return this.medium.paged;
  }

  /** `say` for a label whose slots hold markup. */
  readonly sayHtml = (english: string, values: Record<string, Html | number> = {}): Html =>
    escapeHtml(this.book.say(english)).replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot));

  /** The definition in whose place this one prints; nothing for a secret or a broken link. */
  private placeOf({ link }: Link): string | undefined {
    const id = this.book.hosts.get(link) ?? link;
    return this.book.definitions.has(id) && this.book.definitions.has(link) ? id : undefined;
  }

  private anchor(id: string, html: Html, kind: string = "whole"): Html {
    return `<a class="${kind}" href="${escapeHtml(this.medium.href(id))}">${html}</a>`;
  }

  /** A slot that the paginator fills with a page number. */
  private page(id: string): Html {
    return this.sayHtml("p. {page}", { page: `<span data-page="${escapeHtml(id)}"></span>` }).replace(" <", "&nbsp;<");
  }

  words(link: Link): string {
    return (
      link.label ??
      this.book.definitions.get(link.link)?.title ??
      this.book.bestiaries.get(link.link) ??
      this.book.say("GM’s secret")
    );
  }

  /** On the site the words are the link; on paper the reference beside them is. */
  title(link: Link, words: string = this.words(link)): Html {
    const id = this.placeOf(link);
    return id && !this.medium.paged ? this.anchor(id, escapeHtml(words), "title") : escapeHtml(words);
  }

  /** "Table 12", "see Groups, p. 21" or "p. 5". */
  reference(link: Link): Html {
    const id = this.placeOf(link);
    if (!id) return escapeHtml(this.words(link));
    const { paged, besideBooklet } = this.medium;
    const [number, definition] = [this.book.numbers.get(id), this.book.definitions.get(id)!];
    // A hoard is written as a group, but nobody looks for it among them.
    const { gatheredIn } = hooksOf(definition);
    const name = number
      ? this.sayHtml("Table {number}", { number })
      : gatheredIn && !asideIds(this.book).has(id)
        ? this.sayHtml("see {groups}", { groups: this.sayHtml(gatheredIn.title) })
        : paged
          ? ""
          : escapeHtml(definition.title);
    const page = paged && (besideBooklet || !number) ? this.page(id) : "";
    return this.anchor(id, [name, page].filter(Boolean).join(", "));
  }

  /** "12, p. 9", where the heading has said that these are tables. */
  locator(link: Link): Html {
    const number = this.placeOf(link) && this.book.numbers.get(link.link);
    return number && this.medium.paged
      ? this.anchor(link.link, `<b>${number}</b>, ${this.page(link.link)}`)
      : this.reference(link);
  }

  /** A link in running text: its words, and where it leads. */
  mention(link: Link): Html {
    return this.medium.paged && this.placeOf(link)
      ? `${this.title(link)} <span class="see">(${this.reference(link)})</span>`
      : this.title(link);
  }

  /** Tables' bare numbers, and where anything else is, with commas between. */
  briefs(ids: readonly string[]): Html {
    const { paged } = this.medium;
    const isPlain = paged && ids.length > MOST_LINKED_NUMBERS;
    const brief = (id: string, at: number): Html => {
      const [number, after] = [this.book.numbers.get(id), at < ids.length - 1 ? ", " : ""];
      if (!paged) return (number ? this.anchor(id, number) : this.title({ link: id })) + after;
      if (!number) return this.anchor(id, this.page(id)) + after;
      // A comma inside the link saves a tag.
      return isPlain ? number + after : this.anchor(id, number + after, "brief");
    };
    const html = ids.map(brief).join("");
    return isPlain ? `<span class="brief">${html}</span>` : html;
  }

  /** A bare number, which is also the link: one element, since a large book has thousands. */
  statBlockPage(key: string): Html {
    if (!this.medium.paged) return "";
    const anchor = creatureAnchor(key);
    return `<a href="${escapeHtml(this.medium.href(anchor))}" data-page="${escapeHtml(anchor)}"></a>`;
  }

  statBlockLink(key: string, nameHtml: Html): Html {
    const { bestiaryHref } = this.medium;
    if (bestiaryHref === undefined) return nameHtml;
    return `<a class="statted" href="${escapeHtml(`${bestiaryHref}#${encodeURIComponent(creatureAnchor(key))}`)}">${nameHtml}</a>`;
  }

  /** "Tables 23, 26B, 35", then any procedures and groups by name, each with its pages. The site names them all. */
  list(places: readonly { id: string; anchor: string }[], namesAll: boolean = !this.medium.paged): Html {
    const numbered: string[] = [];
    const others = new Map<string, string[]>();
    for (const { id, anchor } of places) {
      if (!namesAll && this.book.numbers.has(id)) numbered.push(id);
      else others.set(id, [...(others.get(id) ?? []), anchor]);
    }
    const list = this.briefs(numbered);
    const tables =
      numbered.length > 1
        ? this.sayHtml("Tables {numbers}", { numbers: list })
        : this.sayHtml("Table {number}", { number: list });
    const named = [...others].map(([link, anchors]) => {
      const pages = this.medium.paged ? anchors.map((anchor) => this.anchor(anchor, this.page(anchor))) : [];
      return [this.title({ link }), ...pages].join(", ");
    });
    // The word stays on a line with its first number.
    return [...(list ? [tables.replace(" <", "&nbsp;<")] : []), ...named].join("; ");
  }

  /** "See Tables 23, 26B, 35", and whatever else leads to a definition. */
  users(id: string): Html {
    const users = (this.book.usedBy.get(id) ?? []).map((user) => ({ id: user, anchor: user }));
    return users.length ? this.sayHtml("See {references}", { references: this.list(users, false) }) : "";
  }
}
