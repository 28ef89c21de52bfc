import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { OutputFiles, BookSite } from "../../core/site/options.ts";
import type { EleventyConfig } from "./config.ts";
import type { PluginOptions } from "./options.ts";

export type { EleventyConfig, PluginOptions };

/** Adds a book's site to an Eleventy build. It leaves the build's own templates, engines and data as they are. */
export default function tallybook(config: EleventyConfig, options: PluginOptions = {}): void {
  const { project = ".", folder = "" } = options;
  // No file on disk can have this name or extension, so none can be taken for ours, and a build can hold several books.
  const name = `tallybook${randomUUID().replaceAll("-", "")}`;
  let site: BookSite;
  let rendered: OutputFiles;

  // Loading as data, and not here, lets a watcher outlive a mistake in a table.
  config.addGlobalData(name, async () => {
    site = options.site ?? (await (await import("./load.ts")).loadSite(project, options));
    rendered = new Map();
    return [...site.pages.keys()];
  });
  config.addExtension(name, {
    compile: () => (data) => {
      const path = data.tallybookPath;
      const html = site.pages.get(path)!();
      rendered.set(path, html);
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

  // Eleventy's templates hold only text, so fonts and pictures can't be among them.
  config.on("eleventy.after", ({ directories, outputMode }) => {
    if (outputMode !== "fs") return;
    for (const [path, content] of site.filesBeside(rendered)) {
      const file = join(directories.output, folder, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  });
  if (options.site) return;
  const parts = ["content", "tables", "layouts"].map((part) => posix.join(project, part));
  for (const target of existsSync(parts[1]!) ? parts : [project]) config.addWatchTarget(target);
}
