import { D100, type Dice, showCount, totalOf } from "../dice/dice.ts";
import type { DiceSource } from "../dice/sources.ts";
import { multiplied, showTimes } from "../procedures/dungeon/rule.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import type { Carried, Member, Next, Roller, Ruling, Telling } from "../procedures/rule.ts";
import { columnIndex, rowAt } from "../procedures/table/rule.ts";
import type { Encounter, Entry, Pool, Table } from "../tables/table.ts";
import { isLink, type Link, soleLink, type Text } from "../text/pieces.ts";
import { holdToStepLimit, type Library, linkedValues, titleOf, wordsOf } from "./library.ts";
import { type Call, run } from "./recursion.ts";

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
}

export interface Roll {
  outcome?: string;
  text: string;
  creatures: { name: string; count: number }[];
  steps: Step[];
  interval?: string;
  treasureLevel?: number;
}

/** How many have been drawn from each pool, by its key. A roll adds to it. */
export type Drawn = Map<string, number>;

/** Where in the roll we are. */
interface Scope extends Carried {
  source: string;
  depth: number;
  key: string;
  /** How many keys have been handed out here. */
  used: number;
}

/** Rolls a definition and everything that it leads to. `values` must have been settled against its inputs. */
export function rollDefinition(
  definition: Definition,
  values: Values,
  library: Library,
  dice: DiceSource,
  drawn: Drawn,
): Roll {
  return new Interpreter(library, dice, drawn).rollFromTop(definition, values);
}

class Interpreter {
  private readonly roll: Roll = { text: "", creatures: [], steps: [] };
  private readonly library: Library;
  private readonly dice: DiceSource;
  private readonly drawn: Drawn;
  private work = 0;

  constructor(library: Library, dice: DiceSource, drawn: Drawn) {
    this.library = library;
    this.dice = dice;
    this.drawn = drawn;
  }

  rollFromTop(definition: Definition, values: Values): Roll {
    const { roll, library } = this;
    const rule = ruleOf(definition);
    const top: Scope = { source: definition.id, depth: 0, key: "", used: 0, column: values.column };
    const repeats = rule.repeats?.(definition, values, library.say);
    if (definition.kind === "table") roll.text = run(this.table(definition, values, top, false));
    else if (!repeats) {
      const ruling = rule.decide(definition, values, this.roller(top));
      roll.outcome = ruling.outcome;
      roll.text = run(this.follow(definition, ruling, top));
    } else {
      holdToStepLimit(repeats.checks);
      const met: string[] = [];
      for (let check = 0; check < repeats.checks; check++) {
        const [scope, label] = [this.inside(top, definition.id, 0), repeats.label(check)];
        const ruling = rule.decide(definition, values, this.roller(scope, `${label} · `));
        if (ruling.next.length) met.push(`${label}: ${run(this.follow(definition, ruling, scope))}`);
      }
      roll.outcome = met.length ? "encounter" : "none";
      roll.text = met.join("; ") || library.say("No encounter");
    }
    return Object.assign(roll, rule.facts?.(definition, values));
  }

  private inside(scope: Scope, source: string, deeper: number, carried?: Carried): Scope {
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
  private amount(scope: Scope, dice: Dice, tell: (total: number) => string): number {
    return dice.terms.length ? this.step(scope, dice, (total) => ({ says: tell(total) })) : dice.plus;
  }

  private roller(scope: Scope, prefix: string = ""): Roller {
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

  private *link(link: Link, from: Scope, carried?: Carried): Call<string> {
    // Groups can link to groups without a die, so steps alone don't bound the work.
    holdToStepLimit(++this.work);
    const definition = this.library.definitions.get(link.link);
    if (!definition) return titleOf(this.library, link);
    const scope = this.inside(from, definition.id, 1, carried);
    const values = linkedValues(definition, scope.column, this.library);
    if (!values) return definition.title;
    if (definition.kind === "table") return yield this.table(definition, values, scope, false);
    return yield this.follow(definition, ruleOf(definition).decide(definition, values, this.roller(scope)), scope);
  }

  private *follow(definition: Definition, { next }: Ruling, scope: Scope): Call<string> {
    const results: string[] = [];
    for (const each of next) results.push(yield this.next(each, scope));
    if (definition.kind === "group") return `${definition.title}: ${results.filter(Boolean).join(", ")}`;
    return results.join("; ") || this.library.say("No encounter");
  }

  private *next(next: Next, scope: Scope): Call<string> {
    if ("result" in next) return next.result;
    if ("member" in next) return yield this.member(next.member, this.inside(scope, scope.source, 0));
    if ("entry" in next) return yield this.entry(next.entry, next.of, scope);
    const met = yield this.link(next.roll, scope, next.with);
    if (!next.aside) return met;
    const creatures = this.roll.creatures.length;
    const aside = yield this.link(next.aside, scope);
    this.roll.creatures.length = creatures;
    return `${met} (${aside})`;
  }

  private left(pool: Pool | undefined): number {
    return pool ? pool.size - (this.drawn.get(pool.key) ?? 0) : Infinity;
  }

  /** Rolls a table until it gives an entry that stands: not one whose pool is empty, nor `again` within an `again`. */
  private *table(table: Table, values: Values, scope: Scope, ignoresAgain: boolean): Call<string> {
    const { say } = this.library;
    const stands = (entry: Entry): boolean => this.left(entry.pool) > 0 && !(ignoresAgain && entry.again);
    for (;;) {
      const { outcome, next } = ruleOf(table).decide(table, values, this.roller(scope));
      const [landed] = next;
      if (!landed || !("entry" in landed)) return say("Nothing is listed");
      const entry = table.entries[Number(outcome)]!;
      if (!stands(entry)) {
        this.roll.steps.at(-1)!.says += ` (${entry.again ? say("ignored") : say("none left")})`;
        const column = columnIndex(table, values.column);
        if (table.entries.some((other) => stands(other) && !other.again && other.ranges[column]!.length)) continue;
        return say("Nothing is left");
      }
      const inner = this.inside(scope, table.id, 0, landed.with);
      inner.key += `#${outcome}/`;
      if (!entry.again) return yield this.next(landed, inner);
      const results: string[] = [];
      for (let time = 0; time < entry.again; time++)
        results.push(yield this.table(table, values, this.inside(inner, table.id, 0), true));
      return results.join("; ");
    }
  }

  /** How many appear: rolled, multiplied, and drawn from the pool. Nothing, if the encounter has no count. */
  private count({ count, pool, subject, text }: Encounter, scope: Scope): number | undefined {
    const { times } = scope;
    const left = this.left(pool);
    // `pool: 1` makes the encounter unique, whatever its size.
    const isUnique = pool?.size === 1 && !pool.name;
    const settle = (total: number): number =>
      total < 1 || left < 1 ? 0 : Math.min(times ? multiplied(total, times) : total, isUnique ? Infinity : left);
    const tell = (total: number): string => {
      const change = times && times[0] !== times[1] ? ` ${showTimes(times)}` : "";
      const sum = settle(total) === total && !change ? total : `${total}${change} → ${settle(total)}`;
      return `${showCount(count!)} ${wordsOf(this.library, subject ?? text)}: ${sum}`;
    };
    const number = count ? settle(this.amount(scope, count, tell)) : left < 1 ? 0 : undefined;
    if (pool && number !== 0) this.drawn.set(pool.key, pool.size - left + (isUnique ? 1 : (number ?? 1)));
    return number;
  }

  /** Rolls the dice and links in a text, from left to right. */
  private *text(text: Text, scope: Scope, carried?: Carried): Call<string> {
    let words = "";
    for (const piece of text) {
      if (isLink(piece)) {
        const met = yield this.link(piece, scope, carried);
        words += piece.label && this.library.definitions.has(piece.link) ? `${piece.label} (${met})` : met;
      } else if (typeof piece !== "string" && "dice" in piece) {
        words += `${piece.written} (${this.amount(scope, piece.dice, (total) => `${piece.written}: ${total}`)})`;
      } else words += wordsOf(this.library, [piece]);
    }
    return words;
  }

  /** The encounter's own words, with its count. */
  private *counted(encounter: Encounter, count: number | undefined, scope: Scope): Call<string> {
    const subject = encounter.subject ?? encounter.text;
    const name = wordsOf(this.library, subject);
    if (count === 0) return `${name}: ${this.library.say("none")}`;
    // A count of a link alone counts what the link gives.
    if (soleLink(subject)) return yield this.text(subject, scope, count ? { times: [count, 1] } : undefined);
    if (count !== undefined || !subject.some(isLink)) this.roll.creatures.push({ name, count: count ?? 1 });
    const words = yield this.text(count === 1 && encounter.one ? encounter.one : subject, scope);
    if (count === undefined) return words;
    // We don't inflect, so one of a plural name is "wolves ×1".
    const isWrittenAsOne = !encounter.count!.terms.length && encounter.count!.plus === 1;
    return count === 1 && !encounter.one && !isWrittenAsOne ? `${words} ×1` : `${count} ${words}`;
  }

  private *entry(entry: Entry, table: Table, scope: Scope): Call<string> {
    const count = this.count(entry, scope);
    const parts = [yield this.counted(entry, count, scope)];
    if (count === 0) return parts[0]!;
    if (entry.extra && table.heading) parts[0] = `${table.heading}: ${parts[0]}`;
    for (const [index, text] of entry.extra?.entries() ?? []) {
      if (text.length) parts.push(`${table.extras[index]}: ${yield this.text(text, scope)}`);
    }
    return parts.join("; ") + this.treasure(entry, scope);
  }

  private *member(member: Member, scope: Scope): Call<string> {
    const { say } = this.library;
    const count = this.count(member, scope);
    if (count === 0) return "";
    const subject = member.subject ?? member.text;
    const isEachRolled = soleLink(subject) !== undefined;
    const whole = isEachRolled ? "" : yield this.counted(member, count, scope);
    const individuals: string[] = [];
    for (let index = 0; (isEachRolled || member.level || member.classes) && index < (count ?? 1); index++) {
      holdToStepLimit(++this.work);
      const who = isEachRolled ? yield this.text(subject, scope, { times: [1, 1] }) : "";
      const tell = (level: number): string => say("level {level}", { level });
      const level =
        member.level &&
        tell(
          this.amount(
            scope,
            member.level,
            (total) => `${who || wordsOf(this.library, member.one ?? subject)}: ${tell(total)}`,
          ),
        );
      const traits = [level, member.classes && this.classOf(member.classes, scope)].filter(Boolean).join(" ");
      individuals.push(who && traits ? `${who} (${traits})` : who || traits);
    }
    const listed = individuals.join(", ");
    return (whole && listed ? `${whole} (${listed})` : whole || listed) + this.treasure(member, scope);
  }

  private classOf(classes: Table, scope: Scope): string {
    const nameAt = (total: number): string =>
      wordsOf(this.library, classes.entries[rowAt(classes, 0, total)]?.text ?? []);
    return nameAt(
      classes.entries.length > 1 ? this.amount(scope, classes.die, (total) => `${classes.title}: ${nameAt(total)}`) : 1,
    );
  }

  /** Treasure goes by the base level of the dungeon, not by the table used. */
  private treasure({ treasure }: Encounter, scope: Scope): string {
    if (!treasure) return "";
    const { say } = this.library;
    const { percent, levelsAbove } = treasure;
    const level = scope.baseLevel === undefined ? undefined : Math.max(1, scope.baseLevel + levelsAbove);
    const relative = levelsAbove
      ? say("treasure at base level {levels}", { levels: `${levelsAbove > 0 ? "+" : ""}${levelsAbove}` })
      : say("treasure");
    const found = level === undefined ? relative : say("level {level} treasure", { level });
    const tell = (total: number): string =>
      `${say("Treasure")} (${percent}%): ${total <= percent ? found : say("none")}`;
    if (this.amount(scope, D100, tell) > percent) return "";
    if (level !== undefined) this.roll.treasureLevel = Math.max(level, this.roll.treasureLevel ?? 0);
    return `, ${say("with {treasure}", { treasure: found })}`;
  }
}
