/** A stretch of a text, by offsets. One that is never closed runs to the text's end. */
export interface CommentSpan {
  from: number;
  to: number;
  isClosed: boolean;
}

const FENCE = /^[ \t>]*(`{3,}(?=[^`\n]*$)|~{3,})/;
const CODE_SPAN = /(?<!`)(`{1,3})[^`\n]{1,500}\1(?!`)/;

/**
 * Finds each `opener` that is not in code. `take` says where the search goes on from. A fence that is never closed is
 * not taken for code, so that it can't lay bare what follows it.
 */
export function scanOutsideCode(text: string, opener: RegExp, take: (found: string, at: number) => number): void {
  const marks = new RegExp(`${FENCE.source}|${CODE_SPAN.source.replace("\\1", "\\2")}|${opener.source}`, "gim");
  const unclosed = new Set<string>();
  for (let match; (match = marks.exec(text));) {
    const [found, fence, span] = match;
    if (!fence && !span) marks.lastIndex = take(found, match.index);
    if (!fence || unclosed.has(fence[0]!)) continue;
    const closer = new RegExp(`\\n[ \\t>]*${fence[0]}{${fence.length},}[ \\t\\r]*$`, "gm");
    closer.lastIndex = marks.lastIndex;
    if (closer.test(text)) marks.lastIndex = closer.lastIndex;
    else unclosed.add(fence[0]!);
  }
}

/** Obsidian's `%% … %%`, and HTML's comments. They are the author's own business, and are in no edition. */
export function commentsIn(text: string): CommentSpan[] {
  const comments: CommentSpan[] = [];
  if (!text.includes("%%") && !text.includes("<!--")) return comments;
  scanOutsideCode(text, /%%+|<!--/, (opener, from) => {
    const closer = opener === "<!--" ? /-->/g : /%%+/g;
    closer.lastIndex = from + opener.length;
    const isClosed = closer.test(text);
    const to = isClosed ? closer.lastIndex : text.length;
    comments.push({ from, to, isClosed });
    return to;
  });
  return comments;
}

/** `standIn` gives what is left in a comment's place. */
export function withoutComments(text: string, standIn: (comment: string) => string = () => ""): string {
  let [kept, at] = ["", 0];
  for (const { from, to } of commentsIn(text))
    [kept, at] = [kept + text.slice(at, from) + standIn(text.slice(from, to)), to];
  return kept + text.slice(at);
}

/** One value of a definition, where HTML is only text, and so is a `%%` that is never closed. */
export function withoutRemarks(value: string): string {
  return (value.includes("%%") ? value.replace(/ ?%%[^]*?%%/g, "") : value).trim();
}
