// The plugin's published types. They import nothing, so that its users need no other package's types.

/** Files by their paths from the site's root. */
export type Files = Map<string, string | Uint8Array>;

export interface SiteOptions {
  /** The names of the PDFs to offer, which lie beside the home page. */
  pdfs?: readonly string[];
  /** Whether to add the service worker. It is added unless this is false. */
  offline?: boolean;
}

/** A site that is ready for Eleventy to render. */
export interface Site {
  pages: ReadonlyMap<string, () => string>;
  /** Everything else, given the pages as they came out. */
  filesBeside(pages: Files): Files;
}

export interface PluginOptions extends SiteOptions {
  /** A project, a folder of tables or one file. The default is the working directory. */
  project?: string;
  /** Where the book goes within Eleventy's output, such as `encounters`. The default is the top. */
  folder?: string;
  /** Goes on in spite of errors, and marks them on their pages. */
  draft?: boolean;
  /** Uses the project's own `.njk` layouts, which can run any code. */
  trustLayouts?: boolean;
  /** A site that is already made, in place of `project`. */
  site?: Site;
}
