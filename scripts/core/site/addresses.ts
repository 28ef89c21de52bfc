/** A definition's page, from the site's root. It names the file, so that it works from `file://` too. */
export function definitionPath(id: string): string {
  return `tables/${id}/index.html`;
}

/** The fragment that lights up one row when its page opens. */
export function rowFragment(source: string, row: number | undefined): string {
  return row === undefined ? "" : `#${source}:${row}`;
}

/** Names of data files that no id can have. They avoid a leading `_`, because GitHub Pages drops such files. */
export const WORDS_DATA = "site.words";
export const SEARCH_DATA = "site.search";

/** With this query, a definition's page shows that and nothing else, for an `<iframe>`. */
export const ALONE_QUERY = "?alone";

/** With this one, it hands its markup to the page around it. That is how one page reads another from `file://`. */
export const MARKUP_QUERY = "?markup";

export function statBlockPath(key: string): string {
  return `data/creature.${key}.js`;
}

/** The way to the root from a definition's page. Markup that several pages show is written once, for that depth. */
export const DEEP_ROOT = "../../";

export function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 1) || "./";
}

/** Markup of that depth, for a page with another way to the root. An author's text has no bare quotation mark. */
export function rebased(html: string, root: string): string {
  return html.replaceAll(`="${DEEP_ROOT}`, () => `="${root}`);
}

/** The choices that hold for the whole site. That of any other field is `ID.INPUT`. */
export const [TIME_CHOICE, CHARACTERS_CHOICE, PARTY_CHOICE, PINS_CHOICE] = ["time", "characters", "party", "pins"];
