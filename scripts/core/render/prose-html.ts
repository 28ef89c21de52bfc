import type { default as MarkdownIt, Token } from "markdown-it";
import type { Book } from "../book/book.ts";
import type { NoteLink } from "../compile/prose-notes.ts";
import { secretOf } from "../compile/prose-secrets.ts";
import { ANY_MARK } from "../compile/prose-source.ts";
import { destinationOf, withoutSecretNames } from "../compile/prose-words.ts";
import type { Passage } from "../compile/prose.ts";
import { type Asset, assetAt } from "../project/assets.ts";
import { escapeHtml, type Html, textHtml } from "../text/html.ts";
import { createMarkdown } from "../text/markdown.ts";
import { isWebAddress } from "../text/parse.ts";
import type { Text } from "../text/pieces.ts";
import { anchorsOf, type ProseAnchors } from "./prose-anchors.ts";
import { type Medium, References } from "./references.ts";

interface Surroundings {
  book: Book;
  medium: Medium;
  references: References;
  anchors: ProseAnchors;
  /** What closes the link that is open. */
  linkEnd: Html;
  /** The footnotes that are first marked in this passage. */
  footnotes: Html[];
}

type Rule = (token: Token, around: Surroundings, next?: Token) => Html;

const secretTag = ({ book }: Surroundings): Html => `<span class="secret-tag">${escapeHtml(book.say("Secret"))}</span>`;

function linkStart(token: Token, around: Surroundings): Html {
  const { book, medium, references, anchors } = around;
  const address = token.attrGet("href") ?? "";
  const destination = token.meta ? destinationOf(token.meta as NoteLink, book) : undefined;
  around.linkEnd = "</a>";
  if (isWebAddress(address)) return `<a href="${escapeHtml(address)}">`;
  // Any other address means nothing here, and would print as a path on the author's disk.
  if (!destination) return (around.linkEnd = "");
  if ("link" in destination) {
    if (medium.paged) around.linkEnd += ` <span class="see">(${references.reference(destination)})</span>`;
    return `<a href="${escapeHtml(medium.href(book.hosts.get(destination.link) ?? destination.link))}">`;
  }
  const heading = destination.heading && anchors.headings.get(destination.heading);
  if (!medium.paged) {
    const page = medium.chapterHref?.(destination.chapter);
    return page
      ? `<a href="${escapeHtml(page + (heading ? `#${encodeURIComponent(heading.id)}` : ""))}">`
      : (around.linkEnd = "");
  }
  const anchor = heading?.anchor ?? `chapter_${destination.chapter}`;
  const page = references.sayHtml("p. {page}", { page: `<span data-page="${escapeHtml(anchor)}"></span>` });
  around.linkEnd = ` <span class="see">(${page.replace(" <", "&nbsp;<")})</span></a>`;
  return `<a href="#${escapeHtml(encodeURIComponent(anchor))}">`;
}

function footnoteMark(token: Token, around: Surroundings): Html {
  const { footnotes, anchors, medium } = around;
  const own = footnotes.length + 1;
  const { number, key, first } = anchors.footnotes.get(token.meta) ?? { number: own, key: `note_${own}`, first: token };
  const id = escapeHtml(key);
  if (first === token) {
    const words = (secretOf(token) ? secretTag(around) : "") + inlineHtml(token.children!, { ...around });
    const target = medium.paged ? "" : ` id="${id}"`;
    footnotes.push(`<div class="footnote" data-note="${id}"${target}><b>${number}</b> ${words}</div>`);
  }
  const mark = medium.paged ? number : `<a href="#${escapeHtml(encodeURIComponent(key))}">${number}</a>`;
  return `<sup class="footnote-mark" data-footnote="${id}">${mark}</sup>`;
}

function image(token: Token, { medium }: Surroundings): Html {
  const [asset, alt, style] = [token.meta as Asset | undefined, escapeHtml(token.content), token.attrGet("style")];
  if (!asset) return alt;
  const size = asset.size ? ` width="${asset.size.width}" height="${asset.size.height}"` : "";
  const src = escapeHtml(assetAt(asset, medium.assets));
  return `<img src="${src}" alt="${alt}"${size}${style ? ` style="${escapeHtml(style)}"` : ""}>`;
}

function calloutStart(token: Token, around: Surroundings, next?: Token): Html {
  if (!secretOf(token))
    return `<div class="callout ${token.info === "read" ? "read-aloud" : "note"}" role="note" data-type="${escapeHtml(token.info)}">`;
  const isTitled = next?.type === "callout_title_open";
  return `<div class="callout secret" role="note">${isTitled ? secretTag(around) : `<p class="callout-title">${secretTag(around)}</p>`}`;
}

/** A chapter's title is the only first-level heading. */
const levelOf = ({ tag }: Token): string => (tag === "h1" ? "h2" : tag);

const secretPart: Rule = (token) => `<${token.tag}${secretOf(token) ? ' class="secret"' : ""}>`;

const RULES: Record<string, Rule> = {
  wikilink: ({ meta }, { references }) => textHtml(meta as Text, (link) => references.mention(link)),
  link_open: linkStart,
  link_close: (_, { linkEnd }) => linkEnd,
  image,
  footnote_mark: footnoteMark,
  break: () => "",
  task: ({ info }) => `<span class="task"${info ? " data-done" : ""}></span>`,
  heading_open(token, { anchors, medium }) {
    const { id = "", anchor = "" } = anchors.headings.get(token) ?? {};
    const name = medium.paged ? `data-anchor="${escapeHtml(anchor)}"` : `id="${escapeHtml(id)}"`;
    return `<${levelOf(token)}${id ? ` ${name}` : ""}>`;
  },
  heading_close: (token) => `</${levelOf(token)}>`,
  table_open: () => '<div class="scroll" tabindex="0"><table class="grid written">',
  table_close: () => "</table></div>",
  callout_open: calloutStart,
  callout_close: () => "</div>",
  callout_title_open: () => '<p class="callout-title">',
  figure_open: (token, around) => `<figure>${secretOf(token) ? secretTag(around) : ""}`,
  secret_open: (_, around) => `<span class="secret">${secretTag(around)}`,
  list_item_open: (token, around) => secretPart(token, around) + (secretOf(token) ? secretTag(around) : ""),
  tr_open: secretPart,
};

let markdown: MarkdownIt | undefined;

function proseRenderer(): MarkdownIt {
  const made = createMarkdown();
  const renderInline = made.renderer.renderInline.bind(made.renderer);
  made.renderer.renderInline = (tokens, options, around: Surroundings) =>
    renderInline(withoutSecretNames(tokens, around.book), options, around);
  for (const [type, rule] of Object.entries(RULES))
    made.renderer.rules[type] = (tokens, index, _, around: Surroundings) =>
      rule(tokens[index]!, around, tokens[index + 1]);
  return made;
}

function inlineHtml(tokens: Token[], around: Surroundings): Html {
  return markdown!.renderer.renderInline(tokens, markdown!.options, around);
}

/** A passage as this edition of the book shows it, followed by its footnotes. */
export function passageHtml({ tokens }: Passage, book: Book, medium: Medium): Html {
  markdown ??= proseRenderer();
  const references = new References(book, medium);
  const around: Surroundings = { book, medium, references, anchors: anchorsOf(book), linkEnd: "", footnotes: [] };
  return (markdown.renderer.render(tokens, markdown.options, around) + around.footnotes.join("")).replace(ANY_MARK, "");
}
