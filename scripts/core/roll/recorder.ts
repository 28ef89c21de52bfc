import { type Dice, totalOf } from "../dice/dice.ts";
import type { DiceSource } from "../dice/sources.ts";
import type { Carried, Facts, Roller, Telling } from "../procedures/rule.ts";
import { holdToStepLimit, type PlayedLibrary, titleOf, wordsOf } from "./library.ts";

export interface Step extends Telling {
  die: string;
  faces: number[];
  total: number;
  /** The id of the definition that it was rolled for. */
  source: string;
  /** How many links deep it is. */
  depth: number;
  /** Its position in the roll, as given to the source of dice. */
  key: string;
  typed: boolean;
  /** Only its total was typed, so its faces are made up. */
  summed?: true;
  /** The row that it landed on did not stand, and the table was rolled again. */
  refused?: true;
}

export interface RolledCreature {
  name: string;
  count: number;
  roams?: string;
  active?: string;
  lair?: string;
}

export interface Roll extends Facts {
  outcome?: string;
  text: string;
  creatures: RolledCreature[];
  steps: Step[];
  with?: { id: string; text: string }[];
  treasureLevel?: number;
}

/** Where in the roll we are. */
export interface Scope extends Carried {
  source: string;
  depth: number;
  key: string;
  /** How many keys have been handed out here. */
  used: number;
}

export function inside(scope: Scope, source: string, deeper: number, carried?: Carried): Scope {
  const { column = scope.column, times = scope.times, baseLevel = scope.baseLevel } = carried ?? {};
  return {
    source,
    depth: scope.depth + deeper,
    key: `${scope.key}${scope.used++}:${source}/`,
    used: 0,
    column,
    times,
    baseLevel,
  };
}

/** Throws the dice of one roll, and writes down each step. */
export class Recorder {
  readonly roll: Roll = { text: "", creatures: [], steps: [] };
  readonly library: PlayedLibrary;
  private readonly dice: DiceSource;

  constructor(library: PlayedLibrary, dice: DiceSource) {
    this.library = library;
    this.dice = dice;
  }

  private step(scope: Scope, dice: Dice, tell: (total: number, faces: number[]) => Telling): number {
    const key = scope.key + scope.used++;
    const { faces, typed } = this.dice(dice, key);
    const rolled = totalOf(dice, faces);
    const { says, row, total = rolled } = tell(rolled, faces);
    holdToStepLimit(
      this.roll.steps.push({
        die: dice.notation,
        faces,
        total,
        says,
        row,
        source: scope.source,
        depth: scope.depth,
        key,
        typed,
      }),
    );
    return rolled;
  }

  /** A plain number needs no step. */
  amount(scope: Scope, dice: Dice, tell: (total: number) => string): number {
    return dice.terms.length ? this.step(scope, dice, (total) => ({ says: tell(total) })) : dice.plus;
  }

  roller(scope: Scope, prefix: string = ""): Roller {
    const choose = <T, Seen>(
      dice: Dice,
      see: (total: number, faces: number[]) => Seen,
      read: (seen: Seen) => T,
      tell: (choice: T, seen: Seen) => Telling,
    ): T => {
      let choice!: T;
      this.step(scope, dice, (total, faces) => {
        const telling = tell((choice = read(see(total, faces))), see(total, faces));
        telling.says = prefix + telling.says;
        return telling;
      });
      return choice;
    };
    return {
      byTotal: (die, read, tell) => choose(die, (total) => total, read, tell),
      byFaces: (dice, read, tell) => choose(dice, (_, faces) => faces, read, tell),
      detail: (dice, tell) => this.amount(scope, dice, tell),
      say: this.library.say,
      titleOf: (link) => titleOf(this.library, link),
      wordsOf: (text) => wordsOf(this.library, text),
    };
  }
}
