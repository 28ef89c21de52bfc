import type { Token } from "markdown-it";
import { type Place, type Problem, warning } from "../problems/problem.ts";
import { hide, secretOf } from "./prose-secrets.ts";
import { type ProseNode, eachBranch, rearranged } from "./prose-tree.ts";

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
  const asTyped = (mark: Token): unknown => Object.assign(mark, { type: "text", content: `[^${mark.info}]` });
  const marksIn = ({ children }: Token): Token[] => children?.filter(({ type }) => type === "footnote_mark") ?? [];
  for (const { children } of unused) marksIn(children[0]!.token).forEach(asTyped);
  let block: Token;
  eachBranch(flow, ({ token }) => {
    if (token.map) block = token;
    for (const mark of marksIn(token)) {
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
