/** Other programs' boxes: `::: note` to `:::`, a code fence named `ad-note`, and `!!! secret` over indented lines. */

type Span = [from: number, to: number];

export interface FoundContainer {
  fence: string;
  name: string;
  title: string;
  isSecret: boolean;
  opening: Span;
  /** Nothing if it is never closed. */
  closing?: Span;
}

const FENCE = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(:{3,}|`{3,}|~{3,}|(?:!{3}|\?{3}\+?)(?= ))(.*)$/gm;
const NAMED = /^\{? *\.?(ad-)?(\p{L}[\p{L}\d_-]*)\}?[ :]*(.{0,300}?)[ :]*$/u;
/** Admonition's settings, on the lines under its fence. */
const SETTINGS = /(?:\n[ \t>]*(?:title|collapse|icon|color):.*){0,4}/y;
const END_OF_INDENTED = /\n[ \t]*(?=\n\S)|$/g;

function endOfNext(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  pattern.exec(text);
  return pattern.lastIndex;
}

/** A secret counts even in what looks like code, since a stray fence can make it look so. */
export function containersIn(text: string, namesSecret: (names: string, offset: number) => boolean): FoundContainer[] {
  const found: FoundContainer[] = [];
  /** Each open fence. One of plain code has no container. */
  const open: { fence: string; container?: FoundContainer }[] = [];
  let indentedUntil = 0;
  for (const match of text.matchAll(FENCE)) {
    const [fence, rest, inner] = [match[2]!, match[3]!.trim(), open.at(-1)];
    const [from, to] = [match.index + match[1]!.length, match.index + match[0].length];
    if (!rest && inner && fence.startsWith(inner.fence)) {
      if (open.pop()!.container) inner.container!.closing = [from, to];
      continue;
    }
    const [isCodeFence, isIndented] = [/[`~]/.test(fence), /[!?]/.test(fence)];
    if ((isCodeFence && rest.includes("`")) || (isIndented && from < indentedUntil)) continue;
    const [, prefix, name = "", words = ""] = NAMED.exec(rest) ?? [];
    const isSecret = namesSecret(name && /^\p{L}/u.test(rest) ? name : rest, from);
    if (!isSecret && ((inner && !inner.container) || isIndented || !(name || isCodeFence))) continue;
    const end = prefix ? endOfNext(SETTINGS, text, to) : to;
    const title = /title:(.*)/.exec(text.slice(to, end))?.[1]?.trim() ?? words.replace(/^[["]|[\]"]$|.*[{}].*/g, "");
    const container: FoundContainer = { fence, name, title, isSecret, opening: [from, end] };
    const isCode = isCodeFence && !prefix && !isSecret;
    if (!isCode) found.push(container);
    if (!isIndented) open.push({ fence, container: isCode ? undefined : container });
    else container.closing = [(indentedUntil = endOfNext(END_OF_INDENTED, text, end)), indentedUntil];
  }
  return found;
}
