import { type Book, definitionsIn, placedIn } from "../book/book.ts";
import { creaturesOf } from "../book/creatures.ts";
import type { Chapter } from "../book/order.ts";
import { definitionPath } from "./addresses.ts";
import type { Definition } from "../procedures/kinds.ts";
import { type DocumentName, documentPrintedAs, DOCUMENTS } from "../render/document-list.ts";
import { assetUrl, type Medium, type Renderer } from "../render/renderer.ts";
import { linkedIds } from "../roll/library.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import { firstOddsHtml, firstValues, type Form, formOf } from "./forms.ts";
import { chapterLink, chapterPath, definitionLink, linksFrom, type PageLink, stretchAround } from "./navigation.ts";

/** What is the same on every page, and is not in the book. */
export interface Shell {
  /** The PDFs beside the home page. */
  pdfs: readonly string[];
  /** The printed documents under `print/`. */
  documents: readonly DocumentName[];
  /** Changes whenever a script, a stylesheet or any data does. */
  version: string;
  /** The service worker's path, if there is one. */
  worker?: string;
}

/** Part of a chapter: prose, a definition to roll, or links to a long run of them. */
type Part = { html: Html } | { html: Html; form: Form; path: string } | { links: PageLink[] };

/** A chapter shows a run of up to this many definitions whole. */
const LONGEST_RUN = 12;

function mediumAt(root: string): Medium {
  return { href: (id) => root + definitionPath(id), assets: `${root}assets/`, paged: false };
}

/** A page loads the roller only if it has something to roll. */
function withParts(parts: Part[]): object {
  return { parts, rolls: parts.some((part) => "form" in part) };
}

/** The site's pages. Each is rendered only when it is asked for, at a cost that does not grow with the book. */
export class Pages {
  /** For each page's path, the way to render it. */
  readonly all = new Map<string, () => Html>();
  private readonly renderer: Renderer;
  private readonly book: Book;
  private readonly shell: Shell;
  private readonly contents: (PageLink & { definitions: PageLink[] })[];

  constructor(renderer: Renderer, shell: Shell) {
    const { book } = renderer;
    [this.renderer, this.book, this.shell] = [renderer, book, shell];
    this.contents = book.chapters.map((chapter) => ({
      ...chapterLink(chapter),
      definitions: definitionsIn(chapter, book).map((definition) => definitionLink(definition, book)),
    }));
    this.add("index.html", "home", (medium) => this.home(medium));
    this.add("creatures/index.html", "creatures", (medium) => ({ letters: this.creatures(medium) }));
    this.add("log/index.html", "log", () => ({ rolls: true }));
    this.add("credits/index.html", "credits", (medium) => ({ creditsHtml: renderer.credits(medium) }));
    const links = this.contents.flatMap(({ definitions }) => definitions);
    let position = 0;
    book.chapters.forEach((chapter, index) => {
      const [previous, next] = [this.contents[index - 1], this.contents[index + 1]];
      const page = (medium: Medium): object => ({ ...withParts(this.partsOf(chapter, medium)), previous, next });
      this.add(chapterPath(chapter), "chapter", page, index);
      definitionsIn(chapter, book).forEach((definition, place) => {
        const [previous, next] = [links[position - 1], links[++position]];
        const page = (medium: Medium): object => ({ ...this.definition(definition, medium), previous, next });
        this.add(definitionPath(definition.id), "definition", page, index, place);
      });
    });
  }

  private add(path: string, layout: string, dataOf: (medium: Medium) => object, chapter = -1, place = 0): void {
    this.all.set(path, () => {
      const { book, shell, contents } = this;
      const root = "../".repeat(path.split("/").length - 1) || "./";
      return this.renderer.templates.render(`site/${layout}.njk`, {
        ...{ path, root, layout, shell },
        ...linksFrom(path, root),
        settings: book.settings,
        hasWords: Object.keys(book.settings.words).length > 0,
        chapter: contents[chapter],
        chapters: stretchAround(contents, chapter),
        neighbours: stretchAround(contents[chapter]?.definitions ?? [], place),
        printViews: shell.documents.map((name) => ({
          title: shell.documents.length > 1 ? book.say(DOCUMENTS[name].title) : book.say("Print view"),
          path: `print/${name}.html`,
        })),
        ...dataOf(mediumAt(root)),
      });
    });
  }

  private playable(definition: Definition, medium: Medium): Part {
    const form = formOf(definition, firstValues(definition, this.book), this.book);
    return { html: this.renderer.definition(definition, medium), form, path: definitionPath(definition.id) };
  }

  private home(medium: Medium): object {
    const { book } = this;
    const [first, second] = placedIn(book);
    return {
      contents: this.contents,
      coverUrl: book.settings.cover && assetUrl(book.settings.cover, medium),
      downloads: this.shell.pdfs.map((path) => ({ path, title: book.say(documentPrintedAs(path)?.title ?? path) })),
      // A book of one table opens on it.
      ...withParts(first && !second ? [this.playable(first, medium)] : []),
    };
  }

  private partsOf({ blocks }: Chapter, medium: Medium): Part[] {
    const runs: (Definition[] | Part)[] = [];
    for (const block of blocks) {
      const last = runs.at(-1);
      if ("tokens" in block) runs.push({ html: this.renderer.passage(block, medium) });
      else if (Array.isArray(last)) last.push(this.book.definitions.get(block.id)!);
      else runs.push([this.book.definitions.get(block.id)!]);
    }
    return runs.flatMap((run) => {
      if (!Array.isArray(run)) return run;
      if (run.length > LONGEST_RUN) return { links: run.map((definition) => definitionLink(definition, this.book)) };
      return run.map((definition) => this.playable(definition, medium));
    });
  }

  private definition(definition: Definition, medium: Medium): object {
    const { book, renderer } = this;
    const values = firstValues(definition, book);
    const oddsHtml = firstOddsHtml(definition, values, book);
    const leadsOn =
      linkedIds(definition).length > 0 ||
      (definition.kind === "table" && definition.entries.some(({ again }) => again));
    return {
      title: definition.title,
      level: definition.level,
      number: book.numbers.get(definition.id),
      rolls: true,
      form: formOf(definition, values, book),
      definitionHtml: renderer.definition(definition, medium, 1, { untitled: true }),
      oddsHtml,
      hasOdds: oddsHtml !== undefined,
      hasDeepOdds: leadsOn && definition.kind !== "group",
      users: (book.usedBy.get(definition.id) ?? []).map((id) => definitionLink(book.definitions.get(id)!, book)),
    };
  }

  private creatures(medium: Medium): object[] {
    const { book } = this;
    const placeHtml = (id: string): Html => {
      const [title, number] = [escapeHtml(book.definitions.get(id)!.title), book.numbers.get(id)];
      return `<a href="${escapeHtml(medium.href(id))}"${number ? ` title="${title}"` : ""}>${number ?? title}</a>`;
    };
    const places = new Map(placedIn(book).map(({ id }) => [id, placeHtml(id)]));
    const letters = new Map<string, object[]>();
    for (const { name, letter, ids } of creaturesOf(book)) {
      const placesHtml = ids.map((id) => places.get(id)).join(" ");
      (letters.get(letter) ?? letters.set(letter, []).get(letter)!).push({ name, placesHtml });
    }
    return [...letters].map(([letter, creatures]) => ({ letter, creatures }));
  }
}
