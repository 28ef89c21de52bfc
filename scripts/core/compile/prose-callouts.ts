import type { Token } from "markdown-it";
import { MARKS } from "./prose-source.ts";
import { type ProseNode, rearranged, tokenLike } from "./prose-tree.ts";

/** A callout's token has its type as `info`: "read" is read aloud, "secret" is the GM's, and any other is a sidebar. */
export function callout(like: Token, type: string, children: ProseNode[]): ProseNode {
  return { token: Object.assign(tokenLike(like, "callout_open", "aside", 1), { info: type }), children };
}

/** In a quotation, each `[!type] Title` starts a callout. */
function quotedCallouts({ token, children }: ProseNode): ProseNode[] {
  const parts: ProseNode[] = [];
  children.forEach((child, index) => {
    if (children[index - 1]?.token.type === "callout_title") return;
    if (child.token.type !== "callout_title") {
      if (!parts.length) parts.push({ token, children: [] });
      return void parts.at(-1)!.children.push(child);
    }
    const words = children[index + 1]!;
    const title = { token: tokenLike(child.token, "callout_title_open", "p", 1), children: [words] };
    const type = /^read([- ]?aloud)?$/.test(child.token.info) ? "read" : child.token.info;
    parts.push(callout(child.token, type, words.token.content ? [title] : []));
    parts.at(-1)!.token.map = [child.token.map![0], token.map![1]];
  });
  return parts;
}

function withQuotedCallouts(siblings: ProseNode[], parent?: ProseNode): ProseNode[] {
  const hasTitle = (branches: ProseNode[]): boolean => branches.some(({ token }) => token.type === "callout_title");
  if (parent && parent.token.type !== "blockquote_open" && hasTitle(siblings))
    return quotedCallouts({ token: tokenLike(parent.token, "blockquote_open", "blockquote", 1), children: siblings });
  const arranged: ProseNode[] = [];
  for (const branch of siblings) {
    const last = arranged.at(-1);
    // A paragraph may run on from a callout's title without a sign of its own.
    const runsOn = last?.token.type === "callout_open" && last.token.map![1] === branch.token.map?.[0];
    if (runsOn && branch.token.type === "paragraph_open") last.children.push(branch);
    else if (!hasTitle(branch.children)) arranged.push(branch);
    else for (const part of quotedCallouts(branch)) arranged.push(part);
  }
  return arranged;
}

function brewBlock({ token, children }: ProseNode): ProseNode[] {
  const names = token.info.split(",");
  const type = names.includes("descriptive") ? "read" : names.includes("note") ? "note" : undefined;
  // Homebrewery's boxes are titled by a heading at their top.
  if (type && children[0]?.token.type === "heading_open")
    children[0].token = tokenLike(children[0].token, "callout_title_open", "p", 1);
  const blocks = type ? [callout(token, type, children)] : children;
  return names.includes("wide") ? blocks.map((block) => ({ ...block, wide: true })) : blocks;
}

/** As in Markdown's own blocks, there is a limit to how deep they go. */
const DEEPEST = 20;

function withBrewCallouts(siblings: ProseNode[]): ProseNode[] {
  const open: ProseNode[] = [];
  const arranged: ProseNode[] = [];
  const add = (branch: ProseNode): unknown => (open.at(-1)?.children ?? arranged).push(branch);
  const close = (): void => brewBlock(open.pop()!).forEach(add);
  for (const branch of siblings) {
    const { type, markup } = branch.token;
    if (type === "spacer" || type === "secret_mark") continue;
    if (type !== "brew") add(branch);
    else if (markup[0] !== MARKS.block && open.length) close();
    else if (markup[0] === MARKS.block && open.length < DEEPEST) open.push(branch);
  }
  while (open.length) close();
  return arranged;
}

/** Makes callouts of Obsidian's `> [!note]` and of Homebrewery's blocks. */
export function withCallouts(tree: ProseNode[]): ProseNode[] {
  return rearranged(rearranged(tree, withBrewCallouts), withQuotedCallouts);
}
