// Every way that the rolls in encounters.ts can go.
import { type Dice, eachDie, endsOf } from "../dice/dice.ts";
import { distributionOf } from "../dice/distribution.ts";
import { complement, divide, fraction, ONE, ZERO } from "../dice/fraction.ts";
import type { PlayedMember } from "../procedures/rule.ts";
import { countedIn } from "../tables/counted.ts";
import type { Counted, PlayedEncounter } from "../tables/table.ts";
import { isDice, isLink, type Link, soleLink, type Text } from "../text/pieces.ts";
import { type Counts, Inexact, type RollPart } from "./chances.ts";
import type { Forecast } from "./forecast.ts";
import { wordsOf } from "./library.ts";
import { asCreature, countFor, hoardOf, leftIn, takenBy, throughLink } from "./particulars.ts";
import { ASIDE, type Passed, UNVOUCHED } from "./scope.ts";

const ONCE: Counts = [[1, ONE]];
const MOST_SUMS = 300_000;

/** The chance of each count that `read` makes of the dice. It must never fall as they rise. */
function countsOf<V>(dice: Dice, read: (total: number) => number, { remembers }: Forecast<V>): Counts {
  const [low, high] = endsOf(dice);
  if (read(low) === read(high)) return [[read(low), ONE]];
  if ((high - low) * eachDie(dice).length > MOST_SUMS) {
    if (remembers) throw new Inexact(false);
    return [low, high].map((end) => [read(end), fraction(1, 2)]);
  }
  const { results, waysBelow } = distributionOf(dice);
  const ways = new Map<number, bigint>();
  results
    .map(read)
    .forEach((count, rank) => ways.set(count, (ways.get(count) ?? 0n) + waysBelow[rank + 1]! - waysBelow[rank]!));
  return [...ways].map(([count, each]) => [count, fraction(each, waysBelow.at(-1)!)]);
}

function forecastEach<V>(
  link: Link,
  counts: Counts,
  passed: Passed,
  distinct: true | undefined,
  forecast: Forecast<V>,
): RollPart<V> {
  const isDistinct = distinct && forecast.remembers;
  const rolls = forecast.chances.repeated(forecast.link(link, passed, isDistinct), counts);
  return isDistinct ? forecast.chances.distinct(rolls) : rolls;
}

function forecastLinks<V>(
  text: Text,
  passed: Passed,
  distinct: true | undefined,
  forecast: Forecast<V>,
): RollPart<V>[] {
  let counts: Counts | undefined;
  return text.flatMap((piece) => {
    if (isDice(piece) && piece.repeats) counts = countsOf(piece.dice, (total) => Math.max(0, total), forecast);
    if (!isLink(piece)) return [];
    const part = forecastEach(piece, counts ?? ONCE, { ...passed, ...UNVOUCHED }, counts && distinct, forecast);
    counts = undefined;
    return part;
  });
}

/** A cell of a `separate` table's own column. */
export function forecastWords<V>(text: Text, passed: Passed, forecast: Forecast<V>): RollPart<V> {
  if (text.length && !text.some(isLink)) return forecast.named(() => wordsOf(forecast.library, text));
  return forecast.chances.inTurn(forecastLinks(text, passed, undefined, forecast));
}

export function forecastMember<V>(member: PlayedMember, passed: Passed, forecast: Forecast<V>): RollPart<V> {
  return forecast.chances.perhaps(fraction(member.chance ?? 100, 100), forecastEntry(member, passed, forecast, true));
}

export function forecastEntry<V>(
  entry: PlayedEncounter,
  passed: Passed,
  forecast: Forecast<V>,
  isMember: boolean = false,
): RollPart<V> {
  const { chances, measure, library } = forecast;
  const all = countedIn(entry);
  const isOfIndividuals = isMember && !entry.parts;

  /** One counted thing, once it is known that there are some. */
  const present = (counted: Counted, counts: Counts): RollPart<V> => {
    const subject = counted.subject ?? counted.text;
    const link = soleLink(subject);
    if (link) {
      const inner = { ...passed, ...throughLink(counted, passed, isOfIndividuals) };
      if (counted.repeated ?? isOfIndividuals) return forecastEach(link, counts, inner, entry.distinct, forecast);
      const once = forecast.link(link, inner);
      return counts.at(-1)![0] > 1 ? chances.mapped(once, (value) => measure.scale(value, counts)) : once;
    }
    const creature = asCreature(counted, passed);
    const own = chances.gives((creature && measure.creatures?.(creature, counts)) ?? measure.nothing);
    return chances.inTurn([own, ...forecastLinks(subject, passed, entry.distinct, forecast)]);
  };

  const hoard = measure.followsTreasure && entry.treasure && hoardOf(entry.treasure, passed);
  const rest = chances.inTurn([
    ...(entry.extra ?? []).flatMap((text) => forecastLinks(text, passed, entry.distinct, forecast)),
    hoard
      ? chances.perhaps(fraction(entry.treasure!.percent, 100), forecast.link(hoard, { ...passed, ...ASIDE }))
      : chances.nothing,
  ]);

  const countsAt = (counted: Counted, left: number, isTaken: boolean): Counts => {
    const isLinked = soleLink(counted.subject ?? counted.text);
    const pool = counted === all[0] ? entry.pool : undefined;
    const most = isTaken || isLinked ? Infinity : measure.enough(asCreature(counted, passed));
    if (!counted.count) return left < 1 ? [[0, ONE]] : ONCE;
    return countsOf(counted.count, (total) => Math.min(most, countFor(total, counted, pool, left, passed)), forecast);
  };

  /** The counted things from one on. Its extras and its treasure are there if any of them is, and it is named once. */
  const from = (index: number, counts: Counts, isThere: boolean, isNamed: boolean): RollPart<V> => {
    const counted = all[index]!;
    const subject = counted.subject ?? counted.text;
    const hasName = !subject.some(isLink) || Boolean(counted.count && !soleLink(subject));
    const none = counts[0]![0] ? ZERO : counts[0]![1];
    const some = counts
      .filter(([count]) => count)
      .map(([count, chance]) => [count, divide(chance, complement(none))] as const);
    const name = hasName && !isNamed ? forecast.named(() => wordsOf(library, entry.text)) : chances.nothing;
    const met = some.length
      ? chances.inTurn([name, present(counted, some), after(index, true, isNamed || hasName)])
      : chances.nothing;
    return none.top ? chances.perhaps(complement(none), met, after(index, isThere, isNamed)) : met;
  };
  const later = new Map<string, RollPart<V>>();
  const after = (index: number, isThere: boolean, isNamed: boolean): RollPart<V> => {
    const [next, key] = [all[index + 1], `${index} ${isThere} ${isNamed}`];
    if (!next) return isThere ? rest : chances.nothing;
    if (!later.has(key))
      later.set(
        key,
        chances.remembered(
          from(index + 1, countsAt(next, Infinity, false), isThere, isNamed),
          forecast.remembers,
          false,
        ),
      );
    return later.get(key)!;
  };

  const { pool } = entry;
  const whole = (left: number): RollPart<V> => from(0, countsAt(all[0]!, left, false), false, false);
  if (!pool || !forecast.remembers) return whole(pool?.size ?? Infinity);
  const leadsOn = rest !== chances.nothing || entry.text.some(isLink);
  return (memory, isLast) => {
    const left = leftIn(pool, memory.drawn);
    if (isLast && !leadsOn) return whole(left)(memory, isLast);
    const take = (count: number): RollPart<V> =>
      count
        ? chances.changes((each) => each.withDrawn(pool.key, pool.size - left + takenBy(count, pool)))
        : chances.nothing;
    return chances.oneOf(
      countsAt(all[0]!, left, true).map(([count, chance]) => [
        chance,
        chances.inTurn([take(count), from(0, [[count, ONE]], false, false)]),
      ]),
    )(memory, isLast);
  };
}
