import { endsOf, showCount, showDie } from "../dice/dice.ts";
import { isFlat, resultsOf } from "../dice/distribution.ts";
import { toNumber } from "../dice/fraction.ts";
import { quoted } from "../problems/phrases.ts";
import { type Problem, warning } from "../problems/problem.ts";
import { chanceOfEntry } from "./chance.ts";
import type { Entry, Table } from "./table.ts";

interface Weighed {
  entry: Entry;
  chance: number;
}

/** The author's entries in each column, with their chances. Tallies say what was meant better than fitted faces do. */
function weighed(table: Table): Weighed[][] {
  return table.columns.map((_, column) =>
    table.entries
      .filter((entry) => !entry.filler && entry.ranges[column]!.length)
      .map((entry) => ({
        entry,
        chance: entry.tallies?.[column] || toNumber(chanceOfEntry(table, entry, column)),
      })),
  );
}

/** A special entry belongs last, and should be the rarest. */
export function specialWarnings(table: Table): Problem[] {
  if (!table.entries.some((entry) => entry.special)) return [];
  const lastOrdinary = table.entries.findLastIndex((entry) => !entry.special && !entry.filler);
  const early = table.entries
    .filter((entry, index) => entry.special && index < lastOrdinary)
    .map(({ name, place }) =>
      warning(
        place,
        "special-not-last",
        `The special entry ${quoted(name)} is not last.`,
        "Move it to the end, where the highest roll finds it.",
      ),
    );
  const common = weighed(table).flatMap((column) => {
    const [rarest] = column.filter(({ entry }) => !entry.special).sort((a, b) => a.chance - b.chance);
    return column
      .filter(({ entry, chance }) => entry.special && rarest && chance > rarest.chance)
      .map(({ entry }) =>
        warning(
          entry.place,
          "special-too-common",
          `The special entry ${quoted(entry.name)} has more tallies than ${quoted(rarest!.entry.name)}.`,
          "Give it no more than the rarest other entry.",
        ),
      );
  });
  return [...early, ...common];
}

/** Matters of taste, for `advice: true`. */
export function adviceOn(table: Table): Problem[] {
  const columns = weighed(table);
  return [...crampedDie(table, columns), ...columns.flatMap(strongButCommon), ...swingingCount(table)];
}

function crampedDie({ die, dice, place }: Table, columns: readonly Weighed[][]): Problem[] {
  const entries = Math.max(...columns.map((column) => column.length));
  if (dice || !isFlat(die) || resultsOf(die).length >= entries * 1.5) return [];
  const fact = `A ${showDie(die)} leaves little room to make some of ${entries} entries commoner than others.`;
  return [warning(place, "small-die", fact, `Use a die of at least ${Math.ceil(entries * 1.5)} faces.`)];
}

function strongButCommon(column: readonly Weighed[]): Problem[] {
  const rated = column
    .map((row) => ({ ...row, rating: ratingOf(row.entry.cr) }))
    .filter(({ rating }) => rating >= 0)
    .sort((a, b) => a.rating - b.rating || b.chance - a.chance);
  let rarestWeaker: Weighed | undefined;
  return rated.flatMap((row) => {
    if (!rarestWeaker || row.chance <= rarestWeaker.chance) {
      rarestWeaker = row;
      return [];
    }
    const [strong, weak] = [row.entry, rarestWeaker.entry].map(({ name, cr }) => `${quoted(name)} (CR ${cr})`);
    return [
      warning(
        row.entry.place,
        "strong-and-common",
        `${strong} has more tallies than ${weak}.`,
        "The weak are usually commoner than the strong.",
      ),
    ];
  });
}

function ratingOf(cr: string | undefined): number {
  const [top, bottom = "1"] = (cr ?? "?").normalize("NFKC").split(/[/⁄]/);
  return Number(top) / Number(bottom);
}

function swingingCount(table: Table): Problem[] {
  for (const { count, name, place } of table.entries) {
    const [low, high] = count ? endsOf(count) : [1, 1];
    if (high < 4 * Math.max(low, 1)) continue;
    const fact = `${showCount(count!)} for ${quoted(name)} swings from ${low} to ${high}, so the fight may be trivial or deadly.`;
    return [warning(place, "swinging-count", fact, "A smaller die with a bonus, such as 1d4+2, is steadier.")];
  }
  return [];
}
