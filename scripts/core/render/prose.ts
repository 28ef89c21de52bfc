import type MarkdownIt from "markdown-it";
import type { Passage } from "../compile/prose.ts";
import type { Asset } from "../project/assets.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import { createMarkdown } from "../text/markdown.ts";
import { isWebAddress } from "../text/parse.ts";
import type { Text } from "../text/pieces.ts";

interface Surroundings {
  textHtml(text: Text): Html;
  assetUrl(asset: Asset): string;
}

let markdown: MarkdownIt | undefined;

function proseRenderer(): MarkdownIt {
  const made = createMarkdown();
  const { rules } = made.renderer;
  rules.wikilink = (tokens, index, _, { textHtml }: Surroundings) => textHtml(tokens[index]!.meta as Text);
  rules.image = (tokens, index, _, { assetUrl }: Surroundings) => {
    const { meta, content } = tokens[index]!;
    return meta
      ? `<img src="${escapeHtml(assetUrl(meta as Asset))}" alt="${escapeHtml(content)}">`
      : escapeHtml(content);
  };
  // An address in the author's own notes means nothing here, and would print as a path on their disk.
  rules.link_open = (tokens, index) => {
    const href = tokens[index]!.attrGet("href") ?? "";
    return isWebAddress(href) ? `<a href="${escapeHtml(href)}">` : "<a>";
  };
  // A chapter's title is the only first-level heading.
  rules.heading_open = (tokens, index) => `<${levelOf(tokens[index]!.tag)}>`;
  rules.heading_close = (tokens, index) => `</${levelOf(tokens[index]!.tag)}>`;
  rules.table_open = () => '<div class="scroll" tabindex="0"><table class="grid written">';
  rules.table_close = () => "</table></div>";
  return made;
}

function levelOf(tag: string): string {
  return tag === "h1" ? "h2" : tag;
}

export function passageHtml({ tokens }: Passage, surroundings: Surroundings): Html {
  markdown ??= proseRenderer();
  return markdown.renderer.render(tokens, markdown.options, surroundings);
}
