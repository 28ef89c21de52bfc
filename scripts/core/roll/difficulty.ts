import { budgetOf, DIFFICULTIES, type Difficulty, difficultyOf } from "../bestiary/characters.ts";
import { type Fraction, fraction } from "../dice/fraction.ts";
import { seededDice } from "../dice/sources.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Values } from "../procedures/inputs.ts";
import type { Played } from "../procedures/kinds.ts";
import { Inexact } from "./chances.ts";
import { Forecast } from "./forecast.ts";
import { Interpreter } from "./interpreter.ts";
import type { PlayedLibrary } from "./library.ts";
import { worthOf } from "./ready.ts";
import { run } from "./recursion.ts";
import { topScope } from "./scope.ts";
import { sharesWithAsides } from "./sharing.ts";
import { type Experience, experience, NO_CREATURE, UNRATED } from "./experience.ts";

export interface DifficultyOdds {
  /** Every difficulty, in order. */
  outcomes: { name: Difficulty; chance: Fraction }[];
  /** A loop, or the number of ways, ruled out exact odds, so some or all of the roll was sampled. */
  isEstimate: boolean;
}

const SAMPLE = { rolls: 10_000, leastRolls: 200, steps: 100_000 };

/** The forecasts for the party last asked about. A book's tables link to one another, and share the work. */
const forecasts = new WeakMap<
  PlayedLibrary,
  { characters: string; lean: Forecast<Experience>; full: Forecast<Experience> }
>();

/** The chance of each difficulty for a party, from full pools and decks. */
export function difficultyOdds(
  definition: Played,
  values: Values,
  library: PlayedLibrary,
  characters: string | undefined = values.characters ?? library.characters,
): DifficultyOdds {
  if (!characters)
    throw new Refusal(
      "Difficulty needs a party.",
      'Add "--set characters=4x3", or put "characters: 4x3" in the settings.',
    );
  const budget = budgetOf(characters);
  const beyond = budget[2] + 1;
  if (forecasts.get(library)?.characters !== characters) {
    const [lean, full] = [false, true].map(
      (followsTreasure) =>
        new Forecast<Experience>(library, (spend) => ({
          ...experience(beyond, library, spend),
          followsTreasure,
          estimate: (link, passed) =>
            sample(beyond, library, (rolling) => run(rolling.link(link, topScope(link.link), { passed }))),
        })),
    );
    forecasts.set(library, { characters, lean: lean!, full: full! });
  }
  const { lean, full } = forecasts.get(library)!;
  // Treasure has no XP, so it matters only if it draws on what the creatures do.
  const forecast = lean.draws(definition) && sharesWithAsides(definition, true, library) ? full : lean;
  let spread: Experience;
  try {
    spread = forecast.ofRoll(definition, values);
  } catch (reason) {
    if (!(reason instanceof Inexact)) throw reason;
    spread = sample(beyond, library, (rolling) => rolling.whole(definition, values));
  }
  const ways = new Map<Difficulty, bigint>();
  for (const [xp, count] of spread.ways) {
    const name = xp === NO_CREATURE ? "none" : xp === UNRATED ? "unrated" : difficultyOf(xp, budget);
    ways.set(name, (ways.get(name) ?? 0n) + count);
  }
  const outcomes = DIFFICULTIES.map((name) => ({ name, chance: fraction(ways.get(name) ?? 0n, spread.all) }));
  return { outcomes, isEstimate: Boolean(spread.isEstimate) };
}

/** Rolls many times, with the same dice on every run. A roll that passes the limit of steps counts as far as it got. */
function sample(beyond: number, library: PlayedLibrary, roll: (rolling: Interpreter) => unknown): Experience {
  const dice = seededDice("difficulty");
  const ways = new Map<number, bigint>();
  let [rolls, steps] = [0, 0];
  for (; rolls < SAMPLE.rolls && (rolls < SAMPLE.leastRolls || steps < SAMPLE.steps); rolls++) {
    const rolling = new Interpreter(library, dice, new Map());
    try {
      roll(rolling);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
    }
    steps += rolling.roll.steps.length;
    const { xp, isRated } = worthOf(rolling.met, library);
    const key = !rolling.met.length ? NO_CREATURE : isRated ? Math.min(xp, beyond) : UNRATED;
    ways.set(key, (ways.get(key) ?? 0n) + 1n);
  }
  return { ways, all: BigInt(rolls), isEstimate: true };
}
