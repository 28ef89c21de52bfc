// What is rolled for one encounter besides its words: whether it is there, its count, a class, its treasure.
import { D100 } from "../dice/dice.ts";
import { multiplied, showTimes } from "../procedures/dungeon/rule.ts";
import type { Carried, PlayedMember } from "../procedures/rule.ts";
import { rowAt } from "../procedures/table/rule.ts";
import { countLabel, isCreature, saysNoCreature } from "../tables/counted.ts";
import type { Counted, PlayedEncounter, PlayedEntry, PlayedTable, Pool, Treasure } from "../tables/table.ts";
import { isLink, type Link } from "../text/pieces.ts";
import { label } from "../words/say.ts";
import { wordsOf } from "./library.ts";
import type { Call } from "./recursion.ts";
import type { Rolling } from "./rolling.ts";
import { ASIDE, type Passed, type Scope } from "./scope.ts";

/** How many have been drawn from each pool, by its key; and 1 for each `deck:ID:ROW` dealt. A roll changes it. */
export type Drawn = Map<string, number>;

export function leftIn(pool: Pool | undefined, drawn: ReadonlyMap<string, number>): number {
  return pool ? pool.size - (drawn.get(pool.key) ?? 0) : Infinity;
}

/** `pool: 1` makes the encounter unique, whatever its size. */
function isUnique(pool: Pool | undefined): boolean {
  return pool?.size === 1 && !pool.name;
}

/** How many appear, for a total: none below 1; multiplied, unless it is a measure; and no more than the pool has left. */
export function countFor(
  total: number,
  { measure }: Counted,
  pool: Pool | undefined,
  left: number,
  { times }: Carried,
): number {
  if (total < 1 || left < 1) return 0;
  return Math.min(times && !measure ? multiplied(total, times) : total, isUnique(pool) ? Infinity : left);
}

export function takenBy(count: number, pool: Pool): number {
  return isUnique(pool) ? 1 : count;
}

/** What an entry that is only a link passes down. A count that has been multiplied is not multiplied again. */
export function throughLink(counted: Counted, { vouched }: Passed, isOfIndividuals: boolean): Passed {
  const { count, repeated, cr = vouched?.cr } = counted;
  const vouches = (cr ?? vouched ?? (count && !repeated)) && !saysNoCreature(counted);
  return { ...((count ?? isOfIndividuals) && { times: undefined }), vouched: vouches ? { cr } : undefined };
}

/** The creature that it is, for difficulty and `with`, if it is one. */
export function asCreature(counted: Counted, { isAside, vouched }: Passed): Counted | undefined {
  if (isAside) return undefined;
  if (isCreature(counted)) return counted;
  const isBareName = !counted.measure && !saysNoCreature(counted) && !counted.text.some(isLink);
  return vouched && isBareName ? { ...counted, cr: vouched.cr } : undefined;
}

/** How many appear: rolled, multiplied, and drawn from the pool. Nothing, if there is no count. */
export function rollCount(
  counted: Counted,
  pool: Pool | undefined,
  scope: Scope,
  rolling: Rolling,
): number | undefined {
  const { count, subject, text, measure } = counted;
  const { times } = scope;
  const left = leftIn(pool, rolling.drawn);
  const settle = (total: number): number => countFor(total, counted, pool, left, scope);
  const tell = (total: number): string => {
    const change = times && !measure && times[0] !== times[1] ? ` ${showTimes(times)}` : "";
    const sum = settle(total) === total && !change ? total : `${total}${change} → ${settle(total)}`;
    return `${countLabel(counted)} ${wordsOf(rolling.library, subject ?? text)}: ${sum}`;
  };
  const number = count ? settle(rolling.amount(scope, count, tell)) : left < 1 ? 0 : undefined;
  if (pool && number !== 0) rolling.drawn.set(pool.key, pool.size - left + takenBy(number ?? 1, pool));
  return number;
}

export function isThere({ chance, text }: PlayedMember, scope: Scope, rolling: Rolling): boolean {
  if (chance === undefined) return true;
  const { library } = rolling;
  const tell = (total: number): string =>
    `${wordsOf(library, text)} (${chance}%): ${total <= chance ? library.say("present") : library.say("none")}`;
  return rolling.amount(scope, D100, tell) <= chance;
}

export function rollClass(classes: PlayedTable, scope: Scope, rolling: Rolling): string {
  const nameAt = (total: number): string =>
    wordsOf(rolling.library, classes.entries[rowAt(classes, 0, total)]?.text ?? []);
  return nameAt(
    classes.entries.length > 1
      ? rolling.amount(scope, classes.die, (total) => `${classes.title}: ${nameAt(total)}`)
      : 1,
  );
}

type Habits = Pick<PlayedEntry, "roams" | "active" | "lair">;

const ACTIVE = { day: label("active by day"), night: label("active by night"), any: label("active at any time") };

export function isActive({ active }: PlayedEntry, { habits }: Carried): boolean {
  return !habits?.time || !active || active === "any" || active === habits.time;
}

export function habitsOf({ roams, active, lair }: PlayedEncounter & Habits): Habits {
  return { ...(roams && { roams }), ...(active && { active }), ...(lair && { lair }) };
}

/** What the chart prints under a name. The first entry that has any gives the roll its own. */
export function habitsInWords(entry: PlayedEntry, { library: { say }, roll }: Rolling): string {
  const { roams, active, lair } = entry;
  if (!(roll.roams ?? roll.active ?? roll.lair)) Object.assign(roll, habitsOf(entry));
  const words = [
    roams && say("roams {hexes}", { hexes: roams }),
    active && say(ACTIVE[active]),
    lair && say("{number} in lair", { number: lair }),
  ].filter(Boolean);
  return words.length ? ` (${words.join(", ")})` : "";
}

/** Treasure goes by the base level of the dungeon, not by the table used. */
function levelOf({ levelsAbove }: Treasure, { baseLevel }: Carried): number | undefined {
  return baseLevel === undefined ? undefined : Math.max(1, baseLevel + levelsAbove);
}

/** The table that says what a treasure is: its own, or else the dungeon's for its level or its deepest. */
export function hoardOf(treasure: Treasure, carried: Carried): Link | undefined {
  const { hoards } = carried;
  return treasure.table ?? hoards?.[Math.min(levelOf(treasure, carried)!, hoards.length) - 1];
}

export function* rollTreasure({ treasure }: PlayedEncounter, scope: Scope, rolling: Rolling): Call<string> {
  if (!treasure) return "";
  const { say } = rolling.library;
  const { percent, levelsAbove } = treasure;
  const level = levelOf(treasure, scope);
  const relative = levelsAbove
    ? say("treasure at base level {levels}", { levels: `${levelsAbove > 0 ? "+" : ""}${levelsAbove}` })
    : say("treasure");
  const found = level === undefined ? relative : say("level {level} treasure", { level });
  const tell = (total: number): string => `${say("Treasure")} (${percent}%): ${total <= percent ? found : say("none")}`;
  if (rolling.amount(scope, D100, tell) > percent) return "";
  if (level !== undefined) rolling.roll.treasureLevel = Math.max(level, rolling.roll.treasureLevel ?? 0);
  const hoard = hoardOf(treasure, scope);
  const contents = hoard ? ` (${yield rolling.link(hoard, scope, { passed: ASIDE })})` : "";
  return `, ${say("with {treasure}", { treasure: found })}${contents}`;
}
