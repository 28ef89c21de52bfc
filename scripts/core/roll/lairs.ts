// Stocks a map: free hexes are rolled on their own tables, and what is met there is given a home.
import { type Dice, diceOf, totalOf } from "../dice/dice.ts";
import { diceForRange, limitBrokenBy, parseDice } from "../dice/notation.ts";
import type { DiceSource } from "../dice/sources.ts";
import { amount } from "../problems/phrases.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Hex } from "../procedures/map/hex.ts";
import { legFrom } from "../procedures/map/leg.ts";
import { hexesOf, placeIn, type PlayedMap, suppliesOf } from "../procedures/map/map.ts";
import { isTable } from "../procedures/table/rule.ts";
import { type Counted, hasColumns, type PlayedEntry } from "../tables/table.ts";
import { capitalised, slug } from "../text/slug.ts";
import { branchesOfLeg, type Stop, stopOf } from "./checks.ts";
import { Interpreter } from "./interpreter.ts";
import { othersIn, type PlayedLibrary, reachableFrom, wordsOf } from "./library.ts";
import type { Drawn } from "./particulars.ts";
import type { RolledCreature } from "./recorder.ts";

/** A place, in the keys of a map's file. */
export interface StockedPlace {
  name: string;
  secret: true;
  lair: string;
  roams: number;
  active: string;
}

interface Dweller {
  creature: RolledCreature;
  /** Missing for an entry that is only a name. */
  counted?: Counted;
}

/** Enough for a check that brings something once in a hundred rolls. */
const MOST_TRIES = 2000;
/** Of results that are only scenery, before a hex is given up. */
const MOST_MISSES = 100;
const [USUAL_ROAMS, MOST_ROAMS] = [1, 99];
const TIMES = ["day", "night"];

class Stocker {
  private readonly library: PlayedLibrary;
  private readonly dice: DiceSource;
  private readonly drawn: Drawn = new Map();
  /** The words of each lair that the map has, so that someone unique gets no second one. */
  private readonly housed: string[];

  constructor(map: PlayedMap, library: PlayedLibrary, dice: DiceSource) {
    [this.library, this.dice] = [library, dice];
    this.housed = map.places.flatMap(({ lair }) => (lair ? `-${slug(wordsOf(library, lair))}-` : []));
  }

  throw(dice: Dice): number {
    return totalOf(dice, this.dice(dice, "").faces);
  }

  /** The figure in "2d6", "2-12" or "3 hexes". */
  private figureIn(written: string | undefined): number | undefined {
    const figure = written?.replace(/^([\d\s+–-]*\d(?:d[\d%+–-]+)?)\s+\p{L}{2}.*/u, "$1") ?? "";
    const [, low, high] = /^(\d+) ?[-–] ?(\d+)$/.exec(figure) ?? [];
    const dice = low ? diceForRange(Number(low), Number(high)) : parseDice(figure);
    return /^\d+$/.test(figure) ? Number(figure) : dice && !limitBrokenBy(dice) ? this.throw(dice) : undefined;
  }

  private isHoused({ creature, counted }: Dweller): boolean {
    const isUnique = (counted as PlayedEntry | undefined)?.pool?.size === 1;
    return isUnique && this.housed.some((lair) => lair.includes(`-${slug(creature.name)}-`));
  }

  /** Rolls until a creature is met. Only where the tables count nothing is a bare name taken for one. */
  dwellerAt({ definition, values }: Stop): Dweller | undefined {
    const { library, dice, drawn } = this;
    const tables = reachableFrom(definition, library).filter(isTable);
    const hasNights = tables.some((table) => hasColumns(table) && table.columns.includes("night"));
    const hasCounts = tables.some(({ entries }) => entries.some(({ count, measure }) => count && !measure));
    for (let [tries, misses] = [0, 0]; tries < MOST_TRIES && misses < MOST_MISSES; tries++) {
      const column = hasNights ? TIMES[this.throw(diceOf(1, 2)) - 1] : values.column;
      const interpreter = new Interpreter(library, dice, drawn);
      interpreter.whole(definition, { ...values, column });
      const { roll, met } = interpreter;
      const bare = roll.creatures
        .filter(({ lair, roams }) => lair ?? roams ?? !hasCounts)
        .map((creature) => ({ creature }));
      const dwellers: Dweller[] = met.length ? met.toSorted((a, b) => b.creature.count - a.creature.count) : bare;
      if (dwellers[0] && !this.isHoused(dwellers[0])) return dwellers[0];
      if (roll.creatures.length) misses++;
    }
    return undefined;
  }

  /** An entry that is in only one of the columns Day and Night is active then. */
  private timeOf(counted: Counted | undefined, { definition }: Stop): string {
    const tables = reachableFrom(definition, this.library).filter(isTable);
    const columns = tables.find(({ entries }) => entries.includes(counted as PlayedEntry))?.columns ?? [];
    const abroad = TIMES.filter(
      (time) => (counted as PlayedEntry | undefined)?.ranges?.[columns.indexOf(time)]?.length,
    );
    return abroad.length === 1 ? abroad[0]! : "any";
  }

  placeFor({ creature, counted }: Dweller, stop: Stop): StockedPlace {
    const inLair = this.figureIn(creature.lair);
    const count = Math.max(1, inLair ?? creature.count);
    const who = count === 1 && counted?.one ? wordsOf(this.library, counted.one) : creature.name;
    const isUnique = (counted as PlayedEntry | undefined)?.pool?.size === 1;
    const lair = isUnique || (!counted && inLair === undefined) ? who : `${count} ${who}`;
    const roams = Math.max(0, Math.min(MOST_ROAMS, this.figureIn(creature.roams) ?? USUAL_ROAMS));
    return { name: capitalised(who), secret: true, lair, roams, active: creature.active ?? this.timeOf(counted, stop) };
  }
}

/** So many new lairs, in order of hex. A hex is free if it has no place. */
export function stockLairs(
  map: PlayedMap,
  wanted: number,
  library: PlayedLibrary,
  dice: DiceSource,
): [Hex, StockedPlace][] {
  const [stocker, others] = [new Stocker(map, library, dice), othersIn(library)];
  const free = hexesOf(map).filter((hex) => !placeIn(map, hex));
  const stops = new Map<string, Stop | undefined>();
  const stocked: [Hex, StockedPlace][] = [];
  while (stocked.length < wanted && free.length) {
    const hex = free.splice(stocker.throw(diceOf(1, free.length)) - 1, 1)[0]!;
    const leg = legFrom(suppliesOf(map, hex), others);
    const key = JSON.stringify(leg);
    if (!stops.has(key))
      stops.set(key, branchesOfLeg(leg, library).some(({ next }) => next.length) ? stopOf(leg, library) : undefined);
    const stop = stops.get(key);
    const dweller = stop && stocker.dwellerAt(stop);
    if (dweller) stocked.push([hex, stocker.placeFor(dweller, stop)]);
    else stops.set(key, undefined);
  }
  if (stocked.length === wanted) return stocked.sort(([a], [b]) => Number(a) - Number(b));
  throw new Refusal(
    `"${map.title}" has room for ${amount(stocked.length, "more lair")}, not ${wanted}.`,
    "A lair needs a hex that has no place, and whose check can bring a creature.",
  );
}
