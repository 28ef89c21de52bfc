// The interpreter's twin: where it throws dice and follows one way, this follows them all.
import { type Fraction, ONE } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { type Played, ruleOf } from "../procedures/kinds.ts";
import type { Next } from "../procedures/rule.ts";
import { isTable } from "../procedures/table/rule.ts";
import type { Counted } from "../tables/table.ts";
import type { Link } from "../text/pieces.ts";
import { branchesOf } from "./branches.ts";
import { Chances, type Counts, Inexact, type Quantity, type RollPart } from "./chances.ts";
import { checksOf, type Stop } from "./checks.ts";
import { forecastTable } from "./forecast-draws.ts";
import { forecastEntry, forecastMember } from "./forecast-encounters.ts";
import { knotsOf } from "./graph.ts";
import { linkedFrom, linkedValues, type PlayedLibrary, titleOf } from "./library.ts";
import type { Passed } from "./scope.ts";
import { sharesWithAsides, stocksOf } from "./sharing.ts";

/** A stop, with what the links on the way there passed down. */
export interface Reached extends Stop {
  passed?: Passed;
}

/** A quantity, and what each thing that is rolled adds to it. */
export interface Measure<V> extends Quantity<V> {
  /** A final entry, by its name. */
  final?(name: string): V;
  creatures?(counted: Counted, counts: Counts): V;
  /** The count from which more of a creature make no difference. */
  enough(counted: Counted | undefined): number;
  /** So many of what one roll gave. */
  scale(value: V, counts: Counts): V;
  /** Entries with the same likeness may be taken for one another. */
  likeness(counted: Counted): unknown;
  /** A group is a final entry. */
  namesGroups?: boolean;
  followsTreasure?: boolean;
  /** Stands for a link, which is then not followed. Nothing is remembered from one roll to the next. */
  link?(stop: Reached): V;
  estimate?(link: Link, passed: Passed): V;
}

/** About half a second of arithmetic. */
const MOST_WORK = 1_000_000;
const [LARGE, HUGE] = [2n ** 256n, 2n ** 2048n];

export class Forecast<V> {
  readonly library: PlayedLibrary;
  readonly measure: Measure<V>;
  readonly chances: Chances<V>;
  readonly remembers: boolean;
  private readonly links = new Map<string, RollPart<V>>();
  private readonly drawing = new Map<Played, boolean>();
  private work = 0;

  /** `measure` reports its own arithmetic through `spend`, with the size of the numbers. */
  constructor(library: PlayedLibrary, measure: (spend: (work: number, size: bigint) => void) => Measure<V>) {
    const spend = (work: number, size: bigint): void => {
      this.work += work * (size < LARGE ? 1 : size < HUGE ? 8 : size.toString(16).length / 16);
      if (this.remembers && this.work > MOST_WORK * (1 + this.links.size / 200)) throw new Inexact(false);
    };
    this.library = library;
    this.measure = measure(spend);
    this.remembers = !this.measure.link;
    this.chances = new Chances(this.measure, spend);
  }

  /** One whole roll, as it was asked for, with every pool and deck full. It may throw `Inexact`. */
  ofRoll(definition: Played, values: Values): V {
    const { chances } = this;
    this.work = 0;
    if (this.draws(definition) && sharesWithAsides(definition, false, this.library)) throw new Inexact(false);
    const checks = checksOf(definition, values, this.library).map(({ times, ...stop }) =>
      chances.repeated(chances.remembered(this.check(stop), this.draws(stop.definition), false), [[times, ONE]]),
    );
    return chances.valueOf(chances.inTurn(checks));
  }

  /** Whether it leads to a pool or a deck, so that one roll of it can change the next. */
  draws(start: Played): boolean {
    const { drawing, library } = this;
    if (this.remembers && !drawing.has(start)) {
      const unknown = (each: Played): Played[] => linkedFrom(each, library).filter((next) => !drawing.has(next));
      for (const knot of knotsOf([start], unknown)) {
        const draws = knot.some(
          (each) => stocksOf(each).length > 0 || linkedFrom(each, library).some((next) => drawing.get(next)),
        );
        for (const each of knot) drawing.set(each, draws);
      }
    }
    return drawing.get(start) ?? false;
  }

  named(name: () => string): RollPart<V> {
    return this.measure.final ? this.chances.gives(this.measure.final(name())) : this.chances.nothing;
  }

  check({ definition, values, passed }: Reached, isDistinct: boolean = false): RollPart<V> {
    const own = { ...passed, column: values.column };
    if (isTable(definition)) return forecastTable(definition, values, own, isDistinct, this);
    const inner = { ...own, vouched: undefined };
    return this.chances.oneOf(
      branchesOf(definition, values, this.library).map(({ chance, next, outcome }): [Fraction, RollPart<V>] => [
        chance,
        this.chances.inTurn(next.map((each) => this.next(each, outcome, inner))),
      ]),
    );
  }

  link(link: Link, passed: Passed, isDistinct: boolean = false): RollPart<V> {
    const { library, measure, chances, links } = this;
    const { column, times, hoards, baseLevel, habits, isAside, vouched } = passed;
    const definition = library.definitions.get(link.link);
    const title = (): string => titleOf(library, link);
    if (!definition) return this.named(title);
    const key = JSON.stringify([
      link.link,
      column,
      times,
      hoards && [hoards, baseLevel],
      habits,
      isAside,
      vouched,
      isDistinct,
    ]);
    if (links.has(key)) return links.get(key)!;
    const values = linkedValues(definition, column, library);
    const isNamed = measure.namesGroups && ruleOf(definition).isWhole;
    if (!values || (isNamed && !this.draws(definition))) return this.named(title);
    const stop = { definition, values, passed };
    if (measure.link) return links.set(key, chances.gives(measure.link(stop))).get(key)!;
    let check: RollPart<V> | undefined;
    const estimate = measure.estimate && (() => measure.estimate!(link, passed));
    const lazy: RollPart<V> = (memory, isLast) => (check ??= this.check(stop, isDistinct))(memory, isLast);
    const part = chances.remembered(lazy, this.draws(definition), isDistinct, estimate);
    return links.set(key, isNamed ? chances.mapped(part, () => measure.final!(title())) : part).get(key)!;
  }

  private next(next: Next, outcome: string, passed: Passed): RollPart<V> {
    if ("result" in next) return this.named(() => outcome);
    if ("member" in next) return forecastMember(next.member, passed, this);
    const inner = { ...passed, ...next.with, column: next.with?.column ?? passed.column };
    return "entry" in next ? forecastEntry(next.entry, inner, this) : this.link(next.roll, inner);
  }
}
