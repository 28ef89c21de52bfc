import { parseDice } from "../../dice/notation.ts";
import { mapNode, type MapNode, type Node, type Pair, textNode } from "../../schema/node.ts";
import { holds, rarityOf } from "../shape/amounts.ts";
import type { Framed } from "../shape/block.ts";
import { type Cell, columnOf, columnsOf, isNil, type Row } from "../shape/cells.ts";
import { rangesInDate } from "../shape/dates.ts";
import { meaningOf } from "../shape/headers.ts";

/** Which column holds what, apart from the odds. */
export type EntryLayout = { name: number } & Record<"keys" | "extras", [name: string, column: number][]>;

const isAmount = (text: string): boolean =>
  /^\d{1,9}$|^[1-9]?d[1-9]\d?(?:\+\d)?$/.test(text) || (/\d/.test(text) && Boolean(parseDice(text)?.terms.length));

/** An entry that only says to roll on its own table again, perhaps with what to do about the results. */
const AGAIN =
  /^(?:re-?roll|roll(?= \w))(?: again)?(?: (twice|thrice|(?:two|three|four|[2-4]) (?:more )?times|[2-4][x×]|[x×][2-4]))?(?: more| again)?(?: on this (?:table|chart|list))?(?:[.!]?$|[ ,;.(]+(?:and |but )?(?:ignor|re-?roll|disregard|combin|us(?:e|ing) (?:both|all)|(?:take|keep|apply) (?:both|all)).{0,60}$)/i;

/** A column only becomes an entry's key if all its cells suit that key. Otherwise it prints as written. */
const [ANY, FLAG] = [/./, /^(?:true|false|yes|no|x)$/i];
const SUITS: Partial<Record<string, { test(text: string): boolean }>> = {
  ...{ cr: ANY, source: ANY, role: ANY, note: ANY, one: ANY, roams: ANY, distinct: FLAG, special: FLAG },
  ...{ lair: { test: isAmount }, again: /^\d\d?$/, active: /^(?:day|night|any)$/, icon: /^[a-z\d-]+$/ },
  // "0159" is a code, not a count.
  number: { test: (text) => !/^0\d/.test(text) && (isAmount(text.replace(/[x×]$/, "")) || /^\d+[-–]\d+$/.test(text)) },
  treasure: /^(?:\d\d?|100) ?%(?: ?[-+] ?\d\d?)?(?: \[\[[^[\]]+\]\])?$/,
  with: /^(?:none|(?:\[\[[^[\]]+\]\],? ?)+)$/,
  pool: /^\d+(?: \p{L}.*)?$/u,
};

/** Names that are all different, and never blank. */
export function distinct(fallback: string, ...names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name, index) => {
    const times = (seen.get(name.toLowerCase()) ?? 0) + 1;
    seen.set(name.toLowerCase(), times);
    return !name ? `${fallback} ${index + 1}` : times > 1 ? `${name} ${times}` : name;
  });
}

export function layoutOf({ header, body, rolls = [] }: Framed, odds: readonly number[]): EntryLayout | undefined {
  const typed = columnsOf(body).map((column) => columnOf(body, column).filter((cell) => !isNil(cell)));
  // Words of rarity are printed as well as counted.
  const isPrinted = (column: number): boolean => !odds.includes(column) || holds(typed[column]!, rarityOf, 0.5);
  const texts = columnsOf(body).filter((column) => typed[column]!.length && isPrinted(column));
  const isHidden = (column: number): boolean => typed[column]!.some((cell) => cell.secret);
  const isFull = (column: number): boolean => typed[column]!.length >= body.length / 2;
  const isWordy = (column: number): boolean => typed[column]!.some((cell) => !cell.span && !isAmount(cell.bare));
  const meaning = (column: number): string | undefined => (isHidden(column) ? undefined : meaningOf(header?.[column]));
  const isFree = (column: number): boolean => !SUITS[meaning(column)!] && !odds.includes(column) && !isHidden(column);
  const free = texts.filter((column) => isFree(column) && isFull(column) && isWordy(column));
  const name =
    texts.find((column) => meaning(column) === "name" && isFull(column)) ??
    free.find((column) => column > rolls[0]!) ??
    free.find((column) => new Set(typed[column]!.map(({ bare }) => bare)).size > typed[column]!.length / 3) ??
    texts.find(isWordy) ??
    texts[0];
  if (name === undefined) return undefined;
  if (/^(?:cr|number)$/.test(meaning(name) ?? "") && header!.some((c) => meaningOf(c) === "name")) return undefined;
  const keys = new Map<string, number>();
  const others = texts.filter((column) => {
    const key = meaning(column)!;
    if (column === name) return false;
    if (keys.has(key) || !SUITS[key] || !typed[column]!.every((cell) => SUITS[key]!.test(cell.bare))) return true;
    // Beside tallies, a "No." that runs 1, 2, 3 only numbers the rows.
    const isIndex = key === "number" && !column && body[2] && body.every((row, at) => row[0]!.bare === `${at + 1}`);
    if (!isIndex) keys.set(key, column);
    return false;
  });
  const headings = distinct("Column", ...[name, ...others].map((column) => header?.[column]!.bare ?? ""));
  return { name, keys: [...keys], extras: others.map((column, index) => [headings[index + 1]!, column]) };
}

export function valueOf(key: string, cell: Cell): string {
  if (key === "special" || key === "distinct") return String(/^[tyx]/i.test(cell.bare));
  if (key === "note" || key === "one") return cell.text;
  // A spreadsheet takes CR 1/8 for a date too.
  const fraction = key === "cr" && rangesInDate(cell.bare).find(([top, bottom]) => top === 1 && bottom <= 8);
  return fraction ? fraction.join("/") : cell.bare.replace("⁄", "/");
}

/** A map whose keys are the author's, in their order even where they are numbers. */
export function mapOf(values: [key: string, value: Node][]): MapNode | undefined {
  const pairs = values.map(([key, value]): Pair => [textNode(key, value.place), value]);
  return pairs[0] && { kind: "map", pairs, place: pairs[0][1].place };
}

export function entryOf(row: Row, layout: EntryLayout, odds: Record<string, Node | undefined>): MapNode {
  const { text, bare, place } = row[layout.name]!;
  // Roll Table Importer's files put a description after "###".
  const [name, description] = text.includes(" ### ") ? text.split(/ ### (.*)/) : [text];
  const values: Record<string, Node | undefined> = { name: textNode(name || "—", place), ...odds };
  if (description) values.note = textNode(description, place);
  const again = /^r/i.test(bare) && AGAIN.exec(bare);
  if (again) {
    const times = ["", "tw|2", "thr|3", "four|4"].findLastIndex((words) => new RegExp(words, "i").test(again[1] ?? ""));
    values.again = textNode(String(times + 1), place);
    if (times && /duplicate|repeat|same result/i.test(bare)) values.distinct = textNode("true", place);
  }
  for (const [key, column] of layout.keys)
    if (!isNil(row[column]!)) values[key] = textNode(valueOf(key, row[column]!), row[column]!.place);
  values.extra = mapOf(layout.extras.map(([heading, at]) => [heading, textNode(row[at]!.text, row[at]!.place)]));
  return mapNode(values, row[0]!.place);
}
