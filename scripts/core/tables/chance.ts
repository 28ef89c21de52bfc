import { chanceOf } from "../dice/distribution.ts";
import type { Fraction } from "../dice/fraction.ts";
import { dieOf, type PlayedEntry, type PlayedTable } from "./table.ts";

/** The chance that the die of a column lands on an entry. */
export function chanceOfEntry(table: PlayedTable, { ranges }: PlayedEntry, column: number): Fraction {
  return chanceOf(dieOf(table, column), ranges[column]!);
}
