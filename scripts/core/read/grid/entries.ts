import { parseDice } from "../../dice/notation.ts";
import { mapNode, type MapNode, type Node, type Pair, textNode } from "../../schema/node.ts";
import { rangesInDate } from "./dates.ts";
import { type Block, type Cell, columnOf, columnsOf, isNil, type Row } from "./grid.ts";
import { type Meaning, meaningOf } from "./headers.ts";

/** Which column holds what, apart from the odds. */
export interface Layout {
  name: number;
  keys: [key: Meaning, column: number][];
  extras: [heading: string, column: number][];
}

const anything = (): boolean => true;
const matches = (pattern: RegExp) => (text: string) => pattern.test(text);
// "2-8" is how older books write 2d4, not a subtraction.
const isAmount = (text: string): boolean => /^\d{1,9}$/.test(text) || Boolean(parseDice(text)?.terms.length);

/** A column only becomes an entry's key if all its cells suit that key. Otherwise it prints as written. */
const SUITS: Partial<Record<Meaning, (text: string) => boolean>> = {
  number: isAmount,
  cr: anything,
  source: anything,
  role: anything,
  note: anything,
  one: anything,
  treasure: matches(/^(?:\d\d?|100) ?%(?: ?[-+] ?\d\d?)?$/),
  special: matches(/^(?:true|false|yes|no|x)$/i),
  pool: matches(/^\d+(?: \p{L}.*)?$/u),
  again: matches(/^\d\d?$/),
  icon: matches(/^[a-z\d-]+$/),
  roams: anything,
  active: matches(/^(?:day|night|any)$/),
  lair: isAmount,
};

/** Names that are all different, and never blank. */
export function distinct(names: readonly string[], fallback: string): string[] {
  const seen = new Map<string, number>();
  return names.map((name, index) => {
    if (!name) return `${fallback} ${index + 1}`;
    const times = (seen.get(name.toLowerCase()) ?? 0) + 1;
    seen.set(name.toLowerCase(), times);
    return times > 1 ? `${name} ${times}` : name;
  });
}

export function layoutOf({ header, body }: Block, odds: readonly number[]): Layout | undefined {
  const typed = (column: number): Cell[] => columnOf(body, column).filter((cell) => !isNil(cell));
  const texts = columnsOf(body).filter((column) => !odds.includes(column) && typed(column).length);
  const isFull = (column: number): boolean => typed(column).length >= body.length / 2;
  const isWordy = (column: number): boolean => typed(column).some((cell) => !cell.span && !isAmount(cell.bare));
  const meaning = (column: number): Meaning | undefined => meaningOf(header?.[column]);
  const free = texts.filter((column) => !SUITS[meaning(column)!] && isFull(column) && isWordy(column));
  const name =
    texts.find((column) => meaning(column) === "name" && isFull(column)) ??
    free.find((column) => column > odds[0]!) ??
    free[0] ??
    texts.find(isWordy) ??
    texts[0];
  if (name === undefined) return undefined;
  const keys = new Map<Meaning, number>();
  const others = texts.filter((column) => {
    const key = meaning(column)!;
    if (column === name) return false;
    if (keys.has(key) || !SUITS[key] || !typed(column).every((cell) => SUITS[key]!(cell.bare))) return true;
    // Beside tallies, a "No." that runs 1, 2, 3 only numbers the rows.
    if (
      key === "number" &&
      body.length > 2 &&
      column === 0 &&
      body.every((row, index) => row[0]!.bare === `${index + 1}`)
    )
      return false;
    keys.set(key, column);
    return false;
  });
  const headings = distinct(
    [name, ...others].map((column) => header?.[column]!.bare ?? ""),
    "Column",
  );
  return { name, keys: [...keys], extras: others.map((column, index) => [headings[index + 1]!, column]) };
}

function valueOf(key: Meaning, cell: Cell): string {
  if (key === "special") return String(/^[tyx]/i.test(cell.bare));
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

export function entryOf(row: Row, layout: Layout, odds: Record<string, Node | undefined>): MapNode {
  const { text, place } = row[layout.name]!;
  // Roll Table Importer's files put a description after "###".
  const [name, description] = text.split(/ ### (.*)/);
  const given = <T>([, column]: [T, number]): boolean => !isNil(row[column]!);
  const keys = layout.keys
    .filter(given)
    .map(([key, column]) => [key, textNode(valueOf(key, row[column]!), row[column]!.place)]);
  const extra = mapOf(
    layout.extras.map(([heading, column]) => [heading, textNode(row[column]!.text, row[column]!.place)]),
  );
  return mapNode(
    {
      name: textNode(name || "—", place),
      ...odds,
      note: description ? textNode(description, place) : undefined,
      ...Object.fromEntries(keys),
      extra,
    },
    row[0]!.place,
  );
}
