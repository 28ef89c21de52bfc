import type { default as MarkdownIt, StateInline } from "markdown-it";

/** What a chapter has within a line besides Markdown's own: ours, Obsidian's and Homebrewery's. */

function inlineRule(
  markdown: MarkdownIt,
  name: string,
  pattern: RegExp,
  push: InlineMaker,
  before: string = "wikilink",
): void {
  markdown.inline.ruler.before(before, name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    const end = pattern.lastIndex;
    if (!silent) push(state, match);
    state.pos = end;
    return true;
  });
}

type InlineMaker = (state: StateInline, match: RegExpExecArray) => void;

/** Obsidian's `![[a.png]]`, with `|300` for a width in pixels, or `|words` to describe it. */
const embeddedPicture: InlineMaker = (state, [, name, ...rest]) => {
  const parts = rest[0]?.split(/\\?\|/).map((part) => part.trim()) ?? [];
  const size = parts.find((part) => /^\d+(x\d+)?$/.test(part));
  const image = Object.assign(state.push("image", "img", 0), { content: parts.find((part) => part !== size) ?? "" });
  image.attrSet("src", encodeURI(name!.trim()));
  if (size) image.attrSet("style", `width: ${parseInt(size)}px`);
};

/** Markdown refuses a file's name that has a space, and a caption in a word processor's quotes. People type both. */
const LOOSE_PICTURE =
  /!\[([^[\]\n]{0,300})\]\( *([^()<>"\n]{1,300}?\.(?:png|jpe?g|gif|webp|svg))(?: +["“”„«»](.{0,500}?)["“”«»])? *\)/iy;
const LOOSE_LINK = /\[([^[\]\n]{1,300})\]\( *([^()<>"\n]{1,300}?\.(?:md|markdown)(?:#[^()\n]{0,300})?)\)/iy;

const loosePicture: InlineMaker = (state, [, content, name, caption]) => {
  const image = Object.assign(state.push("image", "img", 0), { content });
  image.attrSet("src", name!);
  if (caption) image.attrSet("title", caption);
};

const looseLink: InlineMaker = (state, [, words, address]) => {
  state.push("link_open", "a", 1).attrSet("href", address!);
  state.push("text", "", 0).content = words!;
  state.push("link_close", "a", -1);
};

/** Parses what the pattern captured, which starts two characters in, between a pair of tokens. */
function enclosed(name: string, tag: string): InlineMaker {
  return (state, { 1: words, index }) => {
    const { posMax } = state;
    state.push(`${name}_open`, tag, 1);
    [state.pos, state.posMax] = [index + 2, index + 2 + words!.length];
    state.md.inline.tokenize(state);
    state.posMax = posMax;
    state.push(`${name}_close`, tag, -1);
  };
}

const HIGHLIGHT = /(?<![\w=])==([^\s=](?:[^=\n]{0,500}[^\s=])?)==(?![\w=])/y;
const INLINE_FOOTNOTE = /\^\[((?:[^[\]]|\[\[[^[\]]{1,300}\]\]|\[[^[\]]{0,300}\]){1,2000})\](?!\()/y;
/** Homebrewery's `**Armor Class** :: 13` keeps a line to itself, and its colons don't print. */
const BEFORE_TERM = /\n(?=[ \t]*\*\*[^\n*]{1,100}\*\*:? ?::)[ \t]*/y;
const AFTER_TERM = /(?<=\*\*:? ?)::/y;
/** The name by which Obsidian links to a paragraph. */
const BLOCK_ID = /(?<= )\^[a-z\d-]{4,40}$/iy;

const lineBreak: InlineMaker = (state) => void state.push("hardbreak", "br", 0);

export function addInlineRules(markdown: MarkdownIt): void {
  inlineRule(
    markdown,
    "embedded_picture",
    /!\[\[([^[\]|\n]{1,300}\.(?:png|jpe?g|gif|webp|svg) *)(?:\\?\|([^[\]\n]{0,300}))?\]\]/iy,
    embeddedPicture,
  );
  inlineRule(markdown, "footnote_mark", /\[\^([^\s[\]]{1,100})\]/y, (state, [, label]) => {
    state.push("footnote_mark", "", 0).info = label!;
  });
  inlineRule(markdown, "loose_picture", LOOSE_PICTURE, loosePicture, "autolink");
  inlineRule(markdown, "loose_link", LOOSE_LINK, looseLink, "autolink");
  inlineRule(markdown, "highlight", HIGHLIGHT, enclosed("highlight", "mark"));
  inlineRule(markdown, "inline_footnote", INLINE_FOOTNOTE, enclosed("inline_footnote", "small"));
  inlineRule(markdown, "task", /^\[([ x])\](?= )/iy, (state, [, tick]) => {
    state.push("task", "", 0).info = tick!.trim();
  });
  inlineRule(markdown, "html_break", /<br ?\/?>\n?/iy, lineBreak);
  inlineRule(markdown, "before_term", BEFORE_TERM, lineBreak, "newline");
  inlineRule(markdown, "after_term", AFTER_TERM, () => {});
  inlineRule(markdown, "block_id", BLOCK_ID, () => {});
}
