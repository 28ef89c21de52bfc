import type { Token } from "markdown-it";

/** A block of Markdown with the blocks inside it. It is easier to rearrange than the parser's flat tokens. */
export interface ProseNode {
  token: Token;
  children: ProseNode[];
  /** It spans the page. */
  wide?: boolean;
}

export function treeOf(tokens: readonly Token[]): ProseNode[] {
  const open: ProseNode[][] = [[]];
  for (const token of tokens) {
    if (token.nesting < 0) open.pop();
    else open.at(-1)!.push({ token, children: [] });
    if (token.nesting > 0) open.push(open.at(-1)!.at(-1)!.children);
  }
  return open[0]!;
}

/** A token of the parser's own class, of which `like` is any other. */
export function tokenLike(like: Token, type: string, tag: string, nesting: Token["nesting"]): Token {
  const token = new (like.constructor as typeof Token)(type, tag, nesting);
  return Object.assign(token, { block: like.block, map: like.map });
}

export function copyOf(token: Token, changes: Partial<Token> = {}): Token {
  return Object.assign(tokenLike(token, "", "", 0), token, changes);
}

export function tokensOf({ token, children }: ProseNode, tokens: Token[] = []): Token[] {
  tokens.push(token);
  for (const child of children) tokensOf(child, tokens);
  if (token.nesting > 0)
    tokens.push(copyOf(token, { type: token.type.replace(/open$/, "close"), nesting: -1, attrs: null }));
  return tokens;
}

export function eachBranch(branches: readonly ProseNode[], visit: (branch: ProseNode) => void): void {
  for (const branch of branches) {
    visit(branch);
    eachBranch(branch.children, visit);
  }
}

/** Rearranges each set of siblings, the innermost first. */
export function rearranged(
  branches: readonly ProseNode[],
  rearrange: (siblings: ProseNode[], parent?: ProseNode) => ProseNode[],
  parent?: ProseNode,
): ProseNode[] {
  for (const branch of branches)
    if (branch.children.length) branch.children = rearranged(branch.children, rearrange, branch);
  return rearrange([...branches], parent);
}

/** The words of a run of inline tokens, as they were typed. */
export function typedWords(tokens: readonly Token[]): string {
  return tokens.map(({ type, info, content }) => (type === "wikilink" && info) || content).join("");
}
