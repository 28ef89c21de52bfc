// What a book's language changes in finished markup. Only words between tags are touched.
import type { Book } from "../book/book.ts";
import type { Html } from "../text/html.ts";
import { withDieLetter } from "../words/die-letter.ts";

type Speaker = Pick<Book, "language" | "say">;

/** An element whose content is not prose, a tag, or the words between. */
const PARTS = /<(script|style|code|pre|textarea)\b[^]*?<\/\1>|<\/?([a-z!][\w-]*)[^>]*>|[^<]+/gi;
const INLINE = /^(a|b|i|s|em|strong|span|sup|small|mark)$/;
const QUOTE = /&quot;|"|(?<=\p{L})(?:&#39;|')(?=\p{L})/gu;

/** Changes each run of words. `onTag` hears of whatever lies between them. */
function eachRun(html: Html, change: (words: Html) => Html, onTag: (name: string, isEnd: boolean) => void): Html {
  return html.replace(PARTS, (part, whole?: string, tag?: string) => {
    if (!whole && !tag) return change(part);
    onTag(whole ?? tag!, part[1] === "/");
    return part;
  });
}

/** The language's own quotes and its letter for dice. Doing it twice changes nothing more. */
export function typeset(html: Html, { language: { quotes }, say }: Speaker): Html {
  if (!quotes && say("d20") === "d20") return html;
  let [before, isOpen] = ["", false];
  const curled = (mark: string, at: number, words: Html): string => {
    if (!/quot|"/.test(mark)) return "’";
    const wasOpen = isOpen;
    isOpen = /^$|[\s([/–—]/.test(words[at - 1] ?? before);
    // One that closes nothing is a sign for inches.
    return isOpen ? quotes![0] : wasOpen ? quotes![1] : mark;
  };
  const change = (words: Html): Html => {
    const changed = withDieLetter(quotes ? words.replace(QUOTE, curled) : words, say);
    before = words.at(-1)!;
    return changed;
  };
  return eachRun(html, change, (name) => {
    if (name === "code") before = "x";
    else if (!INLINE.test(name)) [before, isOpen] = ["", false];
  });
}

const LONG_WORD = /(?<![&\p{L}\u00AD/.@])\p{L}{8,}(?![\p{L}\u00AD])/gu;
const FEWEST_LETTERS = 3;

/** Lets long words break between syllables, except in headings and drawings. Chromium has no dictionaries to do it. */
export function hyphenated(html: Html, { language: { syllables } }: Speaker): Html {
  if (!syllables) return html;
  const broken = (word: string): string => {
    let letters = 0;
    const mayBreak = (): boolean => letters >= FEWEST_LETTERS && word.length - letters >= FEWEST_LETTERS;
    return syllables(word)
      .map((syllable) => ((letters += syllable.length), mayBreak() ? `${syllable}\u00AD` : syllable))
      .join("");
  };
  let depth = 0;
  return eachRun(
    html,
    (words) => (depth ? words : words.replace(LONG_WORD, broken)),
    (name, isEnd) => void (depth += /^(h\d|svg|th)$/.test(name) ? (isEnd ? -1 : 1) : 0),
  );
}
