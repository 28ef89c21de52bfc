// What is rolled for one encounter and leads nowhere else: its count, a class, its treasure.
import { D100, showCount } from "../dice/dice.ts";
import { multiplied, showTimes } from "../procedures/dungeon/rule.ts";
import { rowAt } from "../procedures/table/rule.ts";
import type { PlayedEncounter, Pool, PlayedTable } from "../tables/table.ts";
import { wordsOf } from "./library.ts";
import type { Recorder, Scope } from "./recorder.ts";

/** How many have been drawn from each pool, by its key. A roll adds to it. */
export type Drawn = Map<string, number>;

export function leftIn(pool: Pool | undefined, drawn: Drawn): number {
  return pool ? pool.size - (drawn.get(pool.key) ?? 0) : Infinity;
}

/** How many appear: rolled, multiplied, and drawn from the pool. Nothing, if the encounter has no count. */
export function rollCount(
  { count, pool, subject, text }: PlayedEncounter,
  scope: Scope,
  recorder: Recorder,
  drawn: Drawn,
): number | undefined {
  const { times } = scope;
  const left = leftIn(pool, drawn);
  // `pool: 1` makes the encounter unique, whatever its size.
  const isUnique = pool?.size === 1 && !pool.name;
  const settle = (total: number): number =>
    total < 1 || left < 1 ? 0 : Math.min(times ? multiplied(total, times) : total, isUnique ? Infinity : left);
  const tell = (total: number): string => {
    const change = times && times[0] !== times[1] ? ` ${showTimes(times)}` : "";
    const sum = settle(total) === total && !change ? total : `${total}${change} → ${settle(total)}`;
    return `${showCount(count!)} ${wordsOf(recorder.library, subject ?? text)}: ${sum}`;
  };
  const number = count ? settle(recorder.amount(scope, count, tell)) : left < 1 ? 0 : undefined;
  if (pool && number !== 0) drawn.set(pool.key, pool.size - left + (isUnique ? 1 : (number ?? 1)));
  return number;
}

export function rollClass(classes: PlayedTable, scope: Scope, recorder: Recorder): string {
  const nameAt = (total: number): string =>
    wordsOf(recorder.library, classes.entries[rowAt(classes, 0, total)]?.text ?? []);
  return nameAt(
    classes.entries.length > 1
      ? recorder.amount(scope, classes.die, (total) => `${classes.title}: ${nameAt(total)}`)
      : 1,
  );
}

/** Treasure goes by the base level of the dungeon, not by the table used. */
export function rollTreasure({ treasure }: PlayedEncounter, scope: Scope, recorder: Recorder): string {
  if (!treasure) return "";
  const { say } = recorder.library;
  const { percent, levelsAbove } = treasure;
  const level = scope.baseLevel === undefined ? undefined : Math.max(1, scope.baseLevel + levelsAbove);
  const relative = levelsAbove
    ? say("treasure at base level {levels}", { levels: `${levelsAbove > 0 ? "+" : ""}${levelsAbove}` })
    : say("treasure");
  const found = level === undefined ? relative : say("level {level} treasure", { level });
  const tell = (total: number): string => `${say("Treasure")} (${percent}%): ${total <= percent ? found : say("none")}`;
  if (recorder.amount(scope, D100, tell) > percent) return "";
  if (level !== undefined) recorder.roll.treasureLevel = Math.max(level, recorder.roll.treasureLevel ?? 0);
  return `, ${say("with {treasure}", { treasure: found })}`;
}
