import configure from "../../../.eleventy.ts";
import type { Renderer } from "../../core/render/renderer.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { siteOf } from "../../core/site/site.ts";
import type { EleventyConfig } from "./config.ts";
import { nativeDigest } from "./digest.ts";
import { inOwnFolder } from "./isolation.ts";

/** Every file of the site, made in memory: the public one or the GM's, as the renderer's book is. */
export async function renderSite(renderer: Renderer, options: { pdfs: string[] }): Promise<OutputFiles> {
  // Eleventy's watcher needs a hook on every import, which costs a thread. One build has no use for it.
  process.env.ELEVENTY_SKIP_ESM_RESOLVER = "true";
  // @ts-expect-error Eleventy ships no types.
  const { Eleventy } = await import("@11ty/eleventy");
  const site = siteOf(renderer, options, nativeDigest);
  // A fault in a layout is thrown here, where Eleventy can't wrap it in an error that names only our virtual template.
  const rendered = [...site.pages].map(([path, render]) => [path, render()] as const);
  const ready = { ...site, pages: new Map(rendered.map(([path, html]) => [path, () => html])) };
  const results = await inOwnFolder<{ url: string; content: string }[]>(() => {
    const config = (config: EleventyConfig): void => configure(config, { site: ready });
    const eleventy = new Eleventy(".", "_site", { config, quietMode: true });
    eleventy.disableLogger();
    return eleventy.toJSON();
  });
  // As bytes, each is encoded once for its two digests and the disk.
  const pages: OutputFiles = new Map(
    results.map(({ url, content }) => [url.replace(/\/$/, "/index.html").slice(1), Buffer.from(content)]),
  );
  return new Map([...pages, ...site.filesBeside(pages)]);
}
