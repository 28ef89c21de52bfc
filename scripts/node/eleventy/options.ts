import type { BookSite, SiteOptions } from "../../core/site/options.ts";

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
  site?: BookSite;
}
