/** HTML as lines of Markdown, each with the place that it came from. */

import type { Place } from "../../problems/problem.ts";
import { EMPHASIS } from "../inline.ts";
import { type Tag, tagsIn, treeOf } from "../markup.ts";
import { namesSecret } from "../secrecy.ts";
import type { SourceLine } from "../shape/block.ts";
import { cellOf, cutBefore, type Row, SAME_AS, unmerged } from "../shape/cells.ts";
import { asPipeTable, textsOf } from "./sheets.ts";

type Part = Tag | string | undefined;
type Words = (text: string) => string;

const MARKS: Record<string, string> = { ...EMPHASIS, code: "`" };
const BLOCKS = /^(?:p|div|h[1-6r]|li|[ou]l|d[dlt]|table|(?:fig)?caption|t[dhr]|pre|blockquote|section|article|body)$/;
const UNSEEN = /^(?:head|script|style|template|nav|svg|noscript|select|button)$/;

const isTag = (part: Part): part is Tag => typeof part === "object";
const isBlock = (part: Part): boolean => isTag(part) && (BLOCKS.test(part.name) || part.children.some(isBlock));
const countOf = (span: string = ""): number => Number(/^[1-9]\d?/.exec(span)?.[0] ?? 1);
const isMarked = ({ attributes }: Tag): boolean => Boolean(attributes.class && namesSecret(attributes.class));
const isSecret = (tag: Tag | undefined): boolean => !!tag && (isMarked(tag) || isSecret(tag.parent));
const holdsSecret = (part: Part): boolean => isTag(part) && (isMarked(part) || part.children.some(holdsSecret));

/** Whether a part is shown. What is hidden within it is taken out. */
function isShown(part: Part): boolean {
  if (!isTag(part)) return true;
  const { name, attributes, children } = part;
  part.children = children.filter(isShown);
  return !UNSEEN.test(name) && !("hidden" in attributes) && !/display: ?none/.test(attributes.style ?? "");
}

/** `words` turns a stretch of text into Markdown. A line or a cell with a secret in it is secret as a whole. */
export function linesOfHtml(html: string, placeOf: (offset: number) => Place, words: Words): SourceLine[] {
  const [lines, subtables] = [[] as SourceLine[], new Map<Part, Row[]>()];
  // Spans make cells that are not written, so they must not multiply without end.
  let [spare, marker] = [html.length, ""];

  /** A `<br>` is a new line. */
  function markdownOf(part: Part, isCode?: boolean): string {
    if (!isTag(part)) return isCode ? part!.replaceAll("`", "'") : words(part!.replace(/\s+/g, " "));
    const { name, children, attributes } = part;
    if (name === "br" || subtables.has(part)) return "\n";
    const text = children.map((child) => markdownOf(child, isCode || /^(?:pre|code)$/.test(name))).join("");
    const [inside, mark] = [text.trim(), Object.hasOwn(MARKS, name) ? MARKS[name]! : ""];
    if (BLOCKS.test(name) || !inside || inside.includes("\n")) return BLOCKS.test(name) ? ` ${text} ` : text;
    const isLink = /^https?:[^\s()<>]+$/.test(attributes.href ?? "");
    return text.replace(inside, () => (isLink ? `[${inside}](${attributes.href})` : mark + inside + mark));
  }

  /** Nothing if the table only lays out the page: it is one cell, or holds tables that are not within entries. */
  function rowsOf(table: Tag): Row[] | undefined {
    const [written, rows] = [tagsIn(table, /^tr$/), [] as Row[]];
    for (const [at, row] of (written[0] ? written : [table]).entries()) {
      let column = 0;
      for (const tag of tagsIn(row, /^t[dh]$/)) {
        const [inner] = tagsIn(tag, /^table$/);
        if (inner && !rows[at]?.[0]?.span) return undefined;
        const nested = inner && rowsOf(inner);
        if (nested?.[1] && nested.every((row) => row[0]!.span && row.length === 2)) subtables.set(inner, nested);
        const more = { secret: isSecret(tag) || holdsSecret(tag), nested: subtables.get(inner) };
        const cell = Object.assign(cellOf(markdownOf(tag), placeOf(tag.start)), more);
        const [down, across] = [countOf(tag.attributes.rowspan), countOf(tag.attributes.colspan)];
        while (rows[at]?.[column]) column++;
        for (let step = 0; !step || (step < down * across && spare-- > 0); step++) {
          const [under, over] = [(rows[at + Math.floor(step / across)] ??= []), step % across];
          under[column + over] = step ? cellOf(over ? SAME_AS.before : SAME_AS.above, cell.place) : cell;
        }
      }
    }
    const whole = rows.slice(0, written.length || 1).filter(Boolean);
    const filledIn = whole.map((row) => Array.from(row, (cell) => cell ?? cellOf("", placeOf(table.start))));
    return whole[1] || whole[0]?.[1] ? unmerged(filledIn) : undefined;
  }

  /** `depth` is how many items of lists it is within. */
  function addBlock(tag: Tag, depth: number): void {
    const [{ name }, place, rows] = [tag, placeOf(tag.start), tag.name === "table" ? rowsOf(tag) : undefined];
    const add = (text: string, more?: object): unknown => lines.push({ text, place, secret: isSecret(tag), ...more });
    const [parts, hashes] = [rows ? tagsIn(tag, /^caption$/) : tag.children, "#".repeat(Number(name[1]) || 0)];
    let count = Number(tag.attributes.start) || 1;
    for (const run of cutBefore(parts, (part, at) => isBlock(part) || isBlock(parts[at - 1]))) {
      const isItem = isTag(run[0]) && run[0].name === "li";
      if (isItem) marker = name === "ol" ? `${count++}. ` : "- ";
      if (isBlock(run[0])) addBlock(run[0] as Tag, depth + Number(isItem));
      const text = isBlock(run[0]) ? "" : run.map((part) => markdownOf(part, name === "pre")).join("");
      const whole = name === "caption" ? `**${cellOf(text, place).bare}**` : hashes && `${hashes} ${text}`;
      for (const line of text.trim() ? (whole ? [whole] : text.split("\n")) : []) {
        const indent = "    ".repeat(Math.max(0, depth - Number(!!marker)));
        add(indent + marker + cellOf(line, place).text, run.some(holdsSecret) ? { secret: true } : {});
        marker = "";
      }
      if (!depth && text.trim()) add("");
    }
    const [pipes, own] = [asPipeTable(textsOf(rows ?? [])).split("\n"), rows?.toSpliced(1, 0, [])];
    own?.forEach((cells, at) => add(pipes[at]!, cells[0] && { cells, place: cells[0].place }));
    if (rows || (!depth && /^[ou]l$/.test(name))) add("");
  }

  [treeOf(html, placeOf(0))].filter(isShown).forEach((page) => addBlock(page, 0));
  return lines;
}
