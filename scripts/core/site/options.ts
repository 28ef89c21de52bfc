// These are among the plugin's published types. They import nothing, so that its users need no other package's types.

/** Files by their paths from the top of the folder that they are written to. */
export type OutputFiles = Map<string, string | Uint8Array>;

export interface SiteOptions {
  /** The names of the PDFs to offer, which lie beside the home page. */
  pdfs?: readonly string[];
  /** Whether to add the service worker. It is added unless this is false. */
  offline?: boolean;
}

export interface ListedPage {
  path: string;
  title: string;
  id?: string;
  kind?: string;
  number?: string;
  /** The title of the chapter that it is in. */
  chapter?: string;
}

/** A site that is ready for Eleventy to render. */
export interface BookSite {
  pages: ReadonlyMap<string, () => string>;
  /** The markup that sets one definition into another site's page, whose way to the book is `root`. */
  inset(id: string, root: string): string | undefined;
  /** Each page's title, and the id and number of a definition's. */
  listed: readonly ListedPage[];
  /** Everything else, given the pages as they came out. */
  filesBeside(pages: OutputFiles, hasInsets?: boolean): OutputFiles;
}
