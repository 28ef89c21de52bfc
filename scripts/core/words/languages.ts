// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every wing that imports this needs it
/// <reference path="./hyphen.d.ts" />
import type { Words } from "./say.ts";

/** What a language changes in a book, beyond its labels. */
export interface Language {
  /** Our labels in it. A language that we don't ship has none. */
  words: Words;
  /** What stands for a pair of straight quotes. */
  quotes?: readonly [open: string, close: string];
  /** An index files a name without these. */
  articles: RegExp;
  /** A word's syllables. */
  syllables?(word: string): string[];
}

interface Shipped extends Pick<Language, "quotes" | "articles"> {
  words(): Promise<{ default: Words }>;
  patterns(): Promise<{ default: { hyphenateSync(text: string): string } }>;
}

const [GUILLEMETS, CURLY] = [
  ["«", "»"],
  ["“", "”"],
] as const;

const SHIPPED: Record<string, Shipped> = {
  de: {
    quotes: ["„", "“"],
    articles: /^(der|die|das|eine?) /i,
    words: () => import("./languages/de.json", { with: { type: "json" } }),
    patterns: () => import("hyphen/de-1996/index.js"),
  },
  es: {
    quotes: GUILLEMETS,
    articles: /^(el|l[ao]s|la|un|una|un[ao]s) /i,
    words: () => import("./languages/es.json", { with: { type: "json" } }),
    patterns: () => import("hyphen/es/index.js"),
  },
  fr: {
    quotes: ["«\u00A0", "\u00A0»"],
    articles: /^((les?|la|une?|des) |l['’])/i,
    words: () => import("./languages/fr.json", { with: { type: "json" } }),
    patterns: () => import("hyphen/fr/index.js"),
  },
  it: {
    quotes: GUILLEMETS,
    articles: /^((il|l[oae]|i|gli|un[oa]?) |(l|un)['’])/i,
    words: () => import("./languages/it.json", { with: { type: "json" } }),
    patterns: () => import("hyphen/it/index.js"),
  },
  pt: {
    quotes: CURLY,
    articles: /^([ao]s?|um|umas?|uns) /i,
    words: () => import("./languages/pt.json", { with: { type: "json" } }),
    patterns: () => import("hyphen/pt/index.js"),
  },
};

export const SHIPPED_LANGUAGES: string[] = Object.keys(SHIPPED);

const REGIONAL_QUOTES: Record<string, Language["quotes"]> = {
  "de-ch": GUILLEMETS,
  "pt-pt": GUILLEMETS,
  "es-mx": CURLY,
};
const ENGLISH: Language = { words: {}, articles: /^(an?|the) /i };
const loaded = new Map<string, Language>();

/** The language that a tag such as `pt-BR` names: always the very same one. */
export async function languageOf(written: string = "en"): Promise<Language> {
  const tag = written.toLowerCase();
  const shipped = SHIPPED[tag.split("-")[0]!];
  if (shipped && !loaded.has(tag)) {
    const [words, patterns] = await Promise.all([shipped.words(), shipped.patterns()]);
    loaded.set(tag, {
      words: words.default,
      quotes: REGIONAL_QUOTES[tag] ?? shipped.quotes,
      articles: shipped.articles,
      syllables: (word) => patterns.default.hyphenateSync(word).split("\u00AD"),
    });
  }
  return loaded.get(tag) ?? ENGLISH;
}
