// What the books of one Eleventy build share: the shortcode, the collection, and the record of what was written.
import { posix } from "node:path";
import type { BookSite, OutputFiles } from "../../core/site/options.ts";
import type { EleventyConfig, EleventyPage } from "./config.ts";
import { writeBooks } from "./written.ts";

export interface PluginBook {
  /** Where it goes within Eleventy's output. */
  folder: string;
  /** It is there once Eleventy has loaded its data. */
  site?: BookSite;
  rendered: OutputFiles;
  hasInsets?: true;
}

const shelves = new WeakMap<EleventyConfig, PluginBook[]>();

/** The way from a page to a book's folder. */
function rootFrom({ page }: EleventyPage, { folder }: PluginBook): string {
  return `${posix.relative((page.url || "/").replace(/[^/]*$/, ""), posix.join("/", folder)) || "."}/`;
}

function addShortcode(config: EleventyConfig, books: readonly PluginBook[]): void {
  const given = new Map<string, { book: PluginBook; id: string }>();
  config.addShortcode("tallybook", function (id, folder) {
    const isWanted = (book: PluginBook): boolean => folder === undefined || !posix.relative(book.folder, folder);
    for (const book of books.filter(isWanted)) {
      const html = book.site!.inset(String(id), rootFrom(this, book));
      if (!html) continue;
      given.set(html, { book, id: String(id) });
      book.hasInsets = true;
      return html;
    }
    const where = folder === undefined ? "" : ` in "${folder}"`;
    throw new Error(`No book${where} has a public definition "${id}". Give an id that "tallybook check" lists.`);
  });
  // A post may be shown again on a page at another depth, such as the blog's front page.
  config.addTransform("tallybook", function (content) {
    if (!given.size || typeof content !== "string" || !content.includes('<div class="tallybook">')) return content;
    for (const [html, { book, id }] of given)
      content = content.replaceAll(html, () => book.site!.inset(id, rootFrom(this, book))!);
    return content;
  });
}

function pagesOf({ site, folder }: PluginBook): object[] {
  return site!.listed.map(({ path, ...data }) => {
    const url = posix.join("/", folder, path).replace(/index\.html$/, "");
    return { url, page: { url }, data: { ...data, folder } };
  });
}

export function shelve(config: EleventyConfig, book: PluginBook): void {
  if (shelves.get(config)?.push(book)) return;
  const books = [book];
  shelves.set(config, books);
  addShortcode(config, books);
  config.addCollection("tallybook", () => books.flatMap(pagesOf));
  // Eleventy's templates hold only text, so fonts and pictures can't be among them.
  config.on("eleventy.after", (build) => build.outputMode === "fs" && writeBooks(books, build));
}
