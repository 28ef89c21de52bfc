/** HTML as lines of Markdown, each with the place that it came from. */

import type { Place } from "../../problems/problem.ts";
import { EMPHASIS } from "../inline.ts";
import { walkMarkup } from "../markup.ts";
import { namesSecret } from "../secrecy.ts";
import type { SourceLine } from "../shape/block.ts";
import { cellOf, type Row, SAME_AS, unmerged } from "../shape/cells.ts";
import { asPipeTable } from "./sheets.ts";

interface OpenElement {
  name: string;
  attributes: Record<string, string | undefined>;
  start: number;
  /** The Markdown so far, of an element that makes a line or a cell. */
  text: string;
  secret: boolean;
  /** Of a table, or of a cell that has one in it. */
  rows?: Row[];
  /** How many rows, items or lines it has had. */
  count: number;
}

type PlaceOf = (offset: number) => Place;

const MARKS: Record<string, string> = { ...EMPHASIS, code: "`" };
const BLOCKS =
  /^(?:p|div|h[1-6]|li|[ou]l|d[dlt]|table|caption|t[dhr]|pre|hr|blockquote|section|article|body|figcaption)$/;
const UNSEEN = /^(?:head|script|style|template|nav|svg|noscript|select|button)$/;
const MOST_SPANNED = 100;

/** `words` turns a stretch of text into Markdown. Nothing is given for HTML that is nested too deeply. */
export function linesOfHtml(html: string, placeOf: PlaceOf, words: (text: string) => string): SourceLine[] | undefined {
  const lines: SourceLine[] = [];
  const top: OpenElement = { name: "", attributes: {}, start: 0, text: "", secret: false, count: 0 };
  const open = [top];
  const nearest = (names: RegExp): OpenElement | undefined => open.findLast(({ name }) => names.test(name));
  // Spans make cells that are not written, so they must not multiply without end.
  let [spare, unseen, pending] = [html.length, 0, ""];

  const write = (text: string, { start, secret }: OpenElement, cells?: Row): unknown =>
    lines.push({ text, place: placeOf(start), secret, cells });
  const addWords = (): void => {
    const isCode = !pending || nearest(/^(?:pre|code)$/);
    open.at(-1)!.text += isCode ? pending.replaceAll("`", "'") : words(pending.replace(/\s+/g, " "));
    pending = "";
  };

  /** Ends the line that an element has so far. An item's first has its marker. */
  function endLine(element: OpenElement, at: number): void {
    const [item, lists] = [nearest(/^li$/), open.filter(({ name }) => /^[ou]l$/.test(name))];
    const [list, hashes] = [lists.at(-1), /^h\d/.test(element.name) ? `${"#".repeat(Number(element.name[1]))} ` : ""];
    for (const text of element.text.split("\n").filter((line) => line.trim())) {
      const marker = !item || item.count++ ? "" : list?.name === "ol" ? `${++list.count}. ` : "- ";
      const indent = "    ".repeat(Math.max(0, lists.length - Number(Boolean(marker))));
      write(indent + (marker || hashes) + text.replace(/\s+/g, " ").trim(), element);
    }
    if (!item && element.text.trim()) write("", element);
    [element.text, element.start] = ["", at];
  }

  function endCell({ text, start, secret, attributes, rows: nested }: OpenElement, rows: Row[]): void {
    const [at, cell] = [nearest(/^table$/)!.count, { ...cellOf(text, placeOf(start)), secret, nested }];
    const [down, across] = ["rowspan", "colspan"].map((key) => Math.min(MOST_SPANNED, Number(attributes[key]) || 1));
    let column = 0;
    while (rows[at]?.[column]) column++;
    for (let row = 0; row < down!; row++)
      for (let over = 0; over < across! && spare-- > 0; over++)
        (rows[at + row] ??= [])[column + over] =
          row || over ? cellOf(over ? SAME_AS.before : SAME_AS.above, cell.place) : cell;
  }

  function endTable(table: OpenElement): void {
    const written = table.rows!.slice(0, table.count || 1).filter(Boolean);
    const rows = unmerged(written.map((row) => Array.from(row, (cell) => cell ?? cellOf("", placeOf(table.start)))));
    const [outer, cells] = [nearest(/^t[dh]$/), rows.flat()];
    const isRolled = rows[1] && rows.every((row) => row.length === 2 && row[0]!.span && !row[1]!.secret);
    if (outer?.text.trim() && isRolled) return void (outer.rows = rows);
    const pipes = cells[1] ? asPipeTable(rows.map((row) => row.map((cell) => cell.text))).split("\n") : [];
    const own = [rows[0], undefined, ...rows.slice(1)];
    // A table of one cell is only a box around its text.
    if (cells.length === 1) write(cells[0]!.text, { ...table, secret: Boolean(cells[0]!.secret) });
    pipes.forEach((text, at) =>
      lines.push({ text, place: (own[at] ?? cells)[0]!.place, cells: own[at], secret: table.secret }),
    );
    write("", table);
  }

  const isWhole = walkMarkup(html, {
    text: (text) => void (pending += unseen ? "" : text),
    open(name, attributes, start) {
      if (name === "br") pending += " ";
      if (unseen || UNSEEN.test(name) || "hidden" in attributes || /display: ?none/.test(attributes.style ?? ""))
        return void unseen++;
      addWords();
      const holder = nearest(BLOCKS) ?? top;
      if (name === "br" && !nearest(/^(?:t[dh]|h\d)$/)) open.at(-1)!.text += "\n";
      if (BLOCKS.test(name) && !nearest(/^t[dh]$/)) endLine(holder, start);
      const secret = open.at(-1)!.secret || namesSecret(attributes.class ?? "");
      const count = name === "ol" ? (Number(attributes.start) || 1) - 1 : 0;
      open.push({ name, attributes, start, text: "", secret, count, rows: name === "table" ? [] : undefined });
    },
    close(name, end) {
      if (unseen) return void unseen--;
      addWords();
      const [element, table] = [open.at(-1)!, nearest(/^table$/)];
      const isInCell =
        open.findLastIndex((other) => other !== element && /^t[dh]$/.test(other.name)) > open.lastIndexOf(table!);
      const isInline = !BLOCKS.test(name) || (isInCell && name !== "table");
      if (/^t[dh]$/.test(name) && table) endCell(element, table.rows!);
      else if (name === "tr" && table) table.count++;
      else if (name === "table") endTable(element);
      else if (name === "caption" && element.text.trim())
        element.text = `**${cellOf(element.text, placeOf(end)).bare}**`;
      if (!isInline && !(table && /^t(?:[dhr]|able)$/.test(name))) endLine(element, end);
      open.pop();
      if (/^[ou]l$/.test(name) && !isInline && !nearest(/^li$/)) write("", element);
      if (!isInline) return;
      const [, before, inside, after] = /^(\s?)\s*([^]*?)(\s?)$/.exec(element.text)!;
      const mark = open.length > 40 || inside!.includes("\n") ? "" : (MARKS[name] ?? "");
      const { href = "" } = element.attributes;
      const styled = /^https?:[^\s()<>]+$/.test(href) ? `[${inside}](${href})` : mark + inside + mark;
      open.at(-1)!.text += BLOCKS.test(name) ? ` ${element.text} ` : inside ? before + styled + after : element.text;
      // A line or a cell with a secret in it is secret as a whole.
      const holder = inside && element.secret && (nearest(isInCell ? /^t[dh]$/ : BLOCKS) ?? top);
      if (holder) for (const outer of open.slice(open.lastIndexOf(holder))) outer.secret = true;
    },
  });
  addWords();
  endLine(top, 0);
  return isWhole ? lines : undefined;
}
