import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import type { EleventyConfig } from "./config.ts";
import { loadSite } from "./load.ts";
import type { PluginOptions } from "./options.ts";
import { shelve, type PluginBook } from "./shelf.ts";
import { keepOut } from "./sources.ts";

export type { EleventyConfig, PluginOptions };

/** Adds a book's site to an Eleventy build. It leaves the build's own templates, engines and data as they are. */
export default function tallybook(config: EleventyConfig, options: PluginOptions = {}): void {
  const { project = ".", folder = "" } = options;
  // No file on disk can have this name or extension, so none can be taken for ours, and a build can hold several books.
  const name = `tallybook${randomUUID().replaceAll("-", "")}`;
  const book: PluginBook = { folder, rendered: new Map() };
  shelve(config, book);
  if (!options.site) keepOut(config, project, name);

  // Loading as data, and not here, lets a watcher outlive a mistake in a table.
  config.addGlobalData(name, async () => {
    book.site = options.site ?? (await loadSite(project, options));
    book.rendered.clear();
    return [...book.site.pages.keys()];
  });
  config.addExtension(name, {
    compile: () => (data) => {
      const html = book.site!.pages.get(data.tallybookPath)!();
      book.rendered.set(data.tallybookPath, html);
      return html;
    },
  });
  config.addTemplateFormats([name]);
  config.addTemplate(`${name}.${name}`, "", {
    pagination: { data: name, size: 1, alias: "tallybookPath" },
    permalink: (data: { tallybookPath: string }) => posix.join("/", folder, data.tallybookPath),
    layout: false,
    eleventyExcludeFromCollections: true,
  });
}
