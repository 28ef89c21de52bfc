// A table as its grid shows it. Core lays it out here in the page, so that ranges follow a tap in the next frame.
import type { Dice } from "../../../core/dice/dice.ts";
import { resultsOf } from "../../../core/dice/distribution.ts";
import { childOf, mapNode, type Node, nodeAt, textAt } from "../../../core/schema/node.ts";
import { compileTable } from "../../../core/tables/compile.ts";
import type { Compiling } from "../../../core/tables/compiling.ts";
import { parseRanges } from "../../../core/tables/ranges.ts";
import { DEFAULT_COLUMN, type Entry, type Table } from "../../../core/tables/table.ts";
import { sum } from "../../../core/tables/tallies.ts";
import { isSameName } from "../../../core/text/slug.ts";
import { sayWith } from "../../../core/words/say.ts";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { nodeFor, rowsIn, type WrittenRow } from "../yaml/rows.ts";
import { isMap, textIn, type YamlMap } from "../yaml/values.ts";

export interface GridRow extends WrittenRow {
  entry?: Entry;
}

export interface GridModel {
  /** Where the list of rows is, or will be. */
  path: YamlPath;
  rows: GridRow[];
  odds: "tallies" | "ranges" | "none";
  columns: string[];
  table?: Table;
  /** Otherwise the die is chosen to suit the tallies. */
  isDieFixed?: boolean;
  /** The tallies don't fill the die, and nothing says what to do about it. */
  isUnfitted: boolean;
}

export const hasRange = ({ roll }: YamlMap): boolean => Boolean(roll) && !/^[-–—]$/.test(textIn(roll));

/** With no book around it, every link is taken to lead somewhere. */
function alone(): Compiling {
  const nothing = (): never => undefined as never;
  return {
    id: "",
    title: "",
    problems: [],
    advice: false,
    isImported: false,
    say: sayWith({}),
    findId: String,
    adopt: nothing,
    readFile: nothing,
  };
}

/** A typed "2d4 wolves" as its number and its name, where core takes those dice for a plain count. */
export function withCountApart(values: YamlMap): YamlMap {
  const [, number, name] = /^([\dd+-]+) +(.+)$/i.exec(textIn(values.name)) ?? [];
  const [entry] = compileTable(nodeFor({ entries: [values] }), alone()).entries;
  return number && name && entry?.count && !entry.measure && !entry.parts ? { ...values, name, number } : values;
}

const models = new WeakMap<Node, GridModel>();

/** `innerDice` are the dice that a procedure gives to the tables inside it. */
export function gridModel(root: Node, at: YamlPath, list: string, innerDice?: ReadonlyMap<number, Dice>): GridModel {
  const node = nodeAt(root, ...at);
  if (node && !at.length && models.has(node)) return models.get(node)!;
  const isBare =
    node?.kind === "list" || (at.length > 0 && node?.kind === "map" && !childOf(node, list) && !textAt(node, "die"));
  const rows: GridRow[] = rowsIn(isBare ? node : childOf(node, list));
  const path = isBare ? at : [...at, list];
  if (list !== "entries") return { path, rows, odds: "none", columns: [], isUnfitted: false };
  if (!node || !rows.length) return { path, rows, odds: "tallies", columns: [DEFAULT_COLUMN], isUnfitted: false };

  const context = alone();
  const die = innerDice?.get(rows[0]!.place.line);
  const fit = at.length ? (textAt(root, "fit") as "scale" | undefined) : undefined;
  const table = compileTable(isBare ? mapNode({ entries: node }, node.place) : node, context, { die, fit });
  const entries = new Map(
    table.entries.filter(({ filler }) => !filler).map((entry) => [`${entry.place.line} ${entry.place.column}`, entry]),
  );
  const isEach = entries.size === rows.length;
  rows.forEach(
    (row, index) => (row.entry = isEach ? table.entries[index] : entries.get(`${row.place.line} ${row.place.column}`)),
  );
  const model: GridModel = {
    ...{ path, rows, table },
    odds: rows.some(({ values }) => hasRange(values)) ? "ranges" : "tallies",
    columns: table.columns,
    isDieFixed: Boolean(textAt(node, "die") || die || table.dice),
    isUnfitted: context.problems.some(({ code }) => code === "tallies" || code === "too-many-entries"),
  };
  models.set(node, model);
  return model;
}

function keyIn(map: YamlMap, column: string): string {
  return Object.keys(map).find((key) => isSameName(key, column)) ?? column;
}

/** What a row's `tallies` or `roll` says for one column. */
export function cellOf(value: YamlValue | undefined, column: string): string {
  return textIn(isMap(value) ? value[keyIn(value, column)] : value);
}

/** The same with one column changed. A value that stood for every column is first given to each. */
export function withCell(
  value: YamlValue | undefined,
  columns: readonly string[],
  column: string,
  text: string,
): YamlValue {
  if (column === DEFAULT_COLUMN) return text;
  const map = isMap(value) ? value : Object.fromEntries(columns.map((each) => [each, textIn(value)]));
  return { ...map, [keyIn(map, column)]: text };
}

export function talliesOf({ tallies, roll }: YamlMap, column: string): number {
  return tallies ? parseInt(cellOf(tallies, column)) || 0 : roll ? 0 : 1;
}

export function withTallies(values: YamlMap, columns: readonly string[], column: string, count: number): YamlMap {
  const { roll, ...rest } = values;
  return { ...rest, tallies: withCell(values.tallies || (roll ? "0" : "1"), columns, column, String(count)) };
}

/** How many of the die's results an entry has. */
export function facesOf(entry: Entry | undefined, column: number, die: Dice): number {
  const results = resultsOf(die);
  return sum(
    (entry?.ranges[column] ?? []).map(({ low, high }) => results.filter((each) => each >= low && each <= high).length),
  );
}

/** New rows, with their odds put in the way that the table has them. */
export function inKeeping(added: readonly YamlMap[], { odds, rows, table }: GridModel): YamlMap[] {
  const widthOf = (roll: string): number =>
    sum((parseRanges(roll) ?? []).map(({ low, high }) => (low && high ? (Number(high) || 100) - Number(low) + 1 : 1)));
  let last = Math.max(0, ...(table?.entries ?? []).flatMap(({ ranges }) => ranges.flat().map(({ high }) => high)));
  return added.map((values) => {
    const { roll, tallies, ...rest } = values;
    if (odds === "none") return rest;
    if (odds === "tallies")
      return roll && rows.length ? { ...rest, tallies: Math.max(1, widthOf(textIn(roll))) } : values;
    const width = Math.max(1, roll ? widthOf(textIn(roll)) : Number(tallies) || 1);
    return { ...rest, roll: width > 1 ? `${last + 1}-${(last += width)}` : String(++last) };
  });
}
