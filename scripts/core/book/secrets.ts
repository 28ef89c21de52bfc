import type { Mention } from "../compile/mentions.ts";
import { publicPassage } from "../compile/prose-secrets.ts";
import { titledChapters } from "../compile/prose-words.ts";
import type { Passage } from "../compile/prose.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { type Link, linksIn, plain } from "../text/pieces.ts";
import { backReferences, type Book } from "./book.ts";
import { withPublicCreatures } from "./creatures-secret.ts";
import type { Chapter, ChapterBlock } from "./order.ts";
import { secretIds } from "./secret-list.ts";

/** The keys of a compiled definition whose values are not an author's words. */
const NOT_WORDS = /^(id|kind|link|file|open|close|icon|match|parent|subtableOf)$/;

const published = (passages: Passage[]): Passage[] => passages.flatMap((each) => publicPassage(each) ?? []);

function publicChapters({ chapters }: Book, secret: ReadonlySet<string>): Chapter[] {
  return chapters.flatMap((chapter) => {
    if (chapter.secret) return [];
    const blocks = chapter.blocks.flatMap((block): ChapterBlock[] =>
      "tokens" in block ? published([block]) : secret.has(block.id) ? [] : [block],
    );
    const heading = chapter.heading && publicPassage(chapter.heading);
    return blocks.length || !chapter.blocks.length ? { ...chapter, heading, blocks } : [];
  });
}

/** Puts other words for each of some names, with or without its brackets. */
function veiled(text: string, names: readonly Mention[], veil: string): string {
  return names.reduce((words, name) => {
    const literal = name.words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return words.replace(
      new RegExp(`\\[\\[ *${literal} *\\]\\]|(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "giu"),
      () => veil,
    );
  }, text);
}

interface Veiling {
  secret: ReadonlySet<string>;
  /** What stands for a secret's name. */
  veil: string;
  /** The secrets that a definition, or the title of a file, names in plain words. */
  secretNames(idOrFile: string | undefined): Mention[];
  titleOf(id: string): string;
}

/** A preview makes an edition at each save, and renders again only the definitions that are not the very same. */
const lastMade = new WeakMap<Definition, { from: string; made: Definition }>();

/** A definition without its secret parts, in which a link to a secret keeps only the author's own words for it. */
function publicDefinition(whole: Definition, { secret, veil, secretNames, titleOf }: Veiling): Definition {
  const names = secretNames(whole.id);
  const kept = hooksOf(whole).withoutSecrets(whole);
  const ids = linksIn(kept).map(({ link }) => link);
  const isAsItWas = !names.length && !ids.some((id) => secret.has(id));
  if (kept === whole && isAsItWas) return whole;
  const from = JSON.stringify([veil, names, ids.map((id) => secret.has(id) || titleOf(id))]);
  if (lastMade.get(whole)?.from === from) return lastMade.get(whole)!.made;

  const notes = names.filter(({ note }) => note);
  const blank = (key: string, value: Partial<Link> | string | null): unknown => {
    if (typeof value === "string") return NOT_WORDS.test(key) ? value : veiled(value, notes, veil);
    return secret.has(value?.link ?? "") ? { link: "", label: value!.label ?? veil } : value;
  };
  const made = isAsItWas ? kept : (JSON.parse(JSON.stringify(kept, blank)) as Definition);
  if (!isAsItWas) {
    made.title = titleOf(whole.id);
    // A name as typed holds the targets of its links.
    for (const encounter of encountersOf(made)) encounter.name = plain(encounter.text, titleOf);
  }
  lastMade.set(whole, { from, made });
  return made;
}

/** The book as it may be published: the same book if it has no secrets. Tables keep their numbers. */
export function publicEdition(book: Book): Book {
  if (book.edition === "public") return book;
  const secret = secretIds(book);
  const kept = [...book.definitions.values()].filter(({ id }) => !secret.has(id));
  const shown = publicChapters(book, secret);
  const shownFiles = new Set([
    ...kept.map(({ place }) => place.file),
    ...shown.flatMap(({ file, blocks }) => [file, ...blocks.map((block) => "tokens" in block && block.place.file)]),
  ]);
  const secretNames = (key: string = ""): Mention[] =>
    (book.mentions.get(key) ?? []).filter(({ ids, note }) =>
      note ? !shownFiles.has(note) : ids.some((id) => secret.has(id)),
    );
  const veil = book.say("GM’s secret");
  const titleOf = (id: string): string =>
    secret.has(id) ? veil : veiled(book.definitions.get(id)?.title ?? id, secretNames(id), veil);
  const veiling = { secret, veil, secretNames, titleOf };
  const definitions = new Map(kept.map((each) => [each.id, publicDefinition(each, veiling)]));
  const chapters = shown.map((chapter) => ({
    ...chapter,
    title: veiled(chapter.title, secretNames(chapter.file), veil),
  }));
  const { credits, licence } = book.settings;
  const settings = { ...book.settings, credits: published(credits), licence: published(licence) };
  // A fault's message may quote a secret.
  const faults = new Map(
    [...book.faults].map(([id, each]) => [
      id,
      each.map((fault) => ({ ...fault, fact: book.say("This has a fault."), fix: "" })),
    ]),
  );
  const edition = withPublicCreatures({ ...book, definitions, chapters, faults, settings }, (words, from) =>
    veiled(words, secretNames(from), veil),
  );
  return { ...edition, edition: "public", chapters: titledChapters(edition), usedBy: backReferences(edition) };
}
