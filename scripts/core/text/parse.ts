import type MarkdownIt from "markdown-it";
import { DICE_IN_TEXT, parseDice } from "../dice/notation.ts";
import { createMarkdown } from "./markdown.ts";
import { type DicePiece, isDice, isLink, isStyle, type Piece, type Style, type Text } from "./pieces.ts";

/** The id that a link's target means, or nothing if it should stay plain words. */
type FindId = (target: string) => string | undefined;

const MARKUP = /[*_`[\]\\<&~\n]/;
let parser: MarkdownIt | undefined;

/** Parses an entry's text into words, styles, dice and links. */
export function parseText(source: string, findId: FindId): Text {
  if (!MARKUP.test(source)) return withDice(source);
  parser ??= createMarkdown();
  const tokens = parser.parseInline(source, {})[0]?.children ?? [];
  let insideAddress = false;
  const text = tokens.flatMap((token): Piece[] => {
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
  return text.some(isLink) ? withRepeats(text) : text;
}

/** Joins the x of `1d3x [[gems]]` or `2 × [[gems]]` to its number. */
function withRepeats(text: Text): Text {
  const joined: Text = [];
  for (const piece of text) {
    const at = isLink(piece) ? joined.findLastIndex((each) => !isStyle(each)) : -1;
    const [before, words] = [joined[at - 1], joined[at]];
    const match = typeof words === "string" && /(?:^|(?<![\p{L}\p{N}.,+-])(\d{1,9}))( ?[xX×])(\s?)$/u.exec(words);
    const dice = match && (match[1] ? parseDice(match[1]) : isDice(before) && before.dice);
    if (dice) {
      const written = (match[1] ?? (before as DicePiece).written) + match[2]!;
      const pieces: Text = [words.slice(0, match.index), { dice, written, repeats: true }, match[3]!];
      joined.splice(match[1] ? at : at - 1, match[1] ? 1 : 2, ...pieces.filter(Boolean));
    }
    joined.push(piece);
  }
  return joined;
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
