import { memoised } from "../dice/memo.ts";

/** The form in which ids and links are compared, and a definition's URL. */
export const slug: (text: string) => string = memoised((text) => {
  if (text.length < 200 && /^[a-z\d]+(?:[ -][a-z\d]+)*$/i.test(text)) return text.toLowerCase().replaceAll(" ", "-");
  return text
    .normalize("NFKD")
    .replace(/(?<=[a-zA-Z])\p{M}+|['’]/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")
    .replace(/^-|-$/g, "");
});

/** The form in which an author's names are compared: a slug, or the signs themselves where a name is only ☀ or ☾. */
export function nameKey(name: string): string {
  return /[\p{L}\p{N}]/u.test(name) ? slug(name) : name.replace(/[\s\p{Variation_Selector}]/gu, "");
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** A slug for a folder of the site: short, and not one that Windows keeps for itself. `what` stands in, or is added. */
export function folderName(text: string, what: string): string {
  const name = [...slug(text)].slice(0, 60).join("").replace(/-$/, "") || what;
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? `${name}-${what}` : name;
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** A title for something that has only a file or folder name: `02-salt-marsh` is "Salt Marsh". */
export function titleFromName(name: string): string {
  const words = name.replace(/^0\d+[-_ .]+(?=\p{L})/u, "").split(/[-_ ]+/);
  return words.map(capitalised).join(" ").trim();
}

/** 2 before 10. */
export function naturalOrder(a: string, b: string): number {
  const key = (text: string): string => text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const [first, second] = [`${key(a)}\0${a}`, `${key(b)}\0${b}`];
  return Number(first > second) - Number(first < second);
}
