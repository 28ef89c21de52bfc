import type { Dice } from "../dice/dice.ts";
import type { Encounter, Entry, Table } from "../tables/table.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import type { Input, Values } from "./inputs.ts";

/** What a step shows, once its dice are read. */
export interface Telling {
  says: string;
  /** The row of the definition that it landed on. */
  row?: number;
  /** The total, if it is not the sum of the faces. */
  total?: number;
}

/**
 * How a rule rolls. `read` turns the dice into a choice, and must give the very same value for rolls that lead the
 * same way: the calculator of odds follows each distinct choice once.
 */
export interface Roller {
  byTotal<T>(die: Dice, read: (total: number) => T, tell: (choice: T, total: number) => Telling): T;
  byFaces<T>(dice: Dice, read: (faces: number[]) => T, tell: (choice: T, faces: number[]) => Telling): T;
  /** A roll that adds detail but changes no odds. */
  detail(dice: Dice, tell: (total: number) => string): number;
  say: Say;
  titleOf(link: Link): string;
  /** Words for a text, without rolling anything in it. */
  wordsOf(text: Text): string;
}

/** A count's multiplier, as top and bottom. */
export type Times = [top: number, bottom: number];

/** What passes down through links. */
export interface Carried {
  column?: string;
  times?: Times;
  baseLevel?: number;
}

/** One of a group's members. Each individual has its own level and class. */
export interface Member extends Encounter {
  level?: Dice;
  classes?: Table;
}

/** What to do next, as data: a rule never follows a link or rolls a count itself. */
export type Next =
  | { roll: Link; with?: Carried; aside?: Link }
  | { entry: Entry; of: Table; with: Carried }
  | { member: Member }
  | { result: string };

export interface Ruling {
  /** What `odds` counts. */
  outcome: string;
  next: Next[];
}

export interface Outcome {
  key: string;
  name: string;
}

/** A kind of definition, as it is played. The same rule serves rolling and odds, on the command line and in a page. */
export interface Rule<D> {
  inputs(definition: D, say: Say): Input[];
  /** One check. */
  decide(definition: D, values: Values, roller: Roller): Ruling;
  /** The outcomes that `decide` may give, in the order to show them. */
  outcomes(definition: D, values: Values, wordsOf: (text: Text) => string): Outcome[];
  /** A label for each check, when the inputs ask for several in turn. */
  repeats?(definition: D, values: Values, say: Say): { checks: number; label(index: number): string } | undefined;
  /** Fields to add to the roll. */
  facts?(definition: D, values: Values): { interval: string };
}

export function named(keys: readonly string[]): Outcome[] {
  return keys.map((key) => ({ key, name: key }));
}
