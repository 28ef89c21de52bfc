import { publicPassage } from "../compile/prose-secrets.ts";
import { titledChapters } from "../compile/prose-words.ts";
import type { Passage } from "../compile/prose.ts";
import type { Place } from "../problems/problem.ts";
import { startOf } from "../problems/problem.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { wordsOf } from "../roll/library.ts";
import type { Link } from "../text/pieces.ts";
import { backReferences, type Book } from "./book.ts";
import type { Block } from "./order.ts";

/** What is marked `secret` or placed in a secret chapter, with the subtables and inner tables of each. */
export function secretIds({ definitions, hosts, chapters }: Book): Set<string> {
  const all = [...definitions.values()];
  const secret = new Set([
    ...all.filter((each) => each.secret).map(({ id }) => id),
    ...chapters.flatMap(({ secret, blocks }) =>
      blocks.flatMap((block) => ("id" in block && (secret || block.secret) ? block.id : [])),
    ),
  ]);
  const above = (each: Definition): string[] => [hosts.get(each.id) ?? "", hooksOf(each).parent(each) ?? ""];
  const dependent = all.filter((each) => above(each).some(Boolean));
  for (const id of secret) for (const each of dependent) if (above(each).includes(id)) secret.add(each.id);
  return secret;
}

export interface Secret {
  what: string;
  place: Place;
}

/** Everything that the public edition lacks. */
export function secretsOf(book: Book): Secret[] {
  const ids = secretIds(book);
  return [
    ...book.chapters.flatMap(({ secret, title, file, blocks }): Secret[] =>
      secret
        ? [{ what: `the chapter "${title}"`, place: startOf(file!) }]
        : blocks.flatMap((block) =>
            "tokens" in block && block.secret ? { what: "a passage", place: block.place } : [],
          ),
    ),
    ...[...book.definitions.values()].flatMap((each) =>
      ids.has(each.id) ? { what: `"${each.title}"`, place: each.place } : hooksOf(each).secretsIn(each),
    ),
  ];
}

/**
 * The book as it may be published: the same book if it has no secrets. Tables keep their numbers, and a link to a
 * secret keeps only the author's own words for it.
 */
export function publicEdition(book: Book): Book {
  const secret = secretIds(book);
  const isSecret = (block: Block): boolean => ("id" in block ? secret.has(block.id) : publicPassage(block) !== block);
  const { credits, licence } = book.settings;
  const blocks = [
    ...book.chapters.flatMap(({ heading, blocks }) => [heading ?? [], blocks].flat()),
    ...credits,
    ...licence,
  ];
  if (!secret.size && !book.chapters.some((chapter) => chapter.secret) && !blocks.some(isSecret)) return book;
  const published = (passages: Passage[]): Passage[] => passages.flatMap((each) => publicPassage(each) ?? []);
  const settings = { ...book.settings, credits: published(credits), licence: published(licence) };
  const blank = (_: string, value: Partial<Link> | null): unknown =>
    secret.has(value?.link ?? "") ? { link: "", label: value!.label ?? book.say("GM’s secret") } : value;
  const kept = [...book.definitions.values()].filter(({ id }) => !secret.has(id));
  const definitions = new Map(kept.map((each) => [each.id, JSON.parse(JSON.stringify(each, blank)) as Definition]));
  // A name as typed holds the targets of its links.
  for (const encounter of [...definitions.values()].flatMap(encountersOf))
    encounter.name = wordsOf({ ...book, definitions }, encounter.text);
  const chapters = book.chapters
    .map((chapter) => ({
      ...chapter,
      heading: chapter.heading && publicPassage(chapter.heading),
      blocks: chapter.blocks.flatMap((block): Block[] =>
        "tokens" in block ? published([block]) : isSecret(block) ? [] : [block],
      ),
    }))
    .filter((chapter, index) => !chapter.secret && (chapter.blocks.length || !book.chapters[index]!.blocks.length));
  // A fault's message may quote a secret.
  const faults = new Map(
    [...book.faults].map(([id, each]) => [
      id,
      each.map((fault) => ({ ...fault, fact: book.say("This has a fault."), fix: "" })),
    ]),
  );
  const edition = { ...book, definitions, chapters, faults, settings };
  return { ...edition, chapters: titledChapters(edition), usedBy: backReferences(edition) };
}
