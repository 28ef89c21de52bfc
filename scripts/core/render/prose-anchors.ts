import type { Token } from "markdown-it";
import type { Book } from "../book/book.ts";
import { tokensIn } from "../compile/prose-secrets.ts";
import { passageWords } from "../compile/prose-words.ts";
import { slug } from "../text/slug.ts";

/** What can be linked to in one edition's prose. It is worked out from that edition alone, so it tells of no secret. */
export interface ProseAnchors {
  /** `id` is a heading's name within its chapter's page, and `anchor` within the whole booklet. */
  headings: Map<Token, { id: string; anchor: string }>;
  /** By the `meta` that a footnote's marks share. They are numbered afresh in each chapter. */
  footnotes: Map<object, { number: number; key: string; first: Token }>;
}

const known = new WeakMap<Book, ProseAnchors>();

export function anchorsOf(book: Book): ProseAnchors {
  if (known.has(book)) return known.get(book)!;
  const { headings, footnotes }: ProseAnchors = { headings: new Map(), footnotes: new Map() };
  for (const chapter of book.chapters) {
    const uses = new Map<string, number>();
    let number = 0;
    const tokens = chapter.blocks.flatMap((block) => ("tokens" in block ? tokensIn(block.tokens) : []));
    tokens.forEach((token, index) => {
      if (token.type === "footnote_mark" && !footnotes.has(token.meta))
        footnotes.set(token.meta, { number: ++number, key: `note_${chapter.slug}_${number}`, first: token });
      if (token.type !== "heading_open") return;
      const name = slug(passageWords({ tokens: [tokens[index + 1]!] }, book));
      const use = uses.set(name, (uses.get(name) ?? 0) + 1).get(name)!;
      // No other id on a page, and no definition's, has an underscore.
      const id = `_${name}${use > 1 ? `_${use}` : ""}`;
      headings.set(token, { id, anchor: `chapter_${chapter.slug}${id}` });
    });
  }
  return known.set(book, { headings, footnotes }).get(book)!;
}
