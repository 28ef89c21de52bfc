import type MarkdownIt from "markdown-it";
import { DICE_IN_TEXT, parseDice } from "../dice/notation.ts";
import { createMarkdown } from "./markdown.ts";
import type { Piece, Style, Text } from "./pieces.ts";

/** The id that a link's target means, or nothing if it should stay plain words. */
export type FindId = (target: string) => string | undefined;

const MARKUP = /[*_`[\]\\<&~\n]/;
let parser: MarkdownIt | undefined;

/** Parses an entry's text into words, styles, dice and links. */
export function parseText(source: string, findId: FindId): Text {
  if (!MARKUP.test(source)) return withDice(source);
  parser ??= createMarkdown();
  const tokens = parser.parseInline(source, {})[0]?.children ?? [];
  let insideAddress = false;
  return tokens.flatMap((token): Piece[] => {
    if (token.type === "wikilink") return wikilink(token.content, token.info, findId);
    if (token.type === "code_inline") return [{ code: token.content }];
    if (token.type.endsWith("break")) return [" "];
    if (token.tag === "a") {
      // Only an address on the web means anything outside the author's own notes.
      const href = token.attrGet("href") ?? "";
      if (token.nesting < 0) return insideAddress ? [{ close: "a" }] : [];
      insideAddress = isWebAddress(href);
      return insideAddress ? [{ open: "a", href }] : [];
    }
    if (token.nesting) return [token.nesting > 0 ? { open: token.tag as Style } : { close: token.tag as Style }];
    return withDice(token.content);
  });
}

export function isWebAddress(href: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(href);
}

/** What `[[target|label]]` stands for: a link, dice, or the words alone. */
export function wikilink(target: string, label: string, findId: FindId): Piece[] {
  const dice = parseDice(target);
  if (dice?.terms.length) return [{ dice, written: target }];
  const id = findId(target);
  if (id === undefined) return [label || target];
  return [label ? { link: id, label } : { link: id }];
}

function withDice(words: string): Piece[] {
  if (!/[dw][\d%]/i.test(words)) return words ? [words] : [];
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: written, index } of words.matchAll(DICE_IN_TEXT)) {
    const dice = parseDice(written);
    if (!dice) continue;
    pieces.push(words.slice(from, index), { dice, written });
    from = index + written.length;
  }
  return [...pieces, words.slice(from)].filter((piece) => piece !== "");
}
