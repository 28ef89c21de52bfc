import { type Book, bookOf } from "../../core/book/book.ts";
import { publicEdition } from "../../core/book/secrets.ts";
import type { Project } from "../../core/compile/project.ts";
import { untrustedLayouts } from "../../core/compile/trust.ts";
import { digestOf } from "../../core/files/bytes.ts";
import type { Problem } from "../../core/problems/problem.ts";
import type { DocumentName } from "../../core/render/document-list.ts";
import { documentNames } from "../../core/render/documents.ts";
import { Renderer } from "../../core/render/renderer.ts";
import type { DocumentDrafts, DocumentSource } from "../../core/render/updates.ts";
import { lazySite } from "../../core/site/site.ts";
import { editionAt, type EditionName } from "./editions.ts";

/** A document in parts, and a digest of what an open page can't take as an update. */
export type Printable = DocumentSource & { frame: string };

/** One edition of the project as it stands. Nothing is made until it is asked for. */
class Edition {
  private readonly renderer: Renderer;
  private readonly documents: DocumentName[];
  private readonly drafts: DocumentDrafts;
  private readonly version: string;
  private readonly printables = new Map<DocumentName, Printable>();
  private site?: ReturnType<typeof lazySite>;

  constructor(book: Book, drafts: DocumentDrafts, version: string) {
    this.renderer = new Renderer(book);
    this.documents = documentNames(book);
    this.drafts = drafts;
    this.version = version;
  }

  file(path: string): string | Uint8Array | undefined {
    const { renderer, version, documents } = this;
    return (this.site ??= lazySite(renderer, { version, documents }))(path);
  }

  printable(path: string): Printable | undefined {
    const name = this.documents.find((each) => path === `print/${each}.html`);
    if (name && !this.printables.has(name)) {
      const source = this.drafts.sourceOf(this.renderer, name);
      const frame = digestOf([source.shell, ...[...this.renderer.book.layouts.styles].flat()]);
      this.printables.set(name, { ...source, frame });
    }
    return name && this.printables.get(name);
  }
}

/** The project as it stands, errors and all. */
export class ProjectDraft {
  readonly problems: Problem[];
  /** Differs from that of every earlier draft. */
  readonly version: string;
  private readonly book: Book;
  private readonly drafts: Record<EditionName, DocumentDrafts>;
  private readonly editions: Partial<Record<EditionName, Edition>> = {};

  constructor(project: Project, trustLayouts: boolean, drafts: Record<EditionName, DocumentDrafts>, version: string) {
    const untrusted = trustLayouts ? [] : untrustedLayouts(project);
    if (untrusted.length) project.layouts.templates.clear();
    this.problems = [...untrusted, ...project.problems];
    this.book = bookOf(project);
    this.drafts = drafts;
    this.version = version;
  }

  get hasSecrets(): boolean {
    return this.book.edition === "gm";
  }

  /** One file of either edition's site; nothing if there is none at that path. */
  file(path: string): string | Uint8Array | undefined {
    const { edition, within } = editionAt(path);
    return this.edition(edition).file(within);
  }

  /** The document whose page is at a path, if any is. */
  printable(path: string): Printable | undefined {
    const { edition, within } = editionAt(path);
    return this.edition(edition).printable(within);
  }

  private edition(name: EditionName): Edition {
    const { book, drafts, version } = this;
    return (this.editions[name] ??= new Edition(name === "gm" ? book : publicEdition(book), drafts[name], version));
  }
}
