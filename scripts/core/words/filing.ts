import type { Language } from "./languages.ts";

/** How an index orders names, in one language. */
export interface Filing {
  compare(a: string, b: string): number;
  /** The capital that a name is listed under: Ä is under A in German, but Ñ is a letter of its own in Spanish. */
  letterOf(name: string): string;
}

export function filingIn(tag: string, { articles }: Language): Filing {
  const { compare } = new Intl.Collator(tag.split("-")[0], { numeric: true, sensitivity: "base" });
  const keys = new Map<string, string>();
  const keyOf = (name: string): string => {
    if (!keys.has(name))
      keys.set(
        name,
        name
          .replace(articles, "")
          .replace(/['’]/g, "")
          .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
          .trim(),
      );
    return keys.get(name)!;
  };
  return {
    compare: (a, b) => compare(keyOf(a), keyOf(b)),
    letterOf(name) {
      const [first = ""] = keyOf(name).normalize("NFC").toUpperCase();
      const [plain = ""] = first.replace("Œ", "O").normalize("NFD");
      return first === "Œ" || !compare(first, plain) ? plain : first;
    },
  };
}
