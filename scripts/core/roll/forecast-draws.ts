// Every way that the rolls in draws.ts can go.
import { add, divide, type Fraction, fraction, multiply, ONE, showFraction } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import { separateTables } from "../procedures/table/rule.ts";
import { chanceOfEntry } from "../tables/chance.ts";
import { countedIn } from "../tables/counted.ts";
import type { PlayedEntry, PlayedTable } from "../tables/table.ts";
import { linksIn } from "../text/pieces.ts";
import { branchesOf } from "./branches.ts";
import type { RollPart } from "./chances.ts";
import { forecastEntry, forecastWords } from "./forecast-encounters.ts";
import type { Forecast } from "./forecast.ts";
import type { Memory } from "./memory.ts";
import { isActive, leftIn } from "./particulars.ts";
import type { Passed } from "./scope.ts";

/** Rows that are alike, so that it matters only how many of them have come: a deck of 52 has 52 states, not 2⁵². */
interface Lot<V> {
  key: string;
  /** Nothing, for a gap in a draft. */
  entry?: PlayedEntry;
  /** Of each row. */
  chance: Fraction;
  size: number;
  part: RollPart<V>;
}

export function forecastTable<V>(
  table: PlayedTable,
  values: Values,
  passed: Passed,
  isDistinct: boolean,
  forecast: Forecast<V>,
): RollPart<V> {
  return forecast.chances.inTurn(
    separateTables(table, values.column).map((each, column) => {
      const isTracked =
        forecast.remembers && Boolean(isDistinct || each.deck || each.entries.some(({ distinct }) => distinct));
      const lots = lotsOf(each, column, values, passed, isTracked, forecast).filter(
        ({ entry }) => !entry || isActive(entry, passed),
      );
      return forecastDraw(lots, Boolean(each.deck) && isTracked, isDistinct && isTracked, false, forecast);
    }),
  );
}

function lotsOf<V>(
  table: PlayedTable,
  column: number,
  values: Values,
  passed: Passed,
  isTracked: boolean,
  forecast: Forecast<V>,
): Lot<V>[] {
  const { chances, measure, library } = forecast;
  const likenessOf = (entry: PlayedEntry): string =>
    JSON.stringify([
      entry.ranges.map((_, column) => showFraction(chanceOfEntry(table, entry, column))),
      entry.active,
      countedIn(entry).map(measure.likeness),
    ]);
  const alike = new Map<string, Lot<V>[]>();
  for (const { outcome, chance, next } of branchesOf(table, values, library)) {
    const [entry, landed] = [table.entries[Number(outcome)], next.find((each) => "entry" in each)];
    const inner = { ...passed, column: landed?.with.column };
    const part =
      !landed || landed.entry.again
        ? chances.nothing
        : column
          ? forecastWords(landed.entry.text, inner, forecast)
          : forecastEntry(landed.entry, inner, forecast);
    const isPlain = isTracked && entry && !table.modified && !entry.again && !entry.pool && !linksIn(entry).length;
    const key = `${table.id}:${column}:${isPlain ? likenessOf(entry) : outcome}`;
    (alike.get(key) ?? alike.set(key, []).get(key)!).push({ key, entry, chance, size: 1, part });
  }
  return [...alike.values()].map((rows) => {
    if (rows.length === 1) return rows[0]!;
    const any = chances.oneOf(rows.map(({ part }) => [fraction(1, rows.length), part]));
    return { ...rows[0]!, size: rows.length, part: chances.remembered(any, false, false) };
  });
}

function forecastDraw<V>(
  lots: readonly Lot<V>[],
  isDeck: boolean,
  isDistinct: boolean,
  ignoresAgain: boolean,
  forecast: Forecast<V>,
): RollPart<V> {
  const { chances, remembers } = forecast;
  const given = (memory: Memory, { key }: Lot<V>): number => (isDistinct && memory.given.get(key)) || 0;
  const gone = (memory: Memory, lot: Lot<V>): number => Math.max(given(memory, lot), memory.drawn.get(lot.key) ?? 0);
  const take = (lot: Lot<V>): RollPart<V> =>
    chances.changes((memory) => {
      const dealt = isDeck ? memory.withDrawn(lot.key, gone(memory, lot) + 1) : memory;
      return isDistinct ? dealt.withGiven(lot.key, given(memory, lot) + 1) : dealt;
    });
  const again = ({ again, distinct }: PlayedEntry): RollPart<V> => {
    const isOwn = remembers && !isDistinct && Boolean(distinct);
    const draw = forecastDraw(lots, isDeck, isDistinct || isOwn, true, forecast);
    const rolls = chances.repeated(draw, [[again!, ONE]]);
    return isOwn ? chances.distinct(rolls) : rolls;
  };
  const options = lots.flatMap((lot) => {
    if (lot.entry?.again) return ignoresAgain ? [] : { lot, part: again(lot.entry) };
    return { lot, part: isDeck || isDistinct ? chances.inTurn([take(lot), lot.part]) : lot.part };
  });
  return (before, isLast) => {
    const open = options.filter(
      ({ lot }) => leftIn(lot.entry?.pool, before.drawn) > 0 && given(before, lot) < lot.size,
    );
    const standing = open.map(({ lot }) => lot).filter(({ entry }) => !entry?.again);
    if (!standing.length) return chances.nothing(before, isLast);
    const isSpent = standing.every((lot) => gone(before, lot) >= lot.size);
    const memory = isSpent ? standing.reduce((each, lot) => each.withDrawn(lot.key, given(each, lot)), before) : before;
    const shares = open.map(({ lot }) => multiply(lot.chance, fraction(lot.size - gone(memory, lot))));
    const all = shares.reduce(add);
    return chances.oneOf(open.map(({ part }, index) => [divide(shares[index]!, all), part]))(memory, isLast);
  };
}
