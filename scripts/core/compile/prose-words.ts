import type { Token } from "markdown-it";
import { type Link, plain, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import type { Say } from "../words/say.ts";
import type { NoteLink } from "./prose-notes.ts";
import { ANY_MARK } from "./prose-source.ts";
import { typedWords } from "./prose-tree.ts";
import type { Passage } from "./prose.ts";

/** As much of an edition of the book as its prose refers to. */
export interface ProseEdition {
  definitions: ReadonlyMap<string, { id: string; title: string; place: { file: string } }>;
  chapters: readonly {
    slug: string;
    file?: string;
    heading?: Passage;
    blocks: readonly (Passage | { id: string })[];
  }[];
  say: Say;
}

/** Where a note's link leads: to a chapter and perhaps a heading in it, or to the note's first definition. */
export type Destination = { chapter: string; heading?: Token } | Link;

interface NoteIndex {
  notes: Map<string, Destination>;
  sections: Map<string, Destination>;
}

const indexes = new WeakMap<ProseEdition, NoteIndex>();

function sectionKey({ place }: Passage, words?: Token): string {
  return `${place.file}#${slug(typedWords(words?.children ?? []))}`;
}

function indexOf(edition: ProseEdition): NoteIndex {
  if (indexes.has(edition)) return indexes.get(edition)!;
  const index: NoteIndex = { notes: new Map(), sections: new Map() };
  const add = (to: Map<string, Destination>, key: string, place: Destination): unknown =>
    to.has(key) || to.set(key, place);
  for (const { slug: chapter, file, heading } of edition.chapters) {
    if (file) add(index.notes, file, { chapter });
    if (heading) add(index.sections, sectionKey(heading, heading.tokens[1]), { chapter });
  }
  for (const { slug: chapter, blocks } of edition.chapters)
    for (const block of blocks) {
      if (!("tokens" in block)) continue;
      const { tokens, place } = block;
      add(index.notes, place.file, { chapter, heading: tokens[0]!.type === "heading_open" ? tokens[0] : undefined });
      tokens.forEach((token, at) => {
        const heading = token.type === "heading_open" ? token : undefined;
        if (heading ?? token.type === "callout_title_open")
          add(index.sections, sectionKey(block, tokens[at + 1]), { chapter, heading });
      });
    }
  for (const { id, place } of edition.definitions.values()) add(index.notes, place.file, { link: id });
  return indexes.set(edition, index).get(edition)!;
}

/** Nothing if this edition lacks the note. A heading that it lacks leads to the top of the note. */
export function destinationOf({ file, section }: NoteLink, edition: ProseEdition): Destination | undefined {
  const { notes, sections } = indexOf(edition);
  return sections.get(`${file}#${section}`) ?? notes.get(file);
}

function namesWhatIsGone({ file, section, names }: NoteLink, edition: ProseEdition): boolean {
  const { notes, sections } = indexOf(edition);
  return names === "section" ? !sections.has(`${file}#${section}`) : names === "note" && !notes.has(file);
}

/** Inline tokens without the words of any link that only names something which this edition lacks. */
export function withoutSecretNames(tokens: Token[], edition: ProseEdition): Token[] {
  if (!tokens.some(({ type, meta }) => type === "link_open" && meta)) return tokens;
  let isHiding = false;
  return tokens.flatMap((token) => {
    if (isHiding) return ((isHiding = token.type !== "link_close"), []);
    const link = token.type === "link_open" ? ((token.meta ?? null) as NoteLink | null) : null;
    isHiding = link !== null && namesWhatIsGone(link, edition);
    if (!isHiding) return token;
    return Object.assign(new (token.constructor as typeof Token)("text", "", 0), {
      content: edition.say("GM’s secret"),
    });
  });
}

function wordsOfToken(token: Token, edition: ProseEdition): string {
  const { type, content, meta, children, block } = token;
  const titleOf = (id: string): string => edition.definitions.get(id)?.title ?? edition.say("GM’s secret");
  if (type === "wikilink") return plain(meta as Text, titleOf);
  if (!children) return type.endsWith("break") || block ? ` ${content}` : content;
  const words = withoutSecretNames(children, edition).map((child) => wordsOfToken(child, edition));
  return type === "inline" ? words.join("") : ` ${words.join("")} `;
}

/** A passage's plain words in one edition, with "GM’s secret" for whatever that edition lacks. */
export function passageWords({ tokens }: Pick<Passage, "tokens">, edition: ProseEdition): string {
  const words = tokens.map((token) => wordsOfToken(token, edition)).join("");
  return words.replace(ANY_MARK, "").replace(/\s+/g, " ").trim();
}

/** An edition's chapters, each titled by its heading as that edition may show it. */
export function titledChapters<Titled extends { title: string; heading?: Passage }>(
  edition: ProseEdition & { chapters: readonly Titled[] },
): Titled[] {
  const chapters: readonly Titled[] = edition.chapters;
  return chapters.map((chapter) =>
    chapter.heading ? { ...chapter, title: passageWords(chapter.heading, edition) || chapter.title } : chapter,
  );
}
