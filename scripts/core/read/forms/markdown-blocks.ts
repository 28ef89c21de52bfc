/** Divides a note into blocks. markdown-it can't: it gives no columns, and splits a cell at the bar in `[[a|b]]`. */

import type { Problem } from "../../problems/problem.ts";
import { fromOtherTools } from "../inline.ts";
import type { SourceBlock } from "../shape/block.ts";
import { type Cell, cellOf, isBlank, joined, parted, placeIn, type Row, spansOf, unmerged } from "../shape/cells.ts";
import { dieNearby } from "../shape/die.ts";
import { keysIn } from "../shape/key-lines.ts";
import { follows, splitLeadingRange } from "../shape/spans.ts";
import type { SourceLine } from "./html.ts";

const HEADING = /^ {0,3}(#{1,6})(?: |(?=\p{Lu}\p{Ll}+ ))|^<h([1-6])[ >]/u;
const FENCE = /^ {0,3}(```+|~~~+)[^`]*$/;
const BULLET = /^[-*+•][ \t]+/;
const BLOCK_ID = /(?:^| )\^([\w-]+)$/;
/** A line of the box that Pandoc draws around cells: `+----+====+`. */
const BORDER = /^ *\+[-=:][-=:+]*\+ *$/;
// A bar doesn't end a cell when it is escaped, in a link or in a dice button.
const BAR = /\\.|\[\[[^[\]]{1,500}\]\]|`dice[^`]{1,500}`|\|/g;

export function isRule(line: string | undefined): boolean {
  return line !== undefined && /^[\s|:+–—-]+$/.test(line) && line.includes("|") && /[-–—]/.test(line);
}

function isItem(line: string): boolean {
  const text = line.trimStart();
  return (
    (BULLET.test(text) && !/^[-* ]+$/.test(text)) ||
    Boolean(splitLeadingRange(text.replace("\\.", ".").replace("\t", " "))?.[1])
  );
}

export function blocksOf(source: readonly SourceLine[], problems: Problem[]): SourceBlock[] {
  // Without the marks of the quotation or callout that each is in.
  const lines = source.map(({ text }) => text.replace(/^(?: {0,3}> ?){1,9}/, "").trimEnd());
  const until = (from: number, ends: (line: string, at: number) => unknown): number => {
    while (from < lines.length && !ends(lines[from]!, from)) from++;
    return from;
  };
  const cellAt = (at: number, text: string): Cell => {
    const offset = Math.max(0, source[at]!.text.indexOf(text.slice(0, 3)));
    return cellOf(fromOtherTools(text), placeIn(source[at]!.place, offset, text.length));
  };
  const lineAt = (at: number): Cell => cellAt(at, lines[at]!.trim().replace(BLOCK_ID, "").replace(/\\$/, ""));
  const isKeys = (at: number): unknown =>
    /^[^|]{2,30}[:=：]/.test(lines[at]!) && keysIn([lineAt(at)], !blocks.some(({ level }) => !level), []);
  const startsPipes = (at: number): boolean =>
    (lines[at]!.includes("|") && isRule(lines[at + 1])) ||
    ((/^\s*\|.*\|$/.test(lines[at]!) || BORDER.test(lines[at]!)) && /^\s*\|/.test(lines[at + 1] ?? ""));
  const interrupts = (line: string, at: number): unknown =>
    HEADING.test(line) || FENCE.test(line) || /^\s*\^[\w-]+$|^\[!/.test(line) || startsPipes(at) || isKeys(at);

  function cellsAt(at: number, more: string): Row {
    if (source[at]!.cells) return source[at]!.cells;
    const [text, margin] = [
      (lines[at]! + more).replace(BLOCK_ID, ""),
      source[at]!.text.trimEnd().length - lines[at]!.length,
    ];
    const bars = [...text.matchAll(BAR)].filter(([match]) => match === "|").map(({ index }) => index);
    const edges = [
      ...(/^\s*\|/.test(text) ? [] : [-1]),
      ...bars,
      ...(bars.at(-1) === text.length - 1 ? [] : [text.length]),
    ];
    return edges.slice(1).map((end, index) => {
      const written = text.slice(edges[index]! + 1, end);
      const [words, offset] = [written.trim(), margin + edges[index]! + 1 + Math.max(0, written.search(/\S/))];
      return cellOf(fromOtherTools(words.replaceAll("\\|", "|")), placeIn(source[at]!.place, offset, words.length));
    });
  }

  /** A row that is broken over lines goes on to its closing bar. In a drawn box, a line with no first cell goes on with the row above. */
  function gridAt(start: number): Found {
    const [rows, isClosed, isBox] = [[] as Row[], lines[start]!.endsWith("|"), BORDER.test(lines[start]!)];
    let at = start;
    for (
      ;
      lines[at] && (at === start || !HEADING.test(lines[at]!)) && (lines[at]!.includes("|") || BORDER.test(lines[at]!));
      at++
    ) {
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
    return {
      kind: "grid",
      end: at,
      lines: [],
      rows: unmerged(rows),
      headed: (rows[0] && !isBlank(rows[0])) || undefined,
    };
  }

  /** A list within an item is part of its text, unless the item names the die that it fills. */
  function listAt(start: number): Found {
    const [indent, bulleted] = [lines[start]!.search(/\S/), BULLET.test(lines[start]!.trimStart())];
    const isInner = (line: string): boolean => line.replace("\t", "  ").search(/\S/) >= indent + 2;
    const isSibling = (line: string): boolean => isItem(line) && BULLET.test(line.trimStart()) === bulleted;
    let end = until(
      start + 1,
      (line, at) =>
        line &&
        (interrupts(line, at) || /^[-*_ ]{3,}$/.test(line) || (!lines[at - 1] && !isSibling(line) && !isInner(line))),
    );
    while (!lines[end - 1]) end--;
    const items: Cell[][] = [];
    for (let at = start; at < end; at++) {
      const isOwn = at === start || (isSibling(lines[at]!) && !isInner(lines[at]!));
      const text = lines[at]!.trim()
        .replace(BLOCK_ID, "")
        .replace(/\\$/, "")
        .replace(BULLET, "")
        .replace(/^(\d+)\\\./, "$1.");
      (isOwn ? items[items.push([]) - 1]! : items.at(-1)!).push(cellAt(at, text));
    }
    const whole = items.map(([first, ...rest]) => {
      const nested = bulleted ? [] : rest.map((line) => parted(line)!);
      return nested[1] && nested.every(Boolean) && dieNearby(spansOf(nested.map(([roll]) => roll)), first!.bare)
        ? Object.assign(first!, { nested })
        : joined([first!, ...rest]);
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
    const title = (): Cell[] => [
      cellAt(
        start,
        line
          .slice(0, 500)
          .replace(BLOCK_ID, "")
          .replace(/^ *#+ *| +#+ *$| *\{#[^}]*\} *$/g, "")
          .replace(/(?<!\[)\[([^[\]]*)\]\([^)]*\)/g, "$1"),
      ),
    ];
    if (mark) return { kind: "heading", end: start + 1, lines: title(), level: hashes?.length ?? Number(level) };
    if (startsPipes(start)) return gridAt(start);
    if (isKeys(start)) {
      const lines = all(start, start + 1);
      return { kind: "keys", end: start + 1, lines, keys: keysIn(lines, true, problems) };
    }
    if (isItem(line)) return listAt(start);
    if (/^(?:={3,}|-{3,})$/.test(lines[start + 1] ?? "") && /\p{L}/u.test(line))
      return { kind: "heading", end: start + 2, lines: title(), level: lines[start + 1]![0] === "=" ? 1 : 2 };
    const startsList = (next: string): boolean => /^\s*(?:[-*+•]\s|[*_]{0,2}[d(]?0?[1-3]\D)/.test(next) && isItem(next);
    const end = until(
      start + 1,
      (next, at) => !next || interrupts(next, at) || (startsList(next) && !/[,;]$/.test(lines[at - 1]!)),
    );
    return { kind: "paragraph", end, lines: all(start, end) };
  }

  const blocks: SourceBlock[] = [];
  for (let start = until(0, Boolean); start < lines.length;) {
    const id = /^\s*\^([\w-]+)$/.exec(lines[start]!)?.[1];
    const { end, ...found } = id ? { ...blocks.at(-1)!, end: start + 1 } : blockAt(start);
    const own = source.slice(start, end);
    if (id && blocks.length) blocks.at(-1)!.id = id;
    else if (!id) {
      // Only what stays prose needs its Markdown.
      const markdown = own
        .map(({ text }) => (found.kind === "code" ? text : asProse(text, found.kind === "grid")))
        .join("\n");
      const above = source[start - 1]?.text.trim() ?? "";
      const lead = lines[start - 1] ? (found.kind === "list" || above[0] === ">" ? "\n" : "\n\n") : `\n${above}\n`;
      const block = {
        ...found,
        markdown,
        lead,
        place: own[0]!.place,
        id: BLOCK_ID.exec(lines[end - 1] ?? "")?.[1],
        secret: own.some((line) => line.secret),
      };
      if (markdown.trim() && !isRestOfTable(blocks, block)) blocks.push(block);
    }
    start = until(end, Boolean);
  }
  return blocks;
}

type Found = Omit<SourceBlock, "markdown" | "place"> & { end: number };

function asProse(line: string, isRow: boolean): string {
  const text = fromOtherTools(
    line.replace(BLOCK_ID, "").replace(/^<h([1-6])[^>]*>/, (_, level) => `${"#".repeat(level)} `),
  );
  // markdown-it needs the bar in a link escaped.
  return isRow ? text.replace(/\[\[[^[\]]{1,500}\]\]/g, (link) => link.replace(/\\?\|/g, "\\|")) : text;
}

/** A table that a column or page break cut in two is one table. The later part is added to the first. */
function isRestOfTable(blocks: SourceBlock[], { rows = [], markdown, secret }: SourceBlock): boolean {
  const first = blocks.slice(-3).findLast((block) => !/^[-*_ ]+$/.test(block.markdown));
  const [before, start] = [first?.rows?.at(-1), rows.slice(0, 3).findIndex((row) => row[0]!.span)];
  const [last, next] = [before?.[0]!.span, rows[start]?.[0]!.span];
  if (!last || !next || next.low <= 2 || before!.length !== rows[start]!.length || !follows(last, next)) return false;
  Object.assign(first!, {
    rows: first!.rows!.concat(rows.slice(start)),
    markdown: `${first!.markdown}\n\n${markdown}`,
    secret: first!.secret || secret,
  });
  return true;
}
