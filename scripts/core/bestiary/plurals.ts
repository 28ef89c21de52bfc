import { slug } from "../text/slug.ts";

/** English endings, and what may stand for each in the plural. A form that nobody writes does no harm. */
const ENDINGS: [singular: RegExp, ...plurals: string[]][] = [
  [/$/, "s"],
  [/(?<=[sxzo]|[cs]h)$/, "es"],
  [/(?<![aeiou])y$/, "ies"],
  [/fe?$/, "ves"],
  [/man$/, "men"],
  [/(?<=[lm])ouse$/, "ice"],
  [/goose$/, "geese"],
  [/foot$/, "feet"],
  [/tooth$/, "teeth"],
  [/child$/, "children"],
  [/person$/, "people"],
  [/(?<=^|musk)ox$/, "oxen"],
  [/us$/, "i"],
  [/(?<=o)pus$/, "podes"],
  [/(?<=..)a$/, "ae"],
  [/(?<=..)um$/, "a"],
  [/(?<=..)is$/, "es"],
  [/(?<=..)[ie]x$/, "ices"],
  [/inx$/, "inges"],
  [/ops$/, "opes"],
  [/(?<=inn|ree?t)i$/, ""],
  [/(?<=cherub|seraph)$/, "im"],
];

/** Every way that a name may be made plural, as slugs. Its last word changes, or that before "of" or "at". */
export function pluralsOf(name: string): string[] {
  const words = slug(name).split("-");
  const heads = [words.length - 1, words.findIndex((_, at) => /^(of|at|o|in|from)$/.test(words[at + 1] ?? ""))];
  return heads.flatMap((head) =>
    ENDINGS.flatMap(([ending, ...plurals]) =>
      head >= 0 && ending.test(words[head]!)
        ? plurals.map((plural) => words.with(head, words[head]!.replace(ending, plural)).join("-"))
        : [],
    ),
  );
}

/** Whether a name may already be that of several, as far as its spelling tells. */
export function looksPlural(name: string): boolean {
  return /(?<![suioa]|op|ye)s(-(of|at)-|$)|(men|mice|geese|people)$/.test(slug(name));
}
