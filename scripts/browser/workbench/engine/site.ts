import { dirname, join } from "pathe";
import { stockText } from "../../../core/files/stock.ts";
import type { Renderer } from "../../../core/render/renderer.ts";
import { lazySite, siteFiles } from "../../../core/site/site.ts";
import { currentDraft, type Edition, loadStock } from "./draft.ts";
import { dataAddress, FRAME_POLICY, inlineScript, inlineStyle } from "./inline.ts";
import { zipOf } from "./zips.ts";

type LiveSite = ReturnType<typeof lazySite>;

const sites = new WeakMap<Renderer, LiveSite>();

async function rendererOf(edition: Edition): Promise<Renderer> {
  const [draft] = await Promise.all([currentDraft(), loadStock("fonts", "site-stock")]);
  return draft.renderer(edition);
}

function liveSite(renderer: Renderer): LiveSite {
  return sites.get(renderer) ?? sites.set(renderer, lazySite(renderer, { version: "live" })).get(renderer)!;
}

export async function siteText(path: string, edition: Edition): Promise<string | undefined> {
  const found = liveSite(await rendererOf(edition))(path);
  return typeof found === "string" ? found : undefined;
}

/** The first of these pages that the site has, with all that it loads at once written into it. */
export async function sitePage(paths: readonly string[], edition: Edition): Promise<{ path: string; html: string }> {
  const renderer = await rendererOf(edition);
  const site = liveSite(renderer);
  const path = paths.find((each) => typeof site(each) === "string") ?? "index.html";
  const fileAt = (address: string): ReturnType<LiveSite> => site(join(dirname(path), address.replace(/[?#].*/, "")));
  const host = inlineScript(stockText(renderer.book.stock, "lib/browser/site-frame.js")!);
  const deferred: string[] = [];
  const inlined = (tag: string, name: string, address: string): string => {
    const file = fileAt(address);
    if (name === "link") return tag.includes('"stylesheet"') ? inlineStyle(file as string, site) : "";
    if (name === "img") return file instanceof Uint8Array ? tag.replace(address, dataAddress(address, file)) : tag;
    if (!/ defer\b/.test(tag)) return inlineScript(file as string);
    deferred.push(inlineScript(file as string));
    return "";
  };
  const html = (site(path) as string)
    .replace(
      /<\/body>|<(link|script|img)\b[^>]*? (?:href|src)="([^"]*)"[^>]*>(?:<\/script>)?/g,
      (tag, name, address) => (name ? inlined(tag, name, address) : deferred.join("") + tag),
    )
    .replace("<head>", () => `<head>${FRAME_POLICY}${host}`);
  return { path, html };
}

export async function siteZip(): Promise<Blob> {
  return zipOf(siteFiles(await rendererOf("public")));
}
