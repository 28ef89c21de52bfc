/** `[[target]]` or `[[target|label]]`. */
export const WIKILINK: RegExp = /\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/g;

/** For a title or a creature's stats, in which `[[a link|with words]]` is only words. */
export function withLinksAsWords(text: string): string {
  return text.replace(WIKILINK, (_, target: string, label?: string) => (label?.trim() || target).trim());
}
