/** A note's lines, without what is not its text, and with what is secret marked. */

import { type Place, placesIn, type Problem } from "../../problems/problem.ts";
import { textAt } from "../../schema/node.ts";
import { withoutComments, scanOutsideCode } from "../../text/markdown-comments.ts";
import { containersIn } from "../../text/markdown-containers.ts";
import { frontMatterOf } from "../front-matter.ts";
import { blocksWantedBy, fromOtherTools } from "../inline.ts";
import { namesSecret } from "../secrecy.ts";
import type { SourceFile, SourceLine } from "../shape/block.ts";
import { account, cellOf } from "../shape/cells.ts";
import { type KeyLines, keysIn } from "../shape/key-lines.ts";
import { blocksOf } from "./markdown-blocks.ts";

/** Stands where something was taken out. A line that has nothing else is no gap: it is dropped. */
const GONE = "\0";
const UNSEEN = /<(style|script)\b[^]*?(?:<\/\1>|$(?![^]))|^```(?:metadata|css)\n[^]*?^```/gim;
const BREW_LINE =
  /^[ \t]*(?:\\(?:page|column)\w*(?: ?\{.*\})?|\{\{[^\s{}]*|\}\}|:+|\{\{(?:pageNumber|footnote)\b.*|\{[\w#:,."%() -]+\})[ \t]*$/;
const BREW_SPAN = /\{\{[^\s{}]{1,200}(?: ([^{}\n]*))?\}\}/g;

export type NoteLines = Omit<SourceFile, "blocks"> & { lines: SourceLine[] };

const gone = (text: string): string => text.replace(/^.*$/gm, GONE);

export async function linesOfNote(file: string, source: string, problems: Problem[]): Promise<NoteLines> {
  const matter = frontMatterOf(file, source);
  problems.push(...matter.problems);
  // A whole file in one fence was copied from a chat.
  const body = matter.body.replace(/^(\n*)```(?:md|markdown)?\n((?:(?!```).*\n){1,20000})```\s*$/, "$1\n$2");
  const text = withoutComments(body, gone).replace(UNSEEN, gone);
  let lines = text.split("\n").map((text, at): SourceLine => ({ text, place: { file, line: at + 1, column: 1 } }));
  markSecrets(text, lines, placesIn(file, text));
  if (/^[ \t]*(?:\\page|\\column|\{\{[^\s{}]*[ \t]*$)/m.test(text))
    for (const line of lines) line.text = line.text.replace(BREW_LINE, "").replace(BREW_SPAN, "$1");
  lines = lines.filter((line) => !/^[\s>]*\0[\s\0]*$/.test(line.text));
  if (text.includes(GONE)) for (const line of lines) line.text = line.text.replaceAll(GONE, "");
  if (/<(?:table|[ou]l)[\s>]/i.test(text)) lines = await withHtmlUnfolded(lines);
  const keys: KeyLines = {};
  for (const [key, value] of matter.keys?.pairs ?? [])
    if (/^(?:die|tallies|prose|deck|separate)$/.test(key.value) && value.kind === "text")
      Object.assign(keys, keysIn([cellOf(`${key.value}: ${value.value}`, key.place)], false, problems));
  account(Object.values(keys));
  return { lines, keys, title: textAt(matter.keys, "title"), secret: matter.secret, wanted: blocksWantedBy(text) };
}

/** Marks the lines of Foundry's `<section class="secret">`, Homebrewery's `{{secret`, `::: secret` and `> [!secret]`. One that is never closed runs to the end. */
function markSecrets(text: string, lines: SourceLine[], placeOf: (offset: number) => Place): void {
  for (const { isSecret, opening, closing } of containersIn(text, (names) => namesSecret(names))) {
    const [first, last] = [placeOf(opening[0]).line - 1, placeOf(closing?.[0] ?? text.length).line - 1];
    if (!isSecret) continue;
    for (let at = first; at <= last; at++) lines[at]!.secret = true;
    // Its fences would hide a table as code, and be parted by one.
    for (const at of closing && closing[0] < closing[1] ? [first, last] : [first]) lines[at]!.text = "";
  }
  if (!/class\s*=|\{\{|\[!/i.test(text)) return;
  let open: { name: string; depth: number; line: number } | undefined;
  const close = (end: number): void => lines.slice(open!.line - 1, end).forEach((line) => (line.secret = true));
  scanOutsideCode(text, /<\/?[a-z][a-z\d]{0,20}(?:[\s/][^<>]{0,2000})?>|\{\{ ?[^\s{}]{0,200}|\}\}/, (tag, at) => {
    const name = tag[0] === "<" ? /\w+/.exec(tag)![0].toLowerCase() : "";
    const names = name ? (/\sclass\s*=([^=>]*)/i.exec(tag)?.[1] ?? "") : tag;
    if (!open && namesSecret(names)) open = { name, depth: 0, line: placeOf(at).line };
    if (open?.name === name && !(open.depth += /^(?:<\/|\})/.test(tag) ? -1 : 1))
      open = void close(placeOf(at + tag.length).line);
    return at + tag.length;
  });
  if (open) close(lines.length);
  let depth: number | undefined;
  for (const line of lines) {
    const [, marks = "", type] = /^([\s>*+\d.-]*)(?:\\?\[! ?([^\]]{1,40})\])?/.exec(line.text)!;
    const own = marks.split(">").length - 1;
    // A line that follows on without its ">" is still inside.
    if (depth !== undefined && !/[^\s>]/.test(line.text) && own < Math.max(1, depth)) depth = undefined;
    if (depth === undefined && type && namesSecret(type)) depth = own;
    line.secret ||= depth !== undefined;
  }
}

/** Tables and lists in HTML, as lines of Markdown. */
async function withHtmlUnfolded(lines: readonly SourceLine[]): Promise<SourceLine[]> {
  const { linesOfHtml } = await import("./html.ts");
  const all: SourceLine[] = [];
  for (let [at, isCode] = [0, false]; at < lines.length; at++) {
    const [first, name] = [lines[at]!, /^[^|`]*<(table|[ou]l)[\s>]/i.exec(lines[at]!.text)?.[1]];
    if (/^\s*(?:```|~~~)/.test(first.text)) isCode = !isCode;
    all.push(!name || isCode ? first : { ...first, text: "" });
    if (!name || isCode) continue;
    const count = (mark: string): number => lines[at]!.text.split(new RegExp(mark + name, "i")).length;
    const start = at;
    for (let depth = 0; (depth += count("<") - count("</")) > 0 && lines[at + 1];) at++;
    const own = lines.slice(start, at + 1);
    const html = own.map(({ text }) => text.replace(/^(?: {0,3}> ?)+/, "")).join("\n");
    const [within, secret] = [placesIn("", html), own.some((line) => line.secret)];
    const placeOf = (at: number): Place => ({ ...own[within(at).line - 1]!.place, column: within(at).column });
    for (const line of linesOfHtml(html, placeOf, fromOtherTools)) all.push(secret ? { ...line, secret } : line);
  }
  return all;
}

/** `secret: true` holds for all that is under its heading, and with no heading above it for the whole file. */
export function fromLines(lines: readonly SourceLine[], problems: Problem[]): SourceFile {
  const blocks = blocksOf(lines, problems);
  // Nothing but short lines is a plain list, as it is in a text file.
  const isList = !blocks[1] && blocks[0]?.lines[2] && blocks[0].lines.every(({ bare }) => /^.{0,40}[^.:]$/.test(bare));
  if (isList && blocks[0]!.kind === "paragraph") Object.assign(blocks[0]!, { kind: "list", isRolled: true });
  let secret = false;
  blocks.forEach(({ keys }, index) => {
    if (keys?.secret?.bare !== "true") return;
    const start = blocks.findLastIndex(({ level }, at) => level && at < index);
    const level = blocks[start]?.level ?? 0;
    if (!level || (level === 1 && !blocks.some((other, at) => at !== start && other.level === 1))) secret = true;
    for (let at = Math.max(0, start); blocks[at] && (at === start || (blocks[at]!.level ?? 9) > level); at++)
      blocks[at]!.secret = true;
  });
  return { blocks, secret };
}
