import type { Dice } from "../dice/dice.ts";
import type { Place } from "../problems/problem.ts";
import type { Text } from "../text/pieces.ts";
import type { Range } from "./ranges.ts";

/** What every compiled definition has. Definitions are plain data, so that a page can load them as JSON. */
export interface Heading {
  id: string;
  title: string;
  level?: string;
  note?: Text;
  secret?: true;
  place: Place;
}

/** The name of the only column of a table without columns. */
export const DEFAULT_COLUMN = "default";

export interface Table extends Heading {
  kind: "table";
  die: Dice;
  /** The roll columns, such as day and night. */
  columns: string[];
  entries: Entry[];
  /** What to print above the entries' names, in place of "Encounter". */
  heading?: string;
  /** The headings of the author's own columns. */
  extras: string[];
  modified?: true;
  /** The id of the table that this one is numbered after. */
  parent?: string;
  pinnedNumber?: number;
}

/** A finite population. Entries with the same `key` draw on the same one. */
export interface Pool {
  key: string;
  size: number;
  name?: string;
}

/** Something met: a row of a table, or a member of a group. */
export interface Encounter {
  /** As the author typed it. */
  name: string;
  text: Text;
  count?: Dice;
  /** The text without the count, where the count was read from it. */
  subject?: Text;
  one?: Text;
  cr?: string;
  source?: string;
  role?: string;
  note?: Text;
  treasure?: { percent: number; levelsAbove: number };
  pool?: Pool;
  /** One text for each of the table's `extras`. */
  extra?: Text[];
  place: Place;
}

export interface Entry extends Encounter {
  /** One list for each of the table's `columns`; empty where the entry is absent. */
  ranges: Range[][];
  /** One number for each column, where the author gave tallies. */
  tallies?: number[];
  special?: true;
  again?: number;
  /** The last entry that `fit: reroll` adds. */
  filler?: true;
  icon?: string;
  roams?: string;
  active?: "day" | "night" | "any";
  lair?: string;
}

export function hasColumns(table: Table): boolean {
  return table.columns[0] !== DEFAULT_COLUMN;
}
