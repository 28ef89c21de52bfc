// What makes a roll ready to run: its creatures' stats and hit points, and how hard it is.
import { budgetOf, type Difficulty, difficultyOf } from "../bestiary/characters.ts";
import { ratingOf, rolledStats } from "../bestiary/stat-block.ts";
import type { PlayedLibrary } from "./library.ts";
import type { Met, Recorder } from "./recorder.ts";
import type { Scope } from "./scope.ts";

const MOST_INDIVIDUALS = 100;

/** The XP of those that have any, and whether all have. */
export function worthOf(met: readonly Met[], { statBlocks }: PlayedLibrary): { xp: number; isRated: boolean } {
  const each = met.map(({ creature, counted }) => creature.count * (ratingOf(counted, statBlocks).xp ?? NaN));
  return { xp: each.reduce((sum, xp) => sum + (xp || 0), 0), isRated: !each.some(Number.isNaN) };
}

/** Comes after all of a roll's own dice. */
export function makeReady(met: readonly Met[], characters: string | undefined, scope: Scope, recorder: Recorder): void {
  const { library, roll } = recorder;
  for (const { creature, counted } of met) {
    const block = library.statBlocks?.get(counted.match ?? "");
    if (!block) continue;
    creature.stats = { ...rolledStats(block), ...ratingOf(counted, library.statBlocks) };
    const { hp, name } = block;
    if (hp)
      creature.hp = Array.from({ length: Math.min(creature.count, MOST_INDIVIDUALS) }, () =>
        recorder.hitPoints(scope, hp, name),
      );
  }
  if (!characters) return;
  const { xp, isRated } = worthOf(met, library);
  const difficulty: Difficulty = !met.length ? "none" : isRated ? difficultyOf(xp, budgetOf(characters)) : "unrated";
  Object.assign(roll, { xp, difficulty });
}
