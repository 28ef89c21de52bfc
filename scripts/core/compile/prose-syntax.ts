import type { default as MarkdownIt, StateBlock, StateInline, Token } from "markdown-it";
import { createMarkdown } from "../text/markdown.ts";
import { addInlineRules } from "./prose-inline.ts";
import { MARKS, matchAt } from "./prose-source.ts";

/** What a chapter's Markdown has that an entry's has not. Each rule only makes a token; later steps give it its meaning. */

const PICTURE_NAME = /\.(png|jpe?g|gif|webp|svg)\s*$/i;

/** A rule for something that is one whole line, and that ends a paragraph, a list or a table before it. */
function lineRule(
  markdown: MarkdownIt,
  type: string,
  pattern: RegExp,
  fill: (token: Token, match: RegExpExecArray, state: StateBlock) => void,
  applies: (match: RegExpExecArray, state: StateBlock, line: number) => unknown = () => true,
): void {
  const rule = (state: StateBlock, line: number, _: number, silent: boolean): boolean => {
    const match = pattern.exec(state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]));
    if (!match || !applies(match, state, line)) return false;
    if (silent) return true;
    fill(Object.assign(state.push(type, "", 0), { map: [line, line + 1], markup: match[0] }), match, state);
    state.line = line + 1;
    return true;
  };
  markdown.block.ruler.before("table", type, rule, { alt: ["paragraph", "reference", "blockquote", "list"] });
}

function isCode(state: StateBlock, line: number): boolean {
  return state.sCount[line]! - state.blkIndent >= 4;
}

function isQuoted(state: StateBlock, line: number): boolean {
  return state.src.slice(line ? state.eMarks[line - 1] : 0, state.bMarks[line]).includes(">");
}

/** Makes the rest of a token's line, with any lines that run on from it, the inline token that follows it. */
function pushWords(state: StateBlock, content: string, map: [number, number]): void {
  Object.assign(state.push("inline", "", 0), { content: content.trim(), map, children: [] });
}

/** `[^1]: The note`, and the lines that run on from it or are indented under it. */
function footnoteText(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const start = state.bMarks[line]! + state.tShift[line]!;
  const label = matchAt(/\[\^[^\s\]]{1,100}\]:/y, state.src, start);
  if (!label || isCode(state, line)) return false;
  if (silent) return true;
  const enders = state.md.block.ruler.getRules("paragraph");
  let after = line + 1;
  for (let next = after; next < end; next++) {
    if (state.isEmpty(next)) continue;
    const runsOn = next === after || state.sCount[next]! - state.blkIndent >= 2;
    if (!runsOn || enders.some((ender) => ender(state, next, end, true))) break;
    after = next + 1;
  }
  Object.assign(state.push("footnote_open", "", 1), { info: label.slice(2, -2), map: [line, after] });
  const rest = state.getLines(line + 1, after, state.blkIndent, false);
  pushWords(state, `${state.src.slice(start + label.length, state.eMarks[line])}\n${rest}`, [line, after]);
  state.push("footnote_close", "", -1);
  state.line = after;
  return true;
}

/** Plain text ends only at ASCII signs, so the marks of a secret are cut out of it afterwards. */
function secretMarks(state: StateInline): boolean {
  const cut = state.tokens.flatMap((token) => {
    if (token.type !== "text" || !/[\uFDD0\uFDD1]/.test(token.content)) return token;
    return token.content.split(/([\uFDD0\uFDD1])/).map((content) => {
      if (content === MARKS.secret) return new state.Token("secret_open", "span", 1);
      if (content === MARKS.endSecret) return new state.Token("secret_close", "span", -1);
      return Object.assign(new state.Token("text", "", 0), { content });
    });
  });
  state.tokens.length = 0;
  for (const token of cut) state.tokens.push(token);
  return true;
}

export function proseParser(): MarkdownIt {
  const markdown = createMarkdown();
  const isText = (_: unknown, state: StateBlock, line: number): boolean => !isCode(state, line);
  lineRule(markdown, "secret_mark", /^[\uFDD0\uFDD1]\s*$/, () => {});
  lineRule(markdown, "brew", /^[\uFDD2\uFDD3]([\w,]*)\s*$/, (token, [, names]) => (token.info = names!));
  // Homebrewery leaves space with a line of colons. We space the page ourselves.
  lineRule(markdown, "spacer", /^:+\s*$/, () => {}, isText);
  lineRule(
    markdown,
    "break",
    /^\\(?:new)?(page|column)(?:break)?\s*(?:\{[^{}]*\}\s*)?$/i,
    (token, [, unit]) => (token.info = unit!.toLowerCase()),
    isText,
  );
  lineRule(
    markdown,
    "placement",
    /^!\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]\s*(?:\{([^{}]*)\}\s*)?$/,
    (token, [, target, options = ""]) => Object.assign(token, { content: target!.trim(), info: options }),
    ([, target], state, line) => state.env.places && !PICTURE_NAME.test(target!) && !isCode(state, line),
  );
  lineRule(
    markdown,
    "callout_title",
    /^\\?\[!([^[\]]{1,80}?)\\?\](?![([])[-+:]?(.*)/,
    (token, [, type, title], state) => {
      token.info = type!.trim().toLowerCase();
      pushWords(state, title!, token.map!);
    },
    (_, state, line) => isQuoted(state, line),
  );
  markdown.block.ruler.before("table", "footnote", footnoteText, { alt: ["paragraph", "reference"] });
  addInlineRules(markdown);
  markdown.inline.ruler2.push("secret_marks", secretMarks);
  return markdown;
}
