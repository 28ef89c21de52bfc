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
