import type { Dice } from "../dice/dice.ts";
import type { Encounter, PlayedEncounter, PlayedEntry, PlayedHeading, PlayedTable, Table } from "../tables/table.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import type { Input, Values } from "./inputs.ts";
import type { Played } from "./kinds.ts";

/** What a step shows, once its dice are read. */
export interface Telling {
  says: string;
  /** The row of the definition that it landed on. */
  row?: number;
  /** The total, if it is not the sum of the faces. */
  total?: number;
  /** What was added to the dice to make the total. */
  bonus?: number;
  /** Its die decides nothing, and need not be shown. */
  idle?: true;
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
  /** The table of treasure for each level, from 1. */
  hoards?: Link[];
  /** On the chart: an entry tells its habits, and is rolled again if it is not active at this time. */
  habits?: { time?: string };
}

/** One of a group's members. Each individual has its own level and class. */
export interface PlayedMember extends PlayedEncounter {
  /** How often it is there, in percent. */
  chance?: number;
  level?: Dice;
  classes?: PlayedTable;
}

export interface Member extends PlayedMember, Encounter {
  classes?: Table;
}

/** What to do next, as data: a rule never follows a link or rolls a count itself. */
export type Next =
  | { roll: Link; with?: Carried; aside?: Link }
  | { entry: PlayedEntry; of: PlayedTable; with: Carried }
  | { member: PlayedMember }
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

/** What a rule may ask about the definitions that it links to. */
export interface Others {
  say: Say;
  titleOf(link: Link): string;
  find(link: Link): Played | undefined;
  /** All that it takes, `column` included; none for a secret or a broken link. */
  inputsOf(link: Link): Input[];
}

/** Fields that a rule adds to a roll. */
export interface Facts {
  interval?: string;
  /** The lairs that are in range. */
  lairs?: string[];
  hexes?: { hex: string; text: string; day?: number }[];
  /** The checks of a route that are made at rest, or in the night. */
  halts?: { hex: string; text: string; day: number; halt: "rest" | "night" }[];
}

/** One roll of another definition. `given` is settled as `--set` is. With no `check`, nothing is met. */
export interface Leg {
  check?: Link;
  given: Values;
  /** Goes before the words of its check's steps. */
  label?: string;
}

/** Rolls of other definitions, made in turn, in place of a check of one's own. */
export interface Journey {
  legs: Leg[];
  /** Its outcomes are `none` and `encounter`. Otherwise it has one leg, and the outcomes of that leg's check. */
  isRoute: boolean;
  /** Its words, from what each leg gave. */
  tell(results: { text: string; isEncounter: boolean }[]): Facts & { text: string };
}

/** A kind of definition, as it is played. The same rule serves rolling and odds, on the command line and in a page. */
export interface Rule<D> {
  inputs(definition: D, say: Say, others: Others): Input[];
  /** One check. */
  decide(definition: D, values: Values, roller: Roller): Ruling;
  /** The outcomes that `decide` may give, in the order to show them. */
  outcomes(definition: D, values: Values, wordsOf: (text: Text) => string): Outcome[];
  /** An outcome in a GM's words, where its name is a key. */
  outcomeLabel?(name: string, others: Others): string;
  /** A label for each check, when the inputs ask for several in turn. */
  repeats?(definition: D, values: Values, say: Say): { checks: number; label(index: number): string } | undefined;
  journey?(definition: D, values: Values, others: Others): Journey;
  facts?(definition: D, values: Values): Facts;
  /** What it links to, where that is quicker told than found by walking through it. */
  links?(definition: D): Link[];
  /** The die of its first step, if the inputs can't change that. */
  firstDie?(definition: D): Dice;
  /** It is rolled as one thing with several members: `odds --deep` names it, and not them. */
  isWhole?: true;
  /** A result is read from a row, which a page brings into view. */
  isReadByRow?: true;
  /** It has no form and no odds, and a link to it gives its title. */
  isUnrolled?: true;
}

export function named(keys: readonly string[]): Outcome[] {
  return keys.map((key) => ({ key, name: key }));
}

const NO_CHECK = { outcomes: () => named(["none"]), decide: () => ({ outcome: "none", next: [] }) };

/** The rule of a kind that is only read. */
export const UNROLLED: Rule<PlayedHeading> = { ...NO_CHECK, inputs: () => [], isUnrolled: true };

/** The rule of a kind that only rolls other definitions. */
export function byJourney<D>(rule: Omit<Rule<D>, "decide" | "outcomes"> & Required<Pick<Rule<D>, "journey">>): Rule<D> {
  return { ...NO_CHECK, ...rule };
}
