import configure from "../../../.eleventy.ts";
import type { Renderer } from "../../core/render/renderer.ts";
import type { EleventyConfig } from "./config.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { siteOf } from "../../core/site/site.ts";

interface Eleventy {
  config: { keys: { package: string | false } };
  initializeConfig(): Promise<void>;
  disableLogger(): void;
  toJSON(): Promise<{ url: string; content: string }[]>;
}

/** Eleventy reads `.eleventyignore` from the working directory unless its finder of files is told that it has. */
function withoutIgnoreFile(eleventy: Eleventy): Eleventy {
  let finder: object | undefined;
  return Object.defineProperty(eleventy, "eleventyFiles", {
    get: () => finder,
    set: (made: object) => (finder = Object.assign(made, { eleventyIgnoreContent: "**" })),
  });
}

/** Every file of the site, made in memory. The renderer's book must be a public edition. */
export async function renderSite(renderer: Renderer, options: { pdfs: string[] }): Promise<OutputFiles> {
  // @ts-expect-error Eleventy ships no types.
  const { Eleventy } = await import("@11ty/eleventy");
  const site = siteOf(renderer, options);
  const config = (config: EleventyConfig): void => configure(config, { site });
  // These settings and `keys` keep Eleventy from a configuration file and a package.json in the working directory.
  const eleventy = withoutIgnoreFile(
    new Eleventy(".", "_site", { config, configPath: false, loader: "esm", quietMode: true }),
  );
  eleventy.disableLogger();
  await eleventy.initializeConfig();
  eleventy.config.keys.package = false;
  const results = await eleventy.toJSON().catch((fault: Error) => {
    throw rootOf(fault);
  });
  const pages: OutputFiles = new Map(
    results.map(({ url, content }) => [url.replace(/\/$/, "/index.html").slice(1), content]),
  );
  return new Map([...pages, ...site.filesBeside(pages)]);
}

/** Eleventy wraps an error in its own, which name only our virtual template. */
function rootOf(fault: Error & { originalError?: Error }): Error {
  return fault.originalError ? rootOf(fault.originalError) : fault;
}
