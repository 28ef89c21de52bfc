import type { Difficulty } from "../bestiary/characters.ts";
import type { RolledStats } from "../bestiary/stat-block.ts";
import { type Dice, totalOf } from "../dice/dice.ts";
import type { DiceSource } from "../dice/sources.ts";
import type { Facts, Roller, Telling } from "../procedures/rule.ts";
import type { Counted } from "../tables/table.ts";
import { holdToStepLimit, type PlayedLibrary, titleOf, wordsOf } from "./library.ts";
import type { Scope } from "./scope.ts";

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
  /** It gave one individual's hit points. */
  hitPoints?: true;
}

export interface RolledCreature {
  name: string;
  count: number;
  roams?: string;
  active?: string;
  lair?: string;
  stats?: RolledStats;
  /** One number for each individual, up to 100. */
  hp?: number[];
}

export interface Roll extends Facts, Pick<RolledCreature, "roams" | "active" | "lair"> {
  outcome?: string;
  text: string;
  creatures: RolledCreature[];
  steps: Step[];
  /** The text without what was rolled `with` it, where the roll is one encounter and has such. */
  brief?: string;
  with?: { id: string; title: string; text: string }[];
  /** What the text has in brackets after each encounter, such as who has the advantage. */
  asides?: { title: string; text: string }[];
  treasureLevel?: number;
  xp?: number;
  difficulty?: Difficulty;
}

/** A creature of a roll, and what it was rolled from. */
export interface Met {
  creature: RolledCreature;
  counted: Counted;
}

/** Throws the dice of one roll, and writes down each step. */
export class Recorder {
  readonly roll: Roll = { text: "", creatures: [], steps: [] };
  readonly library: PlayedLibrary;
  private readonly dice: DiceSource;
  /** How many throws of the step in hand have been struck out. */
  private struck = 0;

  constructor(library: PlayedLibrary, dice: DiceSource) {
    this.library = library;
    this.dice = dice;
  }

  private step(
    scope: Scope,
    dice: Dice,
    tell: (total: number, faces: number[]) => Telling & Pick<Step, "hitPoints">,
    isReadSingly?: boolean,
  ): number {
    const key = scope.key + scope.used++;
    const { faces, typed, summed } = this.dice(dice, this.struck ? `${key}~${this.struck}` : key, isReadSingly);
    const rolled = totalOf(dice, faces);
    const { source, depth } = scope;
    const thrown = { die: dice.notation, faces, total: rolled, source, depth, key, typed };
    const step: Step = Object.assign(thrown, tell(rolled, faces));
    if (summed) step.summed = true;
    const steps = this.roll.steps.push(step);
    // A bestiary must not put a roll past the limit.
    if (!step.hitPoints) holdToStepLimit(steps);
    return rolled;
  }

  /** Takes back the last step, and has `again` make it afresh. A source that replays a key is not asked for it twice. */
  strike<T>(scope: Scope, tries: number, again: () => T): T {
    this.roll.steps.pop();
    scope.used--;
    this.struck = tries;
    const result = again();
    this.struck = 0;
    return result;
  }

  /** A plain number needs no step. */
  amount(scope: Scope, dice: Dice, tell: (total: number) => string): number {
    return dice.terms.length ? this.step(scope, dice, (total) => ({ says: tell(total) })) : dice.plus;
  }

  hitPoints(scope: Scope, dice: Dice, name: string): number {
    const says = (total: number): string => this.library.say("{name}: {count} hp", { name, count: Math.max(1, total) });
    return Math.max(
      1,
      dice.terms.length ? this.step(scope, dice, (total) => ({ says: says(total), hitPoints: true })) : dice.plus,
    );
  }

  roller(scope: Scope): Roller {
    const choose = <T, Seen>(
      dice: Dice,
      see: (total: number, faces: number[]) => Seen,
      read: (seen: Seen) => T,
      tell: (choice: T, seen: Seen) => Telling,
      isReadSingly?: boolean,
    ): T => {
      let choice!: T;
      const told = (total: number, faces: number[]): Telling => {
        const telling = tell((choice = read(see(total, faces))), see(total, faces));
        telling.says = (scope.prefix ?? "") + telling.says;
        return telling;
      };
      this.step(scope, dice, told, isReadSingly);
      return choice;
    };
    return {
      byTotal: (die, read, tell) => choose(die, (total) => total, read, tell),
      byFaces: (dice, read, tell) => choose(dice, (_, faces) => faces, read, tell, true),
      detail: (dice, tell) => this.amount(scope, dice, tell),
      say: this.library.say,
      titleOf: (link) => titleOf(this.library, link),
      wordsOf: (text) => wordsOf(this.library, text),
    };
  }
}
