import type { Project } from "../compile/project.ts";
import { titledChapters } from "../compile/prose-words.ts";
import type { Settings } from "../compile/settings.ts";
import type { Problem } from "../problems/problem.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Definition } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { type Library, linkedIds } from "../roll/library.ts";
import { withCreaturesGathered } from "./creatures-gathered.ts";
import { numberTables } from "./numbers.ts";
import { type Chapter, chaptersOf, hostsOf } from "./order.ts";
import { secretsOf } from "./secret-list.ts";

/** A project in its printed order. */
export interface Book
  extends
    Library,
    Pick<Project, "stock" | "pictures" | "silhouettes" | "layouts" | "sheets" | "mentions" | "language"> {
  /** "gm" for a whole book that has secrets in it. */
  edition: "public" | "gm";
  settings: Settings;
  chapters: Chapter[];
  /** The numbers of tables, such as 27 and 27B, by id. */
  numbers: ReadonlyMap<string, string>;
  /** For each table that prints only inside a procedure, that procedure's id. */
  hosts: ReadonlyMap<string, string>;
  /** For each id, the definitions that lead to it, in printed order. A hosted table counts as its host. */
  usedBy: ReadonlyMap<string, string[]>;
  /** The titles of the bestiaries that are no secret, by id. They are not among its `definitions`. */
  bestiaries: ReadonlyMap<string, string>;
  /** The errors to mark, in a draft. */
  faults: ReadonlyMap<string, Problem[]>;
}

/** The GM's whole book, secrets included. */
export function bookOf(whole: Project): Book {
  const project = withCreaturesGathered(whole);
  const { definitions, say, settings, stock, pictures, silhouettes, layouts, sheets, faults } = project;
  const hosts = hostsOf(project);
  const chapters = chaptersOf(project, hosts);
  const tables = placedIn({ chapters, definitions }).filter(isTable);
  const book = {
    definitions,
    say,
    settings,
    stock,
    pictures,
    silhouettes,
    layouts,
    sheets,
    faults,
    chapters,
    hosts,
    mentions: project.mentions,
    language: project.language,
    statBlocks: project.statBlocks,
    bestiaries: project.bestiaries,
    characters: project.characters,
    numbers: numberTables(tables, definitions),
  };
  const edition = secretsOf(book).length ? "gm" : "public";
  return { ...book, chapters: titledChapters(book), edition, usedBy: backReferences(book) };
}

/** The definitions that have a place of their own, in printed order. */
export function placedIn(book: Pick<Book, "chapters" | "definitions">): Definition[] {
  return book.chapters.flatMap((chapter) => definitionsIn(chapter, book));
}

/** Those that a loose document prints. */
export function printedIn(book: Book, document: string): Definition[] {
  return placedIn(book).filter((definition) => hooksOf(definition).documents.includes(document));
}

export function definitionsIn({ blocks }: Chapter, { definitions }: Pick<Book, "definitions">): Definition[] {
  return blocks.flatMap((block) => ("id" in block ? definitions.get(block.id)! : []));
}

export function backReferences(book: Pick<Book, "chapters" | "definitions" | "hosts">): Map<string, string[]> {
  const usedBy = new Map<string, string[]>();
  for (const user of placedIn(book)) {
    const hosted = linkedIds(user).flatMap((id) => (book.hosts.get(id) === user.id && book.definitions.get(id)) || []);
    for (const id of new Set([user, ...hosted].flatMap(linkedIds))) {
      if (id !== user.id) (usedBy.get(id) ?? usedBy.set(id, []).get(id)!).push(user.id);
    }
  }
  return usedBy;
}
