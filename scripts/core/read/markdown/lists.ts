import type { Place } from "../../problems/problem.ts";
import { isChain, isWide, spansOf } from "../grid/columns.ts";
import { coversUsualDie, dieNearby, dieOfList } from "../grid/die.ts";
import { cellOf, columnOf, type Row } from "../grid/grid.ts";
import { RANDOM, STEPS } from "../grid/purposes.ts";
import { canStart, splitLeadingRange } from "../grid/spans.ts";
import { fromOtherTools } from "../inline.ts";
import { BLOCK_ID, BULLET, isItem, unquoted } from "./blocks.ts";

/** Where a list stands in its file. */
export interface Setting {
  title: string;
  intro: string;
  /** Nothing else is under its heading. */
  alone: boolean;
  linkable: boolean;
}

/** "On a 3:" is the roll 3. */
export const ON_A =
  /^([*_]{0,2})(?:on an?|roll(?: of)?) (?:(?:roll|result) of )?(?=\d+(?:[-–+]\d*| or \d+)?[*_]{0,2}[:,])/i;

/** Each item of a list as its range and its text, or as its text alone if the items have no ranges. */
export function listRows(lines: readonly string[], place: Place): Row[] {
  const indent = unquoted(lines[0]!).search(/\S/);
  const isBulleted = BULLET.test(unquoted(lines[0]!).trimStart());
  const items: { text: string; place: Place }[] = [];
  lines.forEach((whole, index) => {
    const line = unquoted(whole).replace(/\t/g, "  ");
    const marked = line.trim().replace(BLOCK_ID, "").replace(/\\$/, "");
    const text = marked
      .replace(BULLET, "")
      .replace(ON_A, "$1")
      .replace(/^(\d+)\\\./, "$1.")
      .replace(/ +/g, " ");
    const isOwn = isItem(marked) && BULLET.test(marked) === isBulleted && line.search(/\S/) < indent + 2;
    const column = Math.max(0, whole.indexOf(text.slice(0, 2))) + 1;
    if (isOwn || !items.length) items.push({ text, place: { ...place, line: place.line + index, column } });
    else items.at(-1)!.text += ` ${text}`;
  });
  const parts = items.map(({ text }) => splitLeadingRange(text));
  // Markdown counts the items itself, so authors number them all 1.
  const isUncounted = !isBulleted && parts.every((part) => part?.[0] === "1");
  const hasRanges =
    parts.every(Boolean) &&
    (!isBulleted ||
      isChain(spansOf(parts.map((part) => cellOf(part![0], place)))) ||
      parts.some((part) => /\D/.test(part![0])));
  return items.map(({ text, place }, index) => {
    if (!hasRanges) return [cellOf(fromOtherTools(text), place)];
    const [range, rest] = parts[index]!;
    const restPlace = { ...place, column: place.column + text.length - rest.length };
    return [cellOf(isUncounted ? String(index + 1) : range, place), cellOf(fromOtherTools(rest), restPlace)];
  });
}

/** Could a list that nothing marks as a table be one all the same? It has an item for each face of a die. */
export function mayBeTableOfItems(rows: readonly Row[], { title, intro }: Setting): boolean {
  const spans = spansOf(columnOf(rows, 0));
  const words = `${title}\n${intro.slice(-120)}`;
  if (rows[0]!.length === 1 || spans.length < 4 || spans[0]!.low !== 1 || !isChain(spans)) return false;
  return !STEPS.test(words) && (RANDOM.test(words) || (spans.length >= 6 && coversUsualDie(spans)));
}

/** Is this list meant to be rolled? */
export function isTableOfItems(rows: readonly Row[], { title, intro, alone, linkable }: Setting): boolean {
  if (rows.length < 2) return false;
  const words = `${title}\n${intro}`;
  if (rows[0]!.length === 1) return dieOfList(rows.length, words) !== undefined || (linkable && /dice:/.test(intro));
  const spans = spansOf(columnOf(rows, 0));
  if (spans.length < rows.length || !canStart(spans[0]!)) return false;
  // Scores with their modifiers are looked up, even where the scores were once rolled.
  if (rows.every((row) => /^[-+−–]\d+$|^0$/.test(row[1]!.bare))) return false;
  if (dieNearby(spans, words) || /^1?d[\d%]+ /i.test(title)) return true;
  if (spans.some(isWide)) return isChain(spans) || coversUsualDie(spans);
  if (!isChain(spans)) return false;
  if (
    linkable ||
    (/\b(?:roll|random|table\b(?! of))/i.test(intro.slice(-120)) &&
      rows.length > 3 &&
      coversUsualDie(spans) &&
      !STEPS.test(words))
  )
    return true;
  // Names, unlike steps, are short and end in no full stop.
  const areNames = coversUsualDie(spans) && rows.length > 3 && rows.every((row) => /^.{0,40}[^.:]$/.test(row[1]!.bare));
  return (
    (alone || (areNames && title !== "" && !STEPS.test(intro))) &&
    (!STEPS.test(title) || /\b(?:table|random)/i.test(title))
  );
}
