import type { DiceSource } from "../dice/sources.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Journey, Next, Ruling } from "../procedures/rule.ts";
import { isTable } from "../procedures/table/rule.ts";
import type { Link } from "../text/pieces.ts";
import { type Stop, stopOf } from "./checks.ts";
import { rollTable } from "./draws.ts";
import { rollEntry, rollMember } from "./encounters.ts";
import { holdToStepLimit, linkedValues, othersIn, type PlayedLibrary, titleOf } from "./library.ts";
import { type Drawn, leftIn } from "./particulars.ts";
import { makeReady } from "./ready.ts";
import { Recorder, type Roll } from "./recorder.ts";
import { type Call, run } from "./recursion.ts";
import type { Following, Rolling } from "./rolling.ts";
import { accompany, ASIDE, inside, type Scope, topScope, UNVOUCHED } from "./scope.ts";

/** Rolls a definition and everything that it leads to. `values` must have been settled against its inputs. */
export function rollDefinition(
  definition: Played,
  values: Values,
  library: PlayedLibrary,
  dice: DiceSource,
  drawn: Drawn,
): Roll {
  const interpreter = new Interpreter(library, dice, drawn);
  const top = interpreter.whole(definition, values);
  makeReady(interpreter.met, values.characters ?? library.characters, inside(top, definition.id, 1), interpreter);
  return interpreter.roll;
}

/** What one definition gave, as the fields of a roll. */
type Checked = Partial<Roll> & { text: string; isEncounter: boolean };

/** Follows what the rules say to do next. */
export class Interpreter extends Recorder implements Rolling {
  readonly drawn: Drawn;
  readonly met: Rolling["met"] = [];
  private effort = 0;
  private lastEncounter = "";

  constructor(library: PlayedLibrary, dice: DiceSource, drawn: Drawn) {
    super(library, dice);
    this.drawn = drawn;
  }

  work(): void {
    holdToStepLimit(++this.effort);
  }

  /** All of a roll's own dice. Gives the scope that they were thrown in. */
  whole(definition: Played, values: Values): Scope {
    const top = topScope(definition.id);
    const journey = ruleOf(definition).journey?.(definition, values, othersIn(this.library));
    if (journey) accompany(top, definition.with);
    const { isEncounter, ...result } = journey
      ? this.travel(journey, values, top)
      : this.check({ definition, values }, top);
    Object.assign(this.roll, result);
    if (this.roll.text !== this.lastEncounter) delete this.roll.brief;
    return top;
  }

  private travel({ legs, isRoute, tell }: Journey, asked: Values, top: Scope): Checked {
    holdToStepLimit(legs.length);
    const results = legs.map((leg): Checked => {
      const stop = stopOf(leg, this.library);
      if (!stop) return { text: this.library.say("No encounter"), outcome: "none", isEncounter: false };
      const prefix = leg.label && `${leg.label} · `;
      return this.check(stop, { ...inside(top, stop.definition.id, 0, { asked }), prefix });
    });
    const isEncounter = results.some((result) => result.isEncounter);
    return {
      ...(isRoute ? { outcome: isEncounter ? "encounter" : "none" } : results[0]),
      isEncounter,
      ...tell(results),
    };
  }

  /** Rolls a definition as it was asked for, with its repeats. */
  private check({ definition, values }: Stop, scope: Scope): Checked {
    const { say } = this.library;
    const rule = ruleOf(definition);
    Object.assign(scope, { column: values.column, asked: scope.asked ?? values });
    accompany(scope, definition.with);
    if (isTable(definition))
      return { text: run(this.encounter(scope, () => rollTable(definition, values, scope, this))), isEncounter: true };
    const facts = rule.facts?.(definition, values);
    const repeats = rule.repeats?.(definition, values, say);
    if (!repeats) {
      const ruling = rule.decide(definition, values, this.roller(scope));
      const follow = (): Call<string> => this.follow(definition, ruling, scope);
      const text = run(rule.isWhole ? this.encounter(scope, follow) : follow());
      return { outcome: ruling.outcome, text, isEncounter: ruling.next.length > 0, ...facts };
    }
    holdToStepLimit(repeats.checks);
    const met: string[] = [];
    for (let check = 0; check < repeats.checks; check++) {
      const label = repeats.label(check);
      const own = { ...inside(scope, definition.id, 0), prefix: `${scope.prefix ?? ""}${label} · ` };
      const ruling = rule.decide(definition, values, this.roller(own));
      if (ruling.next.length) met.push(`${label}: ${run(this.follow(definition, ruling, own))}`);
    }
    const isEncounter = met.length > 0;
    return {
      outcome: isEncounter ? "encounter" : "none",
      text: met.join("; ") || say("No encounter"),
      isEncounter,
      ...facts,
    };
  }

  *link(link: Link, from: Scope, { passed, given, isAmongWords }: Following = {}): Call<string> {
    // Groups can link to groups without a die, so steps alone don't bound the work.
    this.work();
    const definition = this.library.definitions.get(link.link);
    if (!definition) return titleOf(this.library, link);
    const scope = inside(from, definition.id, 1, { ...UNVOUCHED, ...passed, ...(!isTable(definition) && UNVOUCHED) });
    const values = linkedValues(definition, scope.column, this.library, scope.isAside ? scope.asked : undefined);
    if (!values) return link.label ?? definition.title;
    accompany(scope, definition.with);
    const rule = ruleOf(definition);
    const met = yield isTable(definition)
      ? rollTable(definition, values, scope, this, given)
      : this.follow(definition, rule.decide(definition, values, this.roller(scope)), scope);
    // A group goes by its title, unless the link has words of its own, or it is treasure that is named already.
    const name = link.label ?? (rule.isWhole && passed !== ASIDE ? definition.title : undefined);
    return name === undefined || !met ? met : isAmongWords ? `${name} (${met})` : `${name}: ${met}`;
  }

  private *follow(definition: Played, { next }: Ruling, scope: Scope): Call<string> {
    const { say } = this.library;
    const isSpent = next.some((each) => "member" in each && leftIn(each.member.pool, this.drawn) < 1);
    const results: string[] = [];
    for (const each of next) {
      const isOwnEncounter = "roll" in each && !scope.isAside && (!scope.isInEncounter || next.length > 1);
      results.push(yield isOwnEncounter ? this.encounter(scope, () => this.next(each, scope)) : this.next(each, scope));
    }
    const words = results.filter(Boolean).join("; ");
    return words || (isSpent ? say("None left") : ruleOf(definition).isWhole ? say("Nothing") : say("No encounter"));
  }

  private *next(next: Next, scope: Scope): Call<string> {
    if ("result" in next) return next.result;
    if ("member" in next) return yield rollMember(next.member, inside(scope, scope.source, 0), this);
    if ("entry" in next) return yield rollEntry(next.entry, next.of, scope, this);
    const met = yield this.link(next.roll, scope, { passed: next.with });
    if (!next.aside) return met;
    const text = yield this.link(next.aside, scope, { passed: ASIDE });
    (this.roll.asides ??= []).push({ title: titleOf(this.library, next.aside), text });
    return `${met} (${text})`;
  }

  /** Rolls one encounter and then, if it has a creature, the innermost `with` that any of its creatures is under. */
  private *encounter(scope: Scope, body: () => Call<string>): Call<string> {
    const { isInEncounter } = scope;
    const first = this.met.length;
    scope.isInEncounter = true;
    const brief = yield body();
    scope.isInEncounter = isInEncounter;
    const own = this.met.slice(first).flatMap(({ companions }) => companions ?? []);
    for (const each of this.met.slice(first)) each.companions = undefined;
    const links = own.sort((a, b) => b.depth - a.depth)[0]?.links ?? [];
    const told: string[] = [];
    for (const { link } of links.filter(({ link }) => this.library.definitions.has(link))) {
      const text = yield this.link({ link }, scope, { passed: ASIDE });
      const title = titleOf(this.library, { link });
      (this.roll.with ??= []).push({ id: link, title, text });
      told.push(`${title}: ${text}`);
    }
    if (!told.length) return brief;
    this.roll.brief = brief;
    return (this.lastEncounter = `${brief} [${told.join("; ")}]`);
  }
}
