import { type Problem, warning } from "../problems/problem.ts";
import { markLine, namesSecret } from "./prose-fences.ts";
import { MARKS, type ProseSource, type SourceEdit } from "./prose-source.ts";

/** Other programs' boxes: `::: note` to `:::`, a code fence named `ad-note`, and `!!! note` over indented lines. */

interface OpenContainer {
  fence: string;
  kind: "secret" | "box" | "code";
  from: number;
}

const FENCE = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(:{3,}|`{3,}|~{3,}|(?:!{3}|\?{3}\+?)(?= ))[ \t]*(.*)$/gm;
const NAMED = /^\{? *\.?(ad-)?(\p{L}[\p{L}\d_-]*)\}?[ :]*(.*?)[ :]*$/u;
/** Admonition's settings, on the lines under its fence. */
const SETTINGS = /(?:\n[ \t>]*(?:title|collapse|icon|color):.*){0,4}/y;
const END_OF_INDENTED = /\n[ \t]*(?=\n\S)|$/g;

function foundFrom(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  pattern.exec(text);
  return pattern.lastIndex;
}

/** Marks each as a sidebar or a secret. A secret counts even in what looks like code, since a stray fence can look so. */
export function withContainers(source: ProseSource, problems: Problem[]): ProseSource {
  const { text } = source;
  const [edits, open]: [SourceEdit[], OpenContainer[]] = [[], []];
  for (const match of text.matchAll(FENCE)) {
    const [line, margin, fence, rest] = [match[0], match[1]!, match[2]!, match[3]!.trim()];
    const [from, to, inner] = [match.index + margin.length, match.index + line.length, open.at(-1)];
    if (!rest && inner && fence.startsWith(inner.fence)) {
      open.pop();
      if (inner.kind !== "code")
        edits.push(markLine(source, [from, to], inner.kind === "box" ? MARKS.endBlock : MARKS.endSecret));
      continue;
    }
    const [isCodeFence, isIndented] = [/[`~]/.test(fence), /[!?]/.test(fence)];
    if (isCodeFence && rest.includes("`")) continue;
    const [, prefix, name = "", title = ""] = NAMED.exec(rest) ?? [];
    const isSecret = namesSecret(/^\p{L}/u.test(rest) ? name : rest, source, from, problems);
    if (!isSecret && (inner?.kind === "code" || isIndented || !(name || isCodeFence))) continue;
    const kind = isSecret ? "secret" : isCodeFence && !prefix ? "code" : "box";
    const end = prefix ? foundFrom(SETTINGS, text, to) : to;
    const words = /title:(.*)/.exec(text.slice(to, end))?.[1]?.trim() ?? title.replace(/^[["]|[\]"]$/g, "");
    const start = isSecret ? MARKS.secret : MARKS.block + (/^read/i.test(name) ? "descriptive" : "note");
    const heading = words && !/[{}]/.test(words) ? `\n${source.marginAt(from)}##### ${words}` : "";
    if (kind !== "code") edits.push(markLine(source, [from, end], start + heading));
    if (!isIndented) open.push({ fence, kind, from });
    else {
      const last = foundFrom(END_OF_INDENTED, text, end);
      edits.push({ from: last, to: last, put: `\n${MARKS.endSecret}` });
    }
  }
  for (const { fence, from } of open.filter(({ kind }) => kind !== "code")) {
    const fact = "This block is never closed, so it runs to the end.";
    problems.push(warning(source.placeAt(from), "unclosed", fact, `End it with "${fence}".`));
  }
  return source.edited(edits);
}
