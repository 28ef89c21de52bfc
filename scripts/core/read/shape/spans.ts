import { memoised } from "../../dice/memo.ts";
import type { Place } from "../../problems/problem.ts";
import type { TextNode } from "../../schema/node.ts";
import { parseRanges, type WrittenRange } from "../../tables/ranges.ts";
import { rangesInDate } from "./dates.ts";

/** A cell read as rolls. An open end counts as the number written, and a closing 00 as 100. */
export interface Span {
  low: number;
  high: number;
  ranges: WrittenRange[];
  open?: true;
  /** Only the rows around it can confirm it: two numbers with a foreign word between them, or a date. */
  guess?: "word" | "date";
}

export function spanOf(bare: string): Span | undefined {
  const isWords = bare.length > 60 || !/[\d０-９⚀-⚅]/.test(bare) || /[a-z]{3} [a-z]+ [a-z]{3}/i.test(bare);
  return isWords ? undefined : parseSpan(bare);
}

const parseSpan = memoised((bare: string): Span | undefined => {
  const plain = /^(\d{1,4})(?:[-–](\d{1,4}))?$/.exec(bare);
  if (plain) return closedSpan(plain[1]!, plain[2] ?? plain[1]!);
  const pips = "⚀⚁⚂⚃⚄⚅".indexOf(bare) + 1;
  if (pips) return closedSpan(pips, pips);
  if (/(?:^|\d|\W)d\d|\p{L}{9}|^\d{1,3},\d{3}$/u.test(bare)) return undefined;
  const text = bare
    .normalize("NFKC")
    .replace(/^="(.*)"$|^[[(]([^[\]()]*)[\])]$|^\$(.*)\$$/, "$1$2$3")
    .replace(/^['#] ?|(?<=\d)\.0+$|[*†‡:]$|(?<=\d ?[-–] ?\d+) ?%$|(?<=[-–] ?\d+)[.)]$/g, "")
    .replace(/〜|[-=]+>|→/, "-")
    .replace(/^(\d+) ?[-–] ?\d+\+$/, "$1+");
  const [date] = rangesInDate(text);
  if (date) return { ...closedSpan(...date), guess: "date" };
  const ranges = parseRanges(text);
  if (ranges?.length) return writtenSpan(ranges);
  const [, low, word, high] = /^(?:\p{L}{1,5} )?(\d{1,4}) ?(\p{L}{1,7}) ?(\d{1,4})$/u.exec(text) ?? [];
  // 1d6, 2w6, 1k8 and 2x3 are amounts, and "1 in 6" is a chance.
  if (!word || /^([dwktnкдx]|in|of|en|sur|von|de)$/i.test(word)) return undefined;
  if (Number(low) === Number(high) + 1 && /^\p{Ll}+$/u.test(word)) return { ...closedSpan(high!, low!), guess: "word" };
  return Number(low) > topOf(low!, high!) ? undefined : { ...closedSpan(low!, high!), guess: "word" };
});

/** After any other number, "00" is 100. */
const topOf = (low: string, high: string): number => +high || (+low > 0 ? 10 ** Math.max(high.length, low.length) : 0);

export function closedSpan(low: string | number, high: string | number): Span {
  return { low: Number(low), high: topOf(`${low}`, `${high}`), ranges: [{ low: `${low}`, high: `${high}` }] };
}

export function writtenSpan(ranges: WrittenRange[]): Span {
  const ends = ranges.map(({ low, high }) => closedSpan(low ?? high!, high ?? low!));
  const isOpen = ranges.some(({ low, high }) => !low || !high);
  return { low: ends[0]!.low, high: ends.at(-1)!.high, ranges, ...(isOpen && { open: true }) };
}

/** As a table file has it, already parsed. With no span, it is never rolled. */
export function rollNode({ ranges = [] }: Partial<Span> = {}, place: Place): TextNode {
  const show = ({ low, high }: WrittenRange): string =>
    !high ? `${low}+` : !low ? `${high} or less` : low === high ? low : `${low}${low[0] === "-" ? " to " : "-"}${high}`;
  return { kind: "text", value: ranges.map(show).join(", ") || "–", place, given: ranges };
}

export const isWide = (span: Span): boolean => span.low !== span.high;

/** Could a table start here: at 1, at the least of a few dice, or at 11 on digit dice? */
export const canStart = ({ low, open }: Span): boolean => low <= 4 || low === 11 || low === 111 || Boolean(open);

/** Does a span start where the one before ends? On digit dice 21 follows 16, and 00 follows 99. */
export function follows({ high }: Span, { low }: Span): boolean {
  if (low === high + 1 || low === 0) return low === high + 1 || /^9+$/.test(String(high));
  const [, lead, tops] = /^(\d+?)(([468])\3*)$/.exec(String(high)) ?? [];
  return tops !== undefined && low === Number(`${Number(lead) + 1}${"1".repeat(tops.length)}`);
}

export const rise = (spans: readonly Span[]): boolean => spans.every(({ low }, at) => !at || low > spans[at - 1]!.low);

/** How many of these spans start where the one before ends. */
export function countLinks(spans: readonly Span[]): number {
  return spans.filter((span, index) => index > 0 && follows(spans[index - 1]!, span)).length;
}

/** Do most of these ranges join up, in the order given? */
export function joinUp(spans: readonly Span[]): boolean {
  const restarts = spans.filter((span, index) => index > 1 && span.low === spans[0]!.low).length;
  const links = countLinks(spans);
  return links > restarts / 2 && links >= 0.6 * (spans.length - 1 - restarts) && (links > restarts || links > 1);
}

/** Do they join up, in the order written or once they are sorted? */
export const isChain = (all: readonly Span[]): boolean => joinUp(all) || joinUp(all.toSorted((a, b) => a.low - b.low));

/** The least and the greatest roll. A 0 or 00 that comes after 9 or 99 is the greatest. */
export function coverOf(spans: readonly Span[]): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const span of spans) {
    if (span.high === 0 && high >= 9 && low > 0 && span === spans.at(-1)) high = 10 ** String(high).length;
    else [low, high] = [Math.min(low, span.low), Math.max(high, span.high)];
  }
  return [low, high];
}

const RANGE = String.raw`[-−≤≥<>]?\d{1,5}(?: ?(?:[\p{Pd}−~]{1,2}|\.{2,3}) ?\d{1,5}|(?:[-=]+>|→)\d{1,5}| (?:[-=]+>|→) \d{1,5}(?= \p{Lu})| (?:to|bis|a|à|até|al) \d{1,5}|\+| or (?:less|lower|more|higher))?`;
const BEFORE = String.raw`[[(#]?(?:[dD](?=\d+(?:[.):] |[.)][*_]))|[Oo]n an? (?=[\d–+-]+[*_]*[:,]))?`;
const AFTER = String.raw`(?:[.:),](?!\d)|\p{Pd}(?= |\p{Lu})|(?= |$|\p{Lu}\p{Ll})) ?(?:[\p{Pd}=|:•·→>] |-{2,3} ?|[-=]> )?`;
const LEADING = new RegExp(`^([*_]{0,3})${BEFORE}(${RANGE}(?:, ?${RANGE}){0,9})[.:)\\]]{0,2}\\1${AFTER}`, "u");

/** Splits `01–05 1d4 goblins` or `**3.** Smoke` into its range and its text. */
export function splitLeadingRange(text: string): [range: string, rest: string] | undefined {
  const match = /\d/.test(text.slice(0, 9)) && LEADING.exec(text);
  return match ? [match[2]!, text.slice(match[0].length)] : undefined;
}

/** A range as Chinese and Japanese keyboards type it. */
const FULL_WIDTH = /^[\d０-９]{1,4}(?:[-－～〜][\d０-９]{1,4})?[：．）]|^[０-９]{1,4}(?:[-－～〜][０-９]{1,4})?(?=\s)/;
const ODD =
  /^([#*>\s-]*)(d|(?:result|roll|entry) )?(\d{1,4})(?:( ?[^\p{L}\d\s,.]{1,3} ?| \p{L}{2,7} )(\d{1,4}))?(?:[:.)]? |-(?=\p{L}))/iu;

/** "01 thru 40", "01/40", "d1" and "1-rain" could be anything alone. Where the lines count up in that way, they are rolls. */
export function withPlainRanges(written: readonly string[]): string[] {
  const wide = (range: string): string => `${range.normalize("NFKC").replace("〜", "-")} `;
  const lines = written.map((line) => line.replace(FULL_WIDTH, wide));
  let [run, last] = [[] as [number, string][], 0];
  lines.forEach((line, at) => {
    const [all, marks, word, low, joiner, high = low] = ODD.exec(line) ?? [];
    if (!all || (!word && !all.endsWith("-") && !(joiner && !/^ ?(?:[-–—]|in) ?$/.test(joiner)) && !run[0])) return;
    if (Number(low) !== last + 1) [run, last] = [[], 0];
    if (Number(low) !== last + 1 || topOf(low!, high!) <= last) return;
    last = topOf(low!, high!);
    run.push([at, `${marks}${joiner ? `${low}-${high}` : low}. ${line.slice(all.length)}`]);
    if (run.length > (last > run.length ? 1 : 2)) for (const [index, plain] of run.slice(-3)) lines[index] = plain;
  });
  return lines;
}
