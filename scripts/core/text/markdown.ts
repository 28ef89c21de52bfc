import MarkdownIt, { type StateInline } from "markdown-it";

/** `[[target]]` or `[[target|label]]` becomes a `wikilink` token, with the target as its content and the label as its info. */
function wikilink(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith("[[", state.pos)) return false;
  const match = /^\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/.exec(
    state.src.slice(state.pos, Math.min(state.posMax, state.pos + 500)),
  );
  if (!match) return false;
  if (!silent)
    Object.assign(state.push("wikilink", "", 0), { content: match[1]!.trim(), info: match[2]?.trim() ?? "" });
  state.pos += match[0].length;
  return true;
}

/** The star in `2d6*10` multiplies; it opens no emphasis. */
function timesSign(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  if (src[pos] !== "*" || !/^[\d%)]\*\d$/.test(src.slice(pos - 1, pos + 2))) return false;
  if (!silent) state.pending += "*";
  state.pos++;
  return true;
}

/** A Markdown parser for authors' text. HTML in it stays text. */
export function createMarkdown(): MarkdownIt {
  const parser = new MarkdownIt({ html: false });
  parser.inline.ruler.before("link", "wikilink", wikilink);
  parser.inline.ruler.before("emphasis", "times_sign", timesSign);
  return parser;
}
