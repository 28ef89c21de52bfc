import type { Token } from "markdown-it";
import { type Place, type Problem, warning } from "../problems/problem.ts";
import { hide, secretOf } from "./prose-secrets.ts";
import { type ProseNode, eachBranch, rearranged, tokenLike } from "./prose-tree.ts";

const asTyped = (mark: Token): unknown => Object.assign(mark, { type: "text", content: `[^${mark.info}]` });
const marksIn = ({ children }: Token): Token[] => children?.filter(({ type }) => type === "footnote_mark") ?? [];

/** Makes each `^[note]` a mark that holds its text. */
function withInlineNotes(tokens: readonly Token[]): Token[] {
  const line: Token[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (!token.type.startsWith("inline_footnote")) (depth ? line.at(-1)!.children! : line).push(token);
    else if (!(depth += token.nesting)) marksIn(line.at(-1)!).forEach(asTyped);
    else if (depth === token.nesting)
      line.push(Object.assign(tokenLike(token, "footnote_mark", "", 0), { meta: {}, children: [] }));
  }
  return line;
}

/**
 * Takes each footnote's text out of the flow, and makes it the children of its marks. So it goes wherever they go, and
 * is in no edition that they are not in. Marks of one note share their `meta`.
 */
export function withFootnotesAtMarks(
  tree: ProseNode[],
  placeOf: (token: Token) => Place,
  problems: Problem[],
): ProseNode[] {
  const notes = new Map<string, ProseNode>();
  const flow = rearranged(tree, (siblings) =>
    siblings.filter((branch) => {
      const { type, info } = branch.token;
      if (type !== "footnote_open") return true;
      const fact = `The footnote [^${info}] is written twice, and only the first is printed.`;
      if (!notes.has(info.toLowerCase())) notes.set(info.toLowerCase(), branch);
      else problems.push(warning(placeOf(branch.token), "footnote", fact, "Give this one another number."));
      return false;
    }),
  );
  const unused = new Set(notes.values());
  for (const { children } of unused) marksIn(children[0]!.token).forEach(asTyped);
  let block: Token;
  eachBranch(flow, ({ token }) => {
    if (token.map) block = token;
    if (token.children?.some(({ type }) => type === "inline_footnote_open"))
      token.children = withInlineNotes(token.children);
    for (const mark of marksIn(token).filter(({ meta }) => !meta)) {
      const note = notes.get(mark.info.toLowerCase());
      if (note) {
        unused.delete(note);
        Object.assign(mark, { meta: (note.token.meta ??= {}), children: note.children[0]!.token.children });
        if (secretOf(note.token)) hide(mark, secretOf(note.token)!);
        continue;
      }
      const fix = `Write it on a line of its own in this file, after "[^${mark.info}]:".`;
      problems.push(warning(placeOf(block), "footnote", `The footnote [^${mark.info}] has no text.`, fix));
      asTyped(mark);
    }
  });
  for (const { token } of unused) {
    const fact = `Nothing refers to the footnote [^${token.info}], so it is not printed.`;
    problems.push(warning(placeOf(token), "footnote", fact, `Put [^${token.info}] after the words that it is about.`));
  }
  return flow;
}
