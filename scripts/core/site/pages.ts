import { type Book, definitionsIn, placedIn } from "../book/book.ts";
import { bestiaryOf } from "../book/creatures-used.ts";
import type { Chapter } from "../book/order.ts";
import type { Definition } from "../procedures/kinds.ts";
import { type DocumentName, documentPrintedAs, DOCUMENTS } from "../render/document-list.ts";
import { assetAt } from "../project/assets.ts";
import type { Medium, Renderer } from "../render/renderer.ts";
import type { Html } from "../text/html.ts";
import { slug } from "../text/slug.ts";
import { definitionPath, rootFrom } from "./addresses.ts";
import { bestiaryPage } from "./creatures.ts";
import { definitionPage } from "./definition-page.ts";
import type { RollerForm } from "./forms.ts";
import { creaturesPage, logPage } from "./lists.ts";
import { chapterLink, chapterPath, definitionLink, linksFrom, type PageLink, stretchAround } from "./navigation.ts";
import type { ListedPage } from "./options.ts";
import { mediumAt, Playables } from "./playables.ts";
import { screenPage } from "./screen.ts";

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
type ChapterPart = { html: Html } | { html: Html; form: RollerForm; path: string } | { links: PageLink[] };

/** A chapter shows a run of up to this many definitions whole. */
const LONGEST_RUN = 12;

/** A page loads the roller only if it has something to roll. */
function withParts(parts: ChapterPart[]): object {
  return { parts, rolls: parts.some((part) => "form" in part) };
}

/** The site's pages. Each is rendered only when it is asked for, at a cost that does not grow with the book. */
export class Pages {
  /** For each page's path, the way to render it. */
  readonly all = new Map<string, () => Html>();
  /** The same pages, for a host site's lists. */
  readonly listed: ListedPage[] = [];
  private readonly renderer: Renderer;
  private readonly book: Book;
  private readonly shell: Shell;
  private readonly playables: Playables;
  private readonly hasBestiary: boolean;
  private readonly contents: (PageLink & { definitions: PageLink[] })[];

  constructor(renderer: Renderer, shell: Shell) {
    const { book } = renderer;
    const { say } = book;
    const playables = new Playables(renderer);
    [this.renderer, this.book, this.shell, this.playables] = [renderer, book, shell, playables];
    this.hasBestiary = bestiaryOf(book).length > 0;
    this.contents = book.chapters.map((chapter) => ({
      ...chapterLink(chapter),
      definitions: definitionsIn(chapter, book).map((definition) => definitionLink(definition, book)),
    }));
    this.add({ path: "index.html", title: book.settings.title }, "home", (medium) => this.home(medium));
    this.addChapters();
    const add = (layout: string, title: string, dataOf: (medium: Medium) => object): void =>
      this.add({ path: `${layout}/index.html`, title }, layout, dataOf);
    add("screen", say("GM screen"), () => screenPage(book, playables, "../"));
    add("creatures", say("Index of creatures"), (medium) => creaturesPage(book, medium));
    if (this.hasBestiary) add("bestiary", say("Bestiary"), (medium) => bestiaryPage(renderer, medium));
    add("log", say("Log"), () => logPage(book));
    add("credits", say("Credits"), (medium) => ({ creditsHtml: renderer.credits(medium) }));
  }

  /** One definition and its roller for another site's page, with links as from `DEEP_ROOT`. */
  inset(definition: Definition): Html {
    const data = { ...this.common(definitionPath(definition.id), "inset"), ...this.playables.of(definition) };
    return this.renderer.templates.render("site/inset.njk", data);
  }

  private addChapters(): void {
    const { book, contents, playables } = this;
    const links = contents.flatMap(({ definitions }) => definitions);
    let position = 0;
    book.chapters.forEach((chapter, index) => {
      const [previous, next] = [contents[index - 1], contents[index + 1]];
      const page = (medium: Medium): object => ({ ...withParts(this.partsOf(chapter, medium)), previous, next });
      this.add({ path: chapterPath(chapter), title: chapter.title }, "chapter", page, index);
      definitionsIn(chapter, book).forEach((definition, place) => {
        const { id, kind, title } = definition;
        const [previous, next] = [links[position - 1], links[++position]];
        const page = (): object => ({ ...definitionPage(definition, playables.of(definition), book), previous, next });
        const listed = { path: definitionPath(id), title, id, kind, number: book.numbers.get(id) };
        this.add({ ...listed, chapter: chapter.title }, "definition", page, index, place);
      });
    });
  }

  private common(path: string, layout: string): object {
    const { settings, edition } = this.book;
    return {
      ...{ path, layout, settings, root: rootFrom(path), shell: this.shell },
      isForGm: edition === "gm",
      hasWords: Object.keys(settings.words).length > 0,
    };
  }

  private add(page: ListedPage, layout: string, dataOf: (medium: Medium) => object, chapter = -1, place = 0): void {
    const { path } = page;
    this.listed.push(page);
    this.all.set(path, () => {
      const { book, shell, contents } = this;
      return this.renderer.templates.render(`site/${layout}.njk`, {
        ...linksFrom(path, rootFrom(path)),
        logName: `${slug(book.settings.title) || "tallybook"}-log`,
        hasBestiary: this.hasBestiary,
        characters: book.characters,
        chapter: contents[chapter],
        chapters: stretchAround(contents, chapter),
        neighbours: stretchAround(contents[chapter]?.definitions ?? [], place),
        printViews: shell.documents.map((name) => ({
          title: shell.documents.length > 1 ? book.say(DOCUMENTS[name].title) : book.say("Print view"),
          path: `print/${name}.html`,
        })),
        ...dataOf(mediumAt(rootFrom(path))),
        ...this.common(path, layout),
      });
    });
  }

  private playable(definition: Definition, medium: Medium): ChapterPart {
    const { form, path } = this.playables.of(definition);
    return { html: this.renderer.definition(definition, medium), form, path };
  }

  private home(medium: Medium): object {
    const { book } = this;
    const [first, second] = placedIn(book);
    const picture = book.settings.front ?? book.settings.cover;
    return {
      contents: this.contents,
      coverUrl: picture && assetAt(picture, medium.assets),
      downloads: this.shell.pdfs.map((path) => ({ path, title: book.say(documentPrintedAs(path)?.title ?? path) })),
      // A book of one table opens on it.
      ...withParts(first && !second ? [this.playable(first, medium)] : []),
    };
  }

  private partsOf({ blocks }: Chapter, medium: Medium): ChapterPart[] {
    const runs: (Definition[] | ChapterPart)[] = [];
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
}
