// The arithmetic of a whole roll: its parts, how they combine, and what one part leaves for the next.
import { add, complement, divide, type Fraction, multiply, ONE } from "../dice/fraction.ts";
import { BLANK, type Memory } from "./memory.ts";

/** Each number that may come up, rising, with its chance. */
export type Counts = readonly (readonly [count: number, chance: Fraction])[];

/** What is being worked out about a roll, such as the spread of its XP. */
export interface Quantity<V> {
  nothing: V;
  /** One of these, by chances that total 1. */
  mix(shares: readonly (readonly [Fraction, V])[]): V;
  sum(first: V, second: V): V;
  /** The sum of so many, each rolled afresh. */
  repeat(value: V, counts: Counts): V;
}

/** One way for a part to end. With `returnsTo`, it ends as that does, which is still being worked out. */
export interface Ending<V> {
  chance: Fraction;
  value: V;
  memory: Memory;
  returnsTo?: Visit<V>;
}

/** A part of a roll. If it `isLast`, nothing needs to know what it drew. */
export type RollPart<V> = (memory: Memory, isLast: boolean) => readonly Ending<V>[];

interface Visit<V> {
  compute(): readonly Ending<V>[];
  ways?: readonly Ending<V>[];
  isOpen?: boolean;
}

/** There is no exact answer to be had: a loop adds to itself, or there are too many ways. */
export class Inexact {
  readonly isLoop: boolean;

  constructor(isLoop: boolean) {
    this.isLoop = isLoop;
  }
}

const DEEPEST = 100;

export class Chances<V> {
  readonly nothing: RollPart<V>;
  private readonly quantity: Quantity<V>;
  private readonly spend: (work: number, size: bigint) => void;
  private depth = 0;
  private tooDeep?: Visit<V>;

  constructor(quantity: Quantity<V>, spend: (work: number, size: bigint) => void) {
    this.quantity = quantity;
    this.spend = spend;
    this.nothing = (memory) => [{ chance: ONE, value: quantity.nothing, memory }];
  }

  gives(value: V): RollPart<V> {
    return value === this.quantity.nothing ? this.nothing : (memory) => [{ chance: ONE, value, memory }];
  }

  changes(change: (memory: Memory) => Memory): RollPart<V> {
    return (memory, isLast) => this.nothing(isLast ? memory : change(memory), isLast);
  }

  oneOf(options: readonly (readonly [Fraction, RollPart<V>])[]): RollPart<V> {
    const possible = options.filter(([chance]) => chance.top);
    if (possible.every(([, part]) => part === possible[0]![1])) return possible[0]?.[1] ?? this.nothing;
    return (memory, isLast) =>
      this.merged(
        possible.flatMap(([chance, part]) => weighted(part(memory, isLast), chance)),
        isLast,
      );
  }

  perhaps(chance: Fraction, part: RollPart<V>, otherwise: RollPart<V> = this.nothing): RollPart<V> {
    return this.oneOf([
      [chance, part],
      [complement(chance), otherwise],
    ]);
  }

  inTurn(all: readonly RollPart<V>[]): RollPart<V> {
    const parts = all.filter((part) => part !== this.nothing);
    if (parts.length < 2) return parts[0] ?? this.nothing;
    return (memory, isLast) =>
      parts.reduce(
        (ways, part, index) => this.then(ways, part, isLast && index === parts.length - 1),
        this.nothing(memory, false),
      );
  }

  repeated(part: RollPart<V>, counts: Counts): RollPart<V> {
    const most = counts.at(-1)![0];
    if (part === this.nothing || (most === 1 && counts.length === 1)) return part;
    return (memory, isLast) => {
      const [only, other] = part(memory, false) as [Ending<V>, Ending<V>?];
      if (!other && !only.returnsTo && only.memory.key === memory.key)
        return [
          {
            ...only,
            value: only.value === this.quantity.nothing ? only.value : this.quantity.repeat(only.value, counts),
          },
        ];
      let [ways, done] = [this.nothing(memory, false), 0];
      const ends = counts.flatMap(([count, chance]) => {
        while (done < count) ways = this.then(ways, part, ++done === most && isLast);
        return weighted(ways, chance);
      });
      return this.merged(ends, isLast);
    };
  }

  mapped(part: RollPart<V>, change: (value: V) => V): RollPart<V> {
    return (memory, isLast) =>
      part(memory, isLast).map((way) => {
        if (way.returnsTo) throw new Inexact(true);
        return { ...way, value: change(way.value) };
      });
  }

  /** Its rolls give no entry twice, whatever the rolls around it have given. */
  distinct(part: RollPart<V>): RollPart<V> {
    return (memory, isLast) =>
      this.merged(
        part(memory.only(true, false), isLast).map((way) => ({ ...way, memory: way.memory.over(memory, true, false) })),
        isLast,
      );
  }

  /** Works a part out once for each memory that it can tell apart. `estimate` stands in where a loop defeats that. */
  remembered(part: RollPart<V>, usesDrawn: boolean, usesGiven: boolean, estimate?: () => V): RollPart<V> {
    const visits = new Map<string, Visit<V>>();
    return (memory, isLast) => {
      const own = memory.only(usesDrawn, usesGiven);
      const keeps = !isLast && (usesDrawn || usesGiven);
      const compute = (): readonly Ending<V>[] => {
        try {
          return this.merged(part(own, !keeps), !keeps);
        } catch (reason) {
          if (!(estimate && reason instanceof Inexact && reason.isLoop) || keeps || own.key) throw reason;
          return this.gives(estimate())(own, true);
        }
      };
      const key = `${keeps}${own.key}`;
      const visit = visits.get(key) ?? visits.set(key, { compute }).get(key)!;
      if (visit.isOpen && keeps) throw new Inexact(true);
      return this.waysOf(visit).map((way) => ({ ...way, memory: way.memory.over(memory, usesDrawn, usesGiven) }));
    };
  }

  /** The value of a whole roll. A long chain of links is worked out from its far end, so that the stack holds. */
  valueOf(part: RollPart<V>): V {
    const waiting: Visit<V>[] = [];
    for (;;) {
      try {
        if (!waiting.length) return this.merged(part(BLANK, true), true)[0]!.value;
        this.waysOf(waiting.at(-1)!);
        waiting.pop();
      } catch (reason) {
        const visit = this.tooDeep;
        this.tooDeep = undefined;
        if (!visit || waiting.includes(visit)) throw reason;
        waiting.push(visit);
      }
    }
  }

  /** A roll that only leads back to the start is as good as not made, so the other ways share its chance. */
  private waysOf(visit: Visit<V>): readonly Ending<V>[] {
    if (visit.isOpen) return [{ chance: ONE, value: this.quantity.nothing, memory: BLANK, returnsTo: visit }];
    if (visit.ways?.every(({ returnsTo }) => !returnsTo || returnsTo.isOpen)) return visit.ways;
    if (this.depth >= DEEPEST) {
      this.tooDeep = visit;
      throw new Inexact(false);
    }
    visit.isOpen = true;
    this.depth++;
    try {
      const resumed = visit.ways?.flatMap((way) =>
        way.returnsTo ? weighted(this.waysOf(way.returnsTo), way.chance) : way,
      );
      const ways = resumed ? this.merged(resumed, true) : visit.compute();
      const back = ways.find(({ returnsTo }) => returnsTo === visit);
      if (!back) return (visit.ways = ways);
      const others = ways.filter((way) => way !== back);
      return (visit.ways = others.length
        ? weighted(others, divide(ONE, complement(back.chance)))
        : this.nothing(BLANK, true));
    } finally {
      visit.isOpen = false;
      this.depth--;
    }
  }

  private then(ways: readonly Ending<V>[], part: RollPart<V>, isLast: boolean): readonly Ending<V>[] {
    const { nothing, sum } = this.quantity;
    const isIdle = ({ value, returnsTo }: Ending<V>): boolean => value === nothing && !returnsTo;
    const joined = (first: Ending<V>, second: Ending<V>): Ending<V> => {
      const chance = multiply(first.chance, second.chance);
      if (isIdle(first) || isIdle(second))
        return { ...(isIdle(first) ? second : first), chance, memory: second.memory };
      if (first.returnsTo ?? second.returnsTo) throw new Inexact(true);
      return { chance, value: sum(first.value, second.value), memory: second.memory };
    };
    return this.merged(
      ways.flatMap((first) => part(first.memory, isLast).map((second) => joined(first, second))),
      isLast,
    );
  }

  /** Makes one of the ways that nothing later can tell apart. */
  private merged(ways: readonly Ending<V>[], isLast: boolean): readonly Ending<V>[] {
    const alike = new Map<Visit<V> | undefined, Map<string, Ending<V>[]>>();
    for (const way of ways) {
      this.spend(4, way.chance.bottom);
      const byMemory = alike.get(way.returnsTo) ?? alike.set(way.returnsTo, new Map()).get(way.returnsTo)!;
      const key = isLast ? "" : way.memory.key;
      (byMemory.get(key) ?? byMemory.set(key, []).get(key)!).push(way);
    }
    return [...alike.values()].flatMap((byMemory) =>
      [...byMemory.values()].map((same) => {
        const [first] = same as [Ending<V>];
        const chance = same.map((way) => way.chance).reduce(add);
        const value = same.every((way) => way.value === first.value)
          ? first.value
          : this.quantity.mix(same.map((way) => [divide(way.chance, chance), way.value]));
        return { chance, value, memory: isLast ? BLANK : first.memory, returnsTo: first.returnsTo };
      }),
    );
  }
}

function weighted<V>(ways: readonly Ending<V>[], chance: Fraction): Ending<V>[] {
  return ways.map((way) => ({ ...way, chance: multiply(way.chance, chance) }));
}
