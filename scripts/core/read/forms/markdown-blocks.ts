/** Divides a note into blocks. markdown-it can't: it gives no columns, and splits a cell at the bar in `[[a|b]]`. */

import type { Problem } from "../../problems/problem.ts";
import { fromOtherTools } from "../inline.ts";
import type { SourceBlock, SourceLine } from "../shape/block.ts";
import type { Cell, Row } from "../shape/cells.ts";
import { cellOf, cutBefore, isBlank, joined, parted, placeIn, spansOf, unmerged } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { keysIn } from "../shape/key-lines.ts";
import { follows, splitLeadingRange, withPlainRanges } from "../shape/spans.ts";

const HEADING = /^ {0,3}(#{1,6})(?: |(?=\p{Lu}\p{Ll}+ ))|^<h([1-6])[ >]/u;
const NOT_TITLE = /^ *#+ *| +#+ *$| *\{#[^}]*\} *$|¶|(?<!\[)\[([^[\]]*)\]\([^)]*\)/g;
const FENCE = /^ {0,3}(```+|~~~+)[^`]*$/;
const BULLET = /^[-*+•][ \t]+/;
const BREAK = /^[-*_ ]{3,}$/;
const BLOCK_ID = /(?:^| )\^([\w-]+)$/;
/** A line of the box that Pandoc draws around cells: `+----+====+`. */
const BORDER = /^ *\+[-=:][-=:+]*\+ *$/;
// A bar doesn't end a cell when it is escaped, in a link or in a dice button.
const BAR = /\\.|\[\[[^[\]]{1,500}\]\]|`dice[^`]{1,500}`|\|/g;

export const isRule = (line: string = ""): boolean => /^(?=.*\|)(?=.*[-–—])[\s|:+–—-]+$/.test(line);

function isItem(line: string): boolean {
  const text = line.trimStart().replace("\\.", ".").replace("\t", " ");
  return (BULLET.test(text) && !/^[-* ]+$/.test(text)) || Boolean(splitLeadingRange(text)?.[1]);
}

export function blocksOf(source: readonly SourceLine[], problems: Problem[]): SourceBlock[] {
  // Without the marks of the quotation or callout that each is in.
  const lines = withPlainRanges(source.map(({ text }) => text.replace(/^(?: {0,3}> ?){1,9}/, "").trimEnd()));
  const until = (from: number, ends: (line: string, at: number) => unknown): number => {
    while (from < lines.length && !ends(lines[from]!, from)) from++;
    return from;
  };
  const cellAt = (at: number, text: string): Cell => {
    const offset = Math.max(0, source[at]!.text.indexOf(text.slice(0, 3)));
    return cellOf(fromOtherTools(text), placeIn(source[at]!.place, offset, text.length));
  };
  const typedAt = (at: number): string => lines[at]!.trim().replace(BLOCK_ID, "").replace(/\\$/, "");
  const lineAt = (at: number): Cell => cellAt(at, typedAt(at));
  const isKeys = (at: number): unknown =>
    /^[^|]{2,30}[:=：]|^secret/i.test(lines[at]!) && keysIn([lineAt(at)], !blocks.some(({ level }) => !level), []);
  const startsPipes = (at: number): boolean =>
    (lines[at]!.includes("|") && isRule(lines[at + 1])) ||
    ((/^\s*\|.*\|$/.test(lines[at]!) || BORDER.test(lines[at]!)) && /^\s*\|/.test(lines[at + 1] ?? ""));
  const interrupts = (line: string, at: number): unknown =>
    HEADING.test(line) || FENCE.test(line) || /^\s*\^[\w-]+$|^\[!/.test(line) || startsPipes(at) || isKeys(at);

  function cellsAt(at: number, more: string): Row {
    if (source[at]!.cells) return source[at]!.cells;
    const text = (lines[at]! + more).replace(BLOCK_ID, "");
    const margin = source[at]!.text.trimEnd().length - lines[at]!.length;
    const edges = /^\s*\|/.test(text) ? [] : [-1];
    for (const { 0: match, index } of text.matchAll(BAR)) if (match === "|") edges.push(index);
    if (edges.at(-1) !== text.length - 1) edges.push(text.length);
    return edges.slice(1).map((end, index) => {
      const written = text.slice(edges[index]! + 1, end);
      const [words, offset] = [written.trim(), margin + edges[index]! + 1 + Math.max(0, written.search(/\S/))];
      return cellOf(fromOtherTools(words.replaceAll("\\|", "|")), placeIn(source[at]!.place, offset, words.length));
    });
  }

  /** A row that is broken over lines goes on to its closing bar. In a drawn box, a line with no first cell goes on with the row above. */
  function gridAt(start: number): Found {
    const [rows, isClosed, isBox] = [[] as Row[], lines[start]!.endsWith("|"), BORDER.test(lines[start]!)];
    const isRow = (line: string = ""): boolean => line.includes("|") || BORDER.test(line);
    let at = start;
    for (; isRow(lines[at]) && (at === start || !HEADING.test(lines[at]!)); at++) {
      if ((isRule(lines[at]) && (!rows[1] || /--/.test(lines[at]!))) || BORDER.test(lines[at]!)) continue;
      const rest = isClosed && !/\|(?: \^[\w-]+)?$/.test(lines[at]!) ? lines.slice(at + 1, at + 6) : [];
      const close = rest.findIndex((line) => !line || /^\s*\||\|$/.test(line));
      const more = /^\s*[^\s|].*\|$/.test(rest[close] ?? "") ? rest.slice(0, close + 1) : [];
      const [row, above] = [cellsAt(at, more.map((line) => ` ${line}`).join("")), rows.at(-1)];
      if (isBox && above?.length === row.length && !row[0]!.text && !BORDER.test(lines[at - 1]!))
        row.forEach((cell, column) => (above[column] = joined([above[column]!, cell])));
      else if (row.length) rows.push(row);
      at += more.length;
    }
    return { kind: "grid", end: at, lines: [], rows: unmerged(rows), headed: !isBlank(rows[0] ?? []) || undefined };
  }

  /** A list within an item is part of its text, unless the item names the die that it fills. */
  function listAt(start: number): Found {
    const [indent, bulleted] = [lines[start]!.search(/\S/), BULLET.test(lines[start]!.trimStart())];
    const isInner = (line: string): boolean => line.replace("\t", "  ").search(/\S/) >= indent + 2;
    const isSibling = (line: string): boolean => isItem(line) && BULLET.test(line.trimStart()) === bulleted;
    const isAfter = (line: string, at: number): boolean => !lines[at - 1] && !isSibling(line) && !isInner(line);
    let end = until(start + 1, (line, at) => line && (interrupts(line, at) || BREAK.test(line) || isAfter(line, at)));
    while (!lines[end - 1]) end--;
    // A sentence under short items that never wrap is not the rest of the last.
    const isShort = (line: string): boolean => isSibling(line) && /^.{0,40}[^,;:]$/.test(line);
    if (end > start + 2 && /^\p{Lu}.{20,}\.$/u.test(lines[end - 1]!) && lines.slice(start, end - 1).every(isShort))
      end--;
    const typed = (at: number): string => typedAt(at).replace(/^(?:[-*+•][ \t]+)?(?:(\d+)\\(?=\.))?/, "$1");
    const cells = lines.slice(start, end).map((_, at) => cellAt(start + at, typed(start + at)));
    const items = cutBefore(cells, (_, at) => isSibling(lines[start + at]!) && !isInner(lines[start + at]!));
    const whole = items.map(([first, ...rest]) => {
      const nested = bulleted ? [] : rest.map((line) => parted(line)!);
      const isTable = nested[1] && nested.every(Boolean) && dieNearby(spansOf(nested.flat()), first!.bare);
      return isTable ? Object.assign(first!, { nested }) : joined([first!, ...rest]);
    });
    return { kind: "list", end, lines: whole, bulleted };
  }

  function blockAt(start: number): Found {
    const line = lines[start]!;
    const all = (from: number, end: number): Cell[] => lines.slice(from, end).map((_, at) => lineAt(from + at));
    const fence = FENCE.exec(line)?.[1];
    if (fence) {
      const close = until(start + 1, (next) => next.trim().startsWith(fence));
      return { kind: "code", end: close + 1, lines: all(start + 1, close) };
    }
    const [mark, hashes, level] = (!isRule(lines[start + 1]) && HEADING.exec(line)) || [];
    const title = (): Cell[] => [cellAt(start, typedAt(start).slice(0, 500).replace(NOT_TITLE, "$1"))];
    if (mark) return { kind: "heading", end: start + 1, lines: title(), level: hashes?.length ?? Number(level) };
    if (startsPipes(start)) return gridAt(start);
    const own = isKeys(start) ? [lineAt(start)] : undefined;
    if (own) return { kind: "keys", end: start + 1, lines: own, keys: keysIn(own, true, problems) };
    if (isItem(line)) return listAt(start);
    if (/^(?:={3,}|-{3,})$/.test(lines[start + 1] ?? "") && /\p{L}/u.test(line))
      return { kind: "heading", end: start + 2, lines: title(), level: lines[start + 1]![0] === "=" ? 1 : 2 };
    const startsList = (next: string): boolean => /^\s*(?:[-*+•]\s|[*_]{0,3}[d(]?0?[1-3]\D)/.test(next) && isItem(next);
    const ends = (next: string, at: number): unknown => startsList(next) && !/[,;]$/.test(lines[at - 1]!);
    const end = until(start + 1, (next, at) => !next || interrupts(next, at) || ends(next, at));
    return { kind: "paragraph", end, lines: all(start, end) };
  }

  const blocks: SourceBlock[] = [];
  for (let start = until(0, Boolean), end; start < lines.length; start = until(end, Boolean)) {
    const [isId, found] = [/^\s*\^[\w-]+$/.test(lines[start]!), blockAt(start)];
    end = isId ? start + 1 : found.end;
    const [own, id] = [source.slice(start, end), BLOCK_ID.exec(lines[end - 1] ?? "")?.[1]];
    if (isId && blocks.length) blocks.at(-1)!.id = id;
    const markdown = own.map(({ text }) => (found.kind === "code" ? text : asProse(text, found.rows))).join("\n");
    const above = source[start - 1]?.text.trim() ?? "";
    const lead = lines[start - 1] ? (found.kind === "list" || above[0] === ">" ? "\n" : "\n\n") : `\n${above}\n`;
    const block = { ...found, markdown, lead, place: own[0]!.place, id, secret: own.some((line) => line.secret) };
    if (markdown.trim() && !isRestOfTable(blocks, block)) blocks.push(block);
  }
  return blocks;
}

type Found = Omit<SourceBlock, "markdown" | "place"> & { end: number };

function asProse(line: string, isRow: unknown): string {
  const asHeading = (_: string, level: number): string => `${"#".repeat(level)} `;
  const text = fromOtherTools(line.replace(BLOCK_ID, "").replace(/^<h([1-6])[^>]*>/, asHeading));
  // markdown-it needs the bar in a link escaped.
  return isRow ? text.replace(/\[\[[^[\]]{1,500}\]\]/g, (link) => link.replace(/\\?\|/g, "\\|")) : text;
}

/** A table that a column or page break cut in two is one table. The later part is added to the first. */
function isRestOfTable(blocks: SourceBlock[], { rows = [], markdown, secret }: SourceBlock): boolean {
  const first = blocks.slice(-3).findLast((block) => !BREAK.test(block.markdown));
  const [before, start] = [first?.rows?.at(-1), rows.slice(0, 3).findIndex((row) => row[0]!.span)];
  const [last, next] = [before?.[0]!.span, rows[start]?.[0]!.span];
  if (!last || !next || next.low <= 2 || before!.length !== rows[start]!.length || !follows(last, next)) return false;
  const whole = { rows: first!.rows!.concat(rows.slice(start)), markdown: `${first!.markdown}\n\n${markdown}` };
  return Boolean(Object.assign(first!, whole, secret && { secret }));
}
