import type { DiceSource } from "../dice/sources.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Carried, PlayedMember, Next, Ruling } from "../procedures/rule.ts";
import { columnIndex, isTable } from "../procedures/table/rule.ts";
import type { PlayedEncounter, PlayedEntry, PlayedTable } from "../tables/table.ts";
import { isLink, type Link, soleLink, type Text } from "../text/pieces.ts";
import { holdToStepLimit, type PlayedLibrary, linkedValues, titleOf, wordsOf } from "./library.ts";
import { type Drawn, leftIn, rollClass, rollCount, rollTreasure } from "./particulars.ts";
import { inside, Recorder, type Roll, type Scope } from "./recorder.ts";
import { type Call, run } from "./recursion.ts";

const AS_ROLLED: Carried = { times: [1, 1] };

/** Rolls a definition and everything that it leads to. `values` must have been settled against its inputs. */
export function rollDefinition(
  definition: Played,
  values: Values,
  library: PlayedLibrary,
  dice: DiceSource,
  drawn: Drawn,
): Roll {
  return new Interpreter(library, dice, drawn).rollFromTop(definition, values);
}

/** Follows what the rules say to do next. Each generator gives the words of its result. */
class Interpreter extends Recorder {
  private readonly drawn: Drawn;
  private work = 0;

  constructor(library: PlayedLibrary, dice: DiceSource, drawn: Drawn) {
    super(library, dice);
    this.drawn = drawn;
  }

  rollFromTop(definition: Played, values: Values): Roll {
    const { roll, library } = this;
    const rule = ruleOf(definition);
    const top: Scope = { source: definition.id, depth: 0, key: "", used: 0, column: values.column };
    const repeats = rule.repeats?.(definition, values, library.say);
    if (isTable(definition)) roll.text = run(this.table(definition, values, top, false));
    else if (!repeats) {
      const ruling = rule.decide(definition, values, this.roller(top));
      roll.outcome = ruling.outcome;
      roll.text = run(this.follow(definition, ruling, top));
    } else {
      holdToStepLimit(repeats.checks);
      const met: string[] = [];
      for (let check = 0; check < repeats.checks; check++) {
        const [scope, label] = [inside(top, definition.id, 0), repeats.label(check)];
        const ruling = rule.decide(definition, values, this.roller(scope, `${label} · `));
        if (ruling.next.length) met.push(`${label}: ${run(this.follow(definition, ruling, scope))}`);
      }
      roll.outcome = met.length ? "encounter" : "none";
      roll.text = met.join("; ") || library.say("No encounter");
    }
    return Object.assign(roll, rule.facts?.(definition, values));
  }

  private *link(link: Link, from: Scope, carried?: Carried): Call<string> {
    // Groups can link to groups without a die, so steps alone don't bound the work.
    holdToStepLimit(++this.work);
    const definition = this.library.definitions.get(link.link);
    if (!definition) return titleOf(this.library, link);
    const scope = inside(from, definition.id, 1, carried);
    const values = linkedValues(definition, scope.column, this.library);
    if (!values) return definition.title;
    if (isTable(definition)) return yield this.table(definition, values, scope, false);
    return yield this.follow(definition, ruleOf(definition).decide(definition, values, this.roller(scope)), scope);
  }

  private *follow(definition: Played, { next }: Ruling, scope: Scope): Call<string> {
    const results: string[] = [];
    for (const each of next) results.push(yield this.next(each, scope));
    if (ruleOf(definition).isWhole) return `${definition.title}: ${results.filter(Boolean).join(", ")}`;
    return results.join("; ") || this.library.say("No encounter");
  }

  private *next(next: Next, scope: Scope): Call<string> {
    if ("result" in next) return next.result;
    if ("member" in next) return yield this.member(next.member, inside(scope, scope.source, 0));
    if ("entry" in next) return yield this.entry(next.entry, next.of, scope);
    const met = yield this.link(next.roll, scope, next.with);
    if (!next.aside) return met;
    const creatures = this.roll.creatures.length;
    const aside = yield this.link(next.aside, scope);
    this.roll.creatures.length = creatures;
    return `${met} (${aside})`;
  }

  /** Rolls a table until it gives an entry that stands: not one whose pool is empty, nor `again` within an `again`. */
  private *table(table: PlayedTable, values: Values, scope: Scope, ignoresAgain: boolean): Call<string> {
    const { say } = this.library;
    const stands = (entry: PlayedEntry): boolean =>
      leftIn(entry.pool, this.drawn) > 0 && !(ignoresAgain && entry.again);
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
      const inner = inside(scope, table.id, 0, landed.with);
      inner.key += `#${outcome}/`;
      if (!entry.again) return yield this.next(landed, inner);
      const results: string[] = [];
      for (let time = 0; time < entry.again; time++)
        results.push(yield this.table(table, values, inside(inner, table.id, 0), true));
      return results.join("; ");
    }
  }

  /** Rolls the dice and links in a text, from left to right. */
  private *text(text: Text, scope: Scope, carried?: Carried): Call<string> {
    let words = "";
    for (const piece of text) {
      if (isLink(piece)) {
        const met = yield this.link(piece, scope, carried);
        words +=
          piece.label && this.library.definitions.has(piece.link)
            ? soleLink(text)
              ? `${piece.label}: ${met}`
              : `${piece.label} (${met})`
            : met;
      } else if (typeof piece !== "string" && "dice" in piece) {
        words += `${piece.written} (${this.amount(scope, piece.dice, (total) => `${piece.written}: ${total}`)})`;
      } else words += wordsOf(this.library, [piece]);
    }
    return words;
  }

  /** The encounter's own words, with its count. */
  private *counted(encounter: PlayedEncounter, count: number | undefined, scope: Scope): Call<string> {
    const subject = encounter.subject ?? encounter.text;
    const name = wordsOf(this.library, subject);
    if (count === 0) return `${name}: ${this.library.say("none")}`;
    if (count && soleLink(subject)) {
      // A count of a link alone is so many of what the link gives. It has been multiplied already.
      const first = this.roll.creatures.length;
      const met = yield this.text(subject, scope, AS_ROLLED);
      for (const creature of this.roll.creatures.slice(first)) creature.count *= count;
      return count > 1 ? `${count} × ${met}` : met;
    }
    if (count !== undefined || !subject.some(isLink)) this.roll.creatures.push({ name, count: count ?? 1 });
    const words = yield this.text(count === 1 && encounter.one ? encounter.one : subject, scope);
    if (count === undefined) return words;
    // We don't inflect, so one of a plural name is "wolves ×1".
    const isWrittenAsOne = !encounter.count!.terms.length && encounter.count!.plus === 1;
    // Someone unique has a name, not a number.
    if (isWrittenAsOne && count === 1 && encounter.pool?.size === 1) return words;
    return count === 1 && !encounter.one && !isWrittenAsOne ? `${words} ×1` : `${count} ${words}`;
  }

  private *entry(entry: PlayedEntry, table: PlayedTable, scope: Scope): Call<string> {
    const count = rollCount(entry, scope, this, this.drawn);
    const parts = [yield this.counted(entry, count, scope)];
    if (count === 0) return parts[0]!;
    if (entry.extra && table.heading) parts[0] = `${table.heading}: ${parts[0]}`;
    for (const [index, text] of entry.extra?.entries() ?? []) {
      if (text.length) parts.push(`${table.extras[index]}: ${yield this.text(text, scope)}`);
    }
    return parts.join("; ") + rollTreasure(entry, scope, this);
  }

  private *member(member: PlayedMember, scope: Scope): Call<string> {
    const { say } = this.library;
    const count = rollCount(member, scope, this, this.drawn);
    if (count === 0) return "";
    const subject = member.subject ?? member.text;
    const isEachRolled = soleLink(subject) !== undefined;
    const whole = isEachRolled ? "" : yield this.counted(member, count, scope);
    const individuals: string[] = [];
    for (let index = 0; (isEachRolled || member.level || member.classes) && index < (count ?? 1); index++) {
      holdToStepLimit(++this.work);
      const who = isEachRolled ? yield this.text(subject, scope, AS_ROLLED) : "";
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
      const traits = [level, member.classes && rollClass(member.classes, scope, this)].filter(Boolean).join(" ");
      individuals.push(who && traits ? `${who} (${traits})` : who || traits);
    }
    const listed = individuals.join(", ");
    return (whole && listed ? `${whole} (${listed})` : whole || listed) + rollTreasure(member, scope, this);
  }
}
