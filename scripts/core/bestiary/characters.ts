import { label } from "../words/say.ts";

/** How hard an encounter is. It is "none" with no creature, and "unrated" if one has neither CR nor XP. */
export const DIFFICULTIES = ["none", "low", "moderate", "high", "beyond", "unrated"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** To pass to `say`. */
export const DIFFICULTY_LABELS: Record<Difficulty, string> = {
  none: label("No creature"),
  low: label("Low"),
  moderate: label("Moderate"),
  high: label("High"),
  beyond: label("Beyond"),
  unrated: label("Unrated"),
};

/** The most XP that is still low, moderate and high. */
export type Budget = [low: number, moderate: number, high: number];

/** One character's budget at each level, from SRD 5.2. */
// prettier-ignore
const BUDGETS: Budget[] = [
  [50, 75, 100], [100, 150, 200], [150, 225, 400], [250, 375, 500], [500, 750, 1100],
  [600, 1000, 1400], [750, 1300, 1700], [1000, 1700, 2100], [1300, 2000, 2600], [1600, 2300, 3100],
  [1900, 2900, 4100], [2200, 3700, 4700], [2600, 4200, 5400], [2900, 4900, 6200], [3300, 5400, 7800],
  [3800, 6100, 9800], [4500, 7200, 11700], [5000, 8700, 14200], [5500, 10700, 17200], [6400, 13200, 22000],
];

const MOST_CHARACTERS = 100;
export const CHARACTERS_TAKE = "how many and their level, such as 4x3, or each level, such as 3,3,4,5";

/** Each character's level, from `4x3`, `3,3,4,5` or `2x3, 5`. Nothing if it is not a party of levels 1 to 20. */
export function levelsIn(typed: string): number[] | undefined {
  const parts = typed
    .replace(/\s*[x×*]\s*/gi, "x")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const levels: number[] = [];
  for (const part of parts) {
    const [, count = "1", level] = /^(?:(\d{1,3})x)?(\d\d?)$/.exec(part) ?? [];
    if (!BUDGETS[Number(level) - 1] || !Number(count)) return undefined;
    if (levels.push(...Array<number>(Number(count)).fill(Number(level))) > MOST_CHARACTERS) return undefined;
  }
  return levels.length ? levels : undefined;
}

/** A party in its one spelling: `4x3` if all are of one level, else `3,3,4,5`. */
export function readCharacters(typed: string): string | undefined {
  const levels = levelsIn(typed);
  return levels && (new Set(levels).size === 1 ? `${levels.length}x${levels[0]}` : levels.join(","));
}

/** `characters` must be one that `readCharacters` gave. */
export function budgetOf(characters: string): Budget {
  const sum = (band: number): number => levelsIn(characters)!.reduce((xp, level) => xp + BUDGETS[level - 1]![band]!, 0);
  return [sum(0), sum(1), sum(2)];
}

export function difficultyOf(xp: number, [low, moderate, high]: Budget): Difficulty {
  return xp <= low ? "low" : xp <= moderate ? "moderate" : xp <= high ? "high" : "beyond";
}
