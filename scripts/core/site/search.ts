import { pluralsOf } from "../bestiary/plurals.ts";
import { slug } from "../text/slug.ts";
import { rowFragment } from "./addresses.ts";

/** Something to find: a chapter or a definition, with the texts of its rows. */
export interface Searchable {
  title: string;
  /** Its page, from the site's root. */
  path: string;
  number?: string;
  id?: string;
  rows: string[];
  /** It is a table shown inside another's page, and `title` is that page's. */
  hosted?: true;
}

export interface Hit {
  words: string;
  /** The title of what a row is in. */
  within?: string;
  number?: string;
  path: string;
}

const SHORTEST_STEM = 4;

/** By English rules; or, in any language, by an ending of a letter or two: "Trolle", "ragni". */
function isPluralOf(several: string, one: string): boolean {
  if (several[0] !== one[0]) return false;
  const hasEnding = one.length >= SHORTEST_STEM && /^(e|en|er|n|x)$/.test(several.replace(one, ""));
  const hasOtherVowel = one.length > SHORTEST_STEM && several === one.replace(/[oe]$/, "i").replace(/a$/, "e");
  return (hasEnding && several.startsWith(one)) || hasOtherVowel || pluralsOf(one).includes(several);
}

/** Makes a function that finds whatever has every word of a query: titles before rows, and starts of words before middles. */
export function searcherOf(index: readonly Searchable[]): (query: string) => Hit[] {
  const keys = new Map<string, string>();
  const keyOf = (text: string): string => keys.get(text) ?? keys.set(text, `-${slug(text)}-`).get(text)!;
  const all = index.flatMap(({ title, path, number, id = "", rows, hosted }) => [
    ...(hosted ? [] : [{ key: keyOf(`${title} ${number ?? ""}`), hit: { words: title, number, path } as Hit }]),
    ...rows.map((words, row) => ({
      key: keyOf(words),
      hit: { words, within: title, number, path: path + rowFragment(id, row) },
    })),
  ]);
  const vocabulary = [...new Set([...keys.values()].flatMap((key) => key.split("-")))];
  /** The word in the singular and the plural, as whole words of a key. */
  const formsOf = (word: string): string[] =>
    vocabulary.filter((each) => isPluralOf(each, word) || isPluralOf(word, each)).map((each) => `-${each}-`);
  return (query) => {
    const words = slug(query).split("-").filter(Boolean);
    if (!words.length) return [];
    const forms = words.map(formsOf);
    const has = (key: string, lead: string): boolean =>
      words.every((word, at) => key.includes(lead + word) || forms[at]!.some((form) => key.includes(form)));
    const rankOf = ({ key, hit }: (typeof all)[number]): number =>
      (has(key, "-") ? 0 : 4) + (hit.within ? 2 : 0) + (key.startsWith(`-${words.join("-")}-`) ? 0 : 1);
    return all
      .filter(({ key }) => has(key, ""))
      .map((found) => ({ rank: rankOf(found), hit: found.hit }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ hit }) => hit);
  };
}
