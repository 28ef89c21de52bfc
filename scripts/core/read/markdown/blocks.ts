import { splitLeadingRange } from "../grid/spans.ts";

/** Lines `start` up to `end` of a file, counted from 0. */
export interface Block {
  kind: "heading" | "pipes" | "html" | "list" | "id" | "code" | "paragraph";
  start: number;
  end: number;
}

const HEADING = /^ {0,3}#{1,6}(?: |(?=\p{Lu}\p{Ll}+ ))|^<h[1-6][ >]/u;
const FENCE = /^ {0,3}(```+|~~~+)[^`]*$/;
export const BULLET = /^[-*+•][ \t]+/;
export const BLOCK_ID = /(?:^| )\^([\w-]+)$/;

/** A line without the marks of the quotation or callout that it is in. */
export function unquoted(line: string): string {
  return line.replace(/^(?: {0,3}> ?){1,9}/, "");
}

export function isRule(line: string | undefined): boolean {
  return line !== undefined && /^[\s|:+–—-]+$/.test(line) && line.includes("|") && /[-–—]/.test(line);
}

/** A line of the box that Pandoc draws around cells: `+----+====+`. */
export function isBorder(line: string): boolean {
  return /^ *\+[-=:][-=:+]*\+ *$/.test(line);
}

export function isItem(line: string): boolean {
  return (
    (BULLET.test(line) && !/^[-* ]+$/.test(line)) ||
    Boolean(splitLeadingRange(line.replace(/\\(?=\.)|\t/g, (mark) => (mark === "\t" ? " " : "")))?.[1])
  );
}

/** Divides a file into blocks. markdown-it can't: it gives no columns, and splits a cell at the bar in `[[a|b]]`. */
export function blocksOf(source: readonly string[]): Block[] {
  const lines = source.map((line) => unquoted(line).trimEnd());
  const until = (from: number, ends: (line: string, at: number) => boolean): number => {
    let at = from;
    while (at < lines.length && !ends(lines[at]!, at)) at++;
    return at;
  };
  const startsPipes = (at: number): boolean =>
    (lines[at]!.includes("|") && isRule(lines[at + 1])) ||
    ((/^\s*\|.*\|$/.test(lines[at]!) || isBorder(lines[at]!)) && /^\s*\|/.test(lines[at + 1] ?? ""));
  const isId = (line: string): boolean => /^\^[\w-]+$/.test(line.trim());
  const interrupts = (line: string, at: number): boolean =>
    HEADING.test(line) || FENCE.test(line) || isId(line) || /<table[\s>]/i.test(line) || startsPipes(at);

  function endOfPipes(start: number): number {
    // A row that is broken over lines goes on to its closing bar.
    const isClosed = lines[start]!.endsWith("|");
    const isUnfinished = (at: number): boolean =>
      isClosed &&
      !/\|(?: \^[\w-]+)?$/.test(lines[at - 1]!) &&
      lines.slice(at, at + 5).some((line) => line.endsWith("|"));
    return until(
      start + 1,
      (line, at) => !line || HEADING.test(line) || !(line.includes("|") || isBorder(line) || isUnfinished(at)),
    );
  }

  function endOfList(start: number): number {
    const indent = lines[start]!.search(/\S/);
    const isBulleted = BULLET.test(lines[start]!.trimStart());
    const isSibling = (line: string): boolean =>
      isItem(line.trimStart()) && BULLET.test(line.trimStart()) === isBulleted;
    const end = until(start + 1, (line, at) => {
      if (!line) return false;
      if (interrupts(line, at) || /^[-*_ ]{3,}$/.test(line)) return true;
      return !lines[at - 1] && !isSibling(line) && line.search(/\S/) < indent + 2;
    });
    return end - lines.slice(start, end).reverse().findIndex(Boolean);
  }

  function blockAt(start: number): [Block["kind"], end: number] {
    const line = lines[start]!;
    const fence = FENCE.exec(line)?.[1];
    if (fence) return ["code", until(start + 1, (next) => next.trim().startsWith(fence)) + 1];
    if (HEADING.test(line) && !isRule(lines[start + 1])) return ["heading", start + 1];
    if (isId(line)) return ["id", start + 1];
    if (/<table[\s>]/i.test(line)) return ["html", until(start, (next) => /<\/table>/i.test(next)) + 1];
    if (startsPipes(start)) return ["pipes", endOfPipes(start)];
    if (isItem(line.trimStart())) return ["list", endOfList(start)];
    if (/^(?:={3,}|-{3,})$/.test(lines[start + 1] ?? "") && /\p{L}/u.test(line)) return ["heading", start + 2];
    const startsList = (next: string): boolean =>
      /^\s*(?:[-*+•]\s|[*_]{0,2}0?[1-3]\D)/.test(next) && isItem(next.trimStart());
    return ["paragraph", until(start + 1, (next, at) => !next || interrupts(next, at) || startsList(next))];
  }

  const blocks: Block[] = [];
  for (let start = until(0, Boolean); start < lines.length; start = until(blocks.at(-1)!.end, Boolean)) {
    const [kind, end] = blockAt(start);
    blocks.push({ kind, start, end: Math.min(end, lines.length) });
  }
  return blocks;
}
