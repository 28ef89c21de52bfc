import type { Token } from "markdown-it";
import type { Place, Problem } from "../problems/problem.ts";
import { callout } from "./prose-callouts.ts";
import { isNamedSecret } from "./prose-fences.ts";
import { decodedAddress } from "./prose-links.ts";
import { hide, secretOf } from "./prose-secrets.ts";
import { ANY_MARK, MARKS, type ProseSource } from "./prose-source.ts";
import { type ProseNode, eachBranch } from "./prose-tree.ts";

/**
 * Finds what is secret in prose. It is decided line by line before any block is rearranged, and a block that has a
 * secret line in it is secret, so that no mistake in the Markdown around a secret can let it out.
 */

/** For each line, where the secret that it is in begins. */
export type SecretLines = (Place | undefined)[];

const HOLDS_BLOCKS = /^(blockquote|callout|bullet_list|ordered_list|list_item|table|thead|tbody)_open$/;
/** `[!secret]` where it starts no callout, and the slips that are made in one at the start of a quotation. */
const STRAY = /\[\s*!\s*secrets?\b/i;
const MISTYPED = /^[\s*_]*(!\s*\[|\[|!)\s*secrets?\s*(\](?![(\]])|$)/im;

function linesInSections(source: ProseSource): SecretLines {
  const { text } = source;
  const lines: SecretLines = [];
  const open: number[] = [];
  const close = (to: number): void => {
    const from = open.pop()!;
    const place = source.placeAt(from);
    if (!open.length) for (let line = source.lineAt(from); line <= source.lineAt(to); line++) lines[line] = place;
  };
  for (const { 0: mark, index } of text.matchAll(/[\uFDD0\uFDD1]/g)) {
    if (!source.startsLine(index) || !source.endsLine(index + 1)) continue;
    if (mark === MARKS.secret) open.push(index);
    else if (open.length) close(index);
  }
  while (open.length) close(text.length);
  return lines;
}

/** Whether each mark of a secret within a line became a token, and each pair holds whole styles and links. */
function hasSoundMarks({ content, children }: Token): boolean {
  const marks = content.match(/[\uFDD0\uFDD1]/g)?.length ?? 0;
  if (!marks) return true;
  const open: string[] = [];
  const nests = children!.every(({ nesting, tag }) => (nesting > 0 ? open.push(tag) : !nesting || open.pop() === tag));
  return nests && !open.length && marks === children!.filter(({ tag }) => tag === "span").length;
}

export function secretLinesOf(tree: ProseNode[], source: ProseSource, problems: Problem[]): SecretLines {
  const lines = linesInSections(source);
  const cover = (from: number, to: number): void => {
    const place = source.placeAt(source.startOf(from));
    for (let line = from; line < to; line++) lines[line] ??= place;
  };
  const isBlank = (line: number): boolean => !source.text.slice(source.startOf(line), source.startOf(line + 1)).trim();
  const startsSecret = ({ type, info, content, children, map }: Token, isQuoted: boolean): boolean => {
    if (type === "callout_title") return isNamedSecret(info, source, source.startOf(map![0]), problems);
    if (type === "code_block" || (type === "inline" && !/secret/i.test(content))) return STRAY.test(content);
    const text = children?.map((child) => (child.type === "text" ? child.content : " ")).join("") ?? "";
    return type === "inline" && (STRAY.test(text) || (isQuoted && MISTYPED.test(content)));
  };
  const visit = (
    siblings: ProseNode[],
    around?: Token,
    quote?: Token,
    next?: ProseNode,
    limit: number = Infinity,
  ): void =>
    siblings.forEach(({ token, children }, index) => {
      const [from, to] = (token.map ?? around!.map)!;
      const isQuote = token.type === "blockquote_open";
      if (token.type === "inline" && token.content.search(ANY_MARK) >= 0)
        if (around?.type === "heading_open" || !hasSoundMarks(token)) cover(from, to);
      if (!lines[from] && startsSecret(token, Boolean(quote))) {
        let end = quote?.map![1] ?? to;
        // With nothing in it, it was meant for what follows. Lines that run on from it are part of it.
        const isEmpty = /^[\s>]*\[!\w+\]\W*$/.test(source.text.slice(source.startOf(from), source.startOf(end)));
        if (isEmpty && next) end = Math.max(end, next.token.map![1]);
        while (end < limit && !isBlank(end - 1) && !isBlank(end) && source.text[source.startOf(end)] !== "#") end++;
        cover(from, end);
      }
      const follower = isQuote || !around ? siblings[index + 1] : next;
      visit(
        children,
        token.map ? token : around,
        isQuote ? token : quote,
        follower,
        token.type === "list_item_open" ? to : limit,
      );
    });
  visit(tree);
  return lines;
}

/** The addresses that are defined on secret lines, as in `[plan]: vault.png`, which any line may use. */
function secretAddresses(lines: SecretLines, source: ProseSource): Map<string, Place> {
  const addresses = new Map<string, Place>();
  if (!lines.length) return addresses;
  for (const { 1: address, index } of source.text.matchAll(/^[ \t>]*\[[^^\]\n][^\]\n]{0,999}\]:[ \t]*<?([^\s>]+)/gm)) {
    const place = lines[source.lineAt(index)];
    if (place) addresses.set(decodedAddress(address!), place);
  }
  return addresses;
}

function withoutAddresses(tokens: readonly Token[], addresses: ReadonlyMap<string, Place>): void {
  for (const token of tokens) {
    const place = addresses.get(decodedAddress(token.attrGet("href") ?? token.attrGet("src") ?? ""));
    if (!place) continue;
    if (token.type === "image") hide(token, place);
    token.attrs = token.attrs!.filter(([name]) => name === "src");
  }
}

/** Marks the blocks on secret lines. Those that aren't a callout, an item or a row are put in a callout. */
export function withSecretsHidden(tree: ProseNode[], lines: SecretLines, source: ProseSource): ProseNode[] {
  const firstIn = ({ token: { map } }: ProseNode): Place | undefined => lines.slice(...map!).find(Boolean);
  const secretIn = (branch: ProseNode): Place | undefined => {
    const { token, children } = branch;
    if (!HOLDS_BLOCKS.test(token.type)) return firstIn(branch);
    if (token.type === "callout_open" && lines[token.map![0]]) return lines[token.map![0]];
    if (token.type === "table_open" && secretIn(children[0]!)) return firstIn(branch);
    return children.length && children.every(secretIn) ? secretIn(children[0]!) : undefined;
  };
  const hidden = (siblings: ProseNode[]): ProseNode[] => {
    const arranged: ProseNode[] = [];
    let wrapper: ProseNode | undefined;
    for (const branch of siblings) {
      const { type } = branch.token;
      const place = type === "tbody_open" ? undefined : secretIn(branch);
      if (place && !/^(callout|list_item|tr|footnote)_open$/.test(type)) {
        if (!wrapper || secretOf(wrapper.token) !== place)
          arranged.push((wrapper = callout(branch.token, "secret", [])));
        hide(wrapper.token, place);
        wrapper.children.push(branch);
        wrapper.wide ||= branch.wide;
        continue;
      }
      if (place) hide(branch.token, place);
      else if (HOLDS_BLOCKS.test(type)) branch.children = hidden(branch.children);
      arranged.push(branch);
      wrapper = undefined;
    }
    return arranged;
  };
  const addresses = secretAddresses(lines, source);
  let line = 0;
  eachBranch(tree, ({ token }) => {
    line = token.map?.[0] ?? line;
    if (addresses.size && !lines[line]) withoutAddresses(token.children ?? [], addresses);
    // A footnote's text is moved out of whatever holds it.
    const noted = token.type === "footnote_open" && firstIn({ token, children: [] });
    if (noted) hide(token, noted);
    if (token.type !== "inline" || token.content.search(ANY_MARK) < 0) return;
    const place = source.placeAt(source.startOf(line));
    if (!hasSoundMarks(token)) token.children = token.children!.filter(({ tag }) => tag !== "span");
    for (const child of token.children!) if (child.type === "secret_open") hide(child, place);
  });
  return lines.length ? hidden(tree) : tree;
}
