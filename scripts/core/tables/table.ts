import type { Dice } from "../dice/dice.ts";
import type { Place } from "../problems/problem.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Range } from "./ranges.ts";

// Definitions are plain data. Each `Played…` type is the part that rolling needs, which is all that a page is sent.

export interface PlayedHeading {
  id: string;
  title: string;
  /** What is also rolled for each encounter that has a creature. */
  with?: Link[];
}

/** What every compiled definition has. */
export interface Heading extends PlayedHeading {
  level?: string;
  note?: Text;
  secret?: true;
  place: Place;
}

/** The name of the only column of a table without columns. */
export const DEFAULT_COLUMN = "default";

export interface PlayedTable extends PlayedHeading {
  kind: "table";
  /** That of its first column. */
  die: Dice;
  /** One for each column, where they differ. */
  dice?: Dice[];
  /** The roll columns, such as day and night. */
  columns: string[];
  entries: PlayedEntry[];
  /** What to print above the entries' names, in place of "Encounter". */
  heading?: string;
  /** The headings of the author's own columns. */
  extras: string[];
  modified?: true;
  /** No entry comes again until all have come. */
  deck?: true;
  /** Each column of text is rolled by itself. */
  separate?: true;
  /** It has one entry, and nobody wrote its die: the die is still thrown, but never shown. */
  hidesDie?: true;
}

export interface Table extends PlayedTable, Heading {
  entries: Entry[];
  /** Which of `extras` are the GM's alone. */
  secretExtras?: number[];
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

/** So many of one thing. Each gives one item of a roll's `creatures`, unless it is only a link. */
export interface Counted {
  text: Text;
  count?: Dice;
  /** The count in the author's words, where those aren't dice: 2-5. */
  writtenCount?: string;
  /** The text without the count, where the count was read from it. */
  subject?: Text;
  /** The name for just one. */
  one?: Text;
  cr?: string;
  /** Its number is a length, weight, sum or time: never multiplied, and no creature. */
  measure?: true;
  /** `1d3x [[gems]]`: the count is of separate rolls. */
  repeated?: true;
  /** The creature that the author says it is, or "none". */
  creature?: string;
  /** The key of the creature that a bestiary has for it. */
  match?: string;
}

export interface Treasure {
  percent: number;
  levelsAbove: number;
  table?: Link;
}

export interface PlayedEncounter extends Counted {
  /** Where the text has several counts, as "1d4 orcs and 1d6 goblins" has: each, with the words that lead to it. */
  parts?: (Counted & { lead: string })[];
  treasure?: Treasure;
  pool?: Pool;
  /** One text for each of the table's `extras`. */
  extra?: Text[];
  with?: Link[];
  /** Its repeated rolls give no entry twice. */
  distinct?: true;
}

/** Something met: a row of a table, or a member of a group. */
export interface Encounter extends PlayedEncounter {
  /** As the author typed it. */
  name: string;
  source?: string;
  role?: string;
  note?: Text;
  place: Place;
}

export interface PlayedEntry extends PlayedEncounter {
  /** One list for each of the table's `columns`; empty where the entry is absent. */
  ranges: Range[][];
  again?: number;
  /** The last entry that `fit: reroll` adds. */
  filler?: true;
  roams?: string;
  active?: "day" | "night" | "any";
  lair?: string;
}

export interface Entry extends PlayedEntry, Encounter {
  /** One number for each column, where the author gave tallies. */
  tallies?: number[];
  special?: true;
  icon?: string;
}

export function dieOf({ die, dice }: Pick<Table, "die" | "dice">, column: number): Dice {
  return dice?.[column] ?? die;
}

/** The one die, or each column's where they differ. */
export function diceOfTable({ die, dice }: Pick<Table, "die" | "dice">): Dice[] {
  return dice ?? [die];
}

export function hasColumns(table: Pick<Table, "columns">): boolean {
  return table.columns[0] !== DEFAULT_COLUMN;
}
