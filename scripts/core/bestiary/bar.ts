// The chance of each difficulty, as a bar. It needs no template, so a page can draw it again for another party.
import { type Fraction, showPercent, toNumber } from "../dice/fraction.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import type { Say } from "../words/say.ts";
import { DIFFICULTIES, type Difficulty, DIFFICULTY_LABELS, levelsIn } from "./characters.ts";

export interface DifficultyRow {
  /** The column that it is for, in a table that has several. */
  name?: string;
  outcomes: readonly { name: string; chance: Fraction }[];
  isEstimate?: boolean;
}

const RATED: readonly Difficulty[] = ["low", "moderate", "high", "beyond"];

const chanceIn = ({ outcomes }: DifficultyRow, band: Difficulty): Fraction | undefined =>
  outcomes.find(({ name, chance }) => name === band && chance.top)?.chance;

export function showCharacters(characters: string, say: Say): string {
  const levels = levelsIn(characters)!;
  return new Set(levels).size === 1
    ? say("{count} of level {level}", { count: levels.length, level: levels[0]! })
    : say("levels {levels}", { levels: levels.join(", ") });
}

export function difficultyBarHtml(odds: DifficultyRow, say: Say, characters?: string): Html {
  return difficultyBarsHtml([odds], say, characters);
}

/** A bar for each row, beside its figures. Nothing, where no result has a rating. */
export function difficultyBarsHtml(rows: readonly DifficultyRow[], say: Say, characters?: string): Html {
  const isPossible = (band: Difficulty): boolean => rows.some((row) => chanceIn(row, band));
  if (!RATED.some(isPossible)) return "";
  // The chance of no creature is what is left of the bar.
  const bands = DIFFICULTIES.filter((band) => RATED.includes(band) || (band !== "none" && isPossible(band)));
  const party = characters ? say("For {party}", { party: showCharacters(characters, say) }) : say("Difficulty");
  const title = rows.some(({ isEstimate }) => isEstimate) ? say("{title} (estimate)", { title: party }) : party;
  const percent = (row: DifficultyRow, band: Difficulty): string =>
    chanceIn(row, band) ? showPercent(chanceIn(row, band)!, 0) : "–";
  const words = rows.map((row) => {
    const each = DIFFICULTIES.filter((band) => chanceIn(row, band));
    return [row.name ?? [], ...each.map((band) => `${say(DIFFICULTY_LABELS[band])} ${percent(row, band)}`)]
      .flat()
      .join(", ");
  });
  const heads = bands.map((band) => `<b class="is-${band}">${escapeHtml(say(DIFFICULTY_LABELS[band]))}</b>`);
  const lines = rows.map((row) => {
    const parts = bands
      .filter((band) => chanceIn(row, band))
      .map((band) => `<i class="is-${band}" style="width:${(toNumber(chanceIn(row, band)!) * 100).toFixed(1)}%"></i>`);
    const figures = bands.map((band) => `<span>${escapeHtml(percent(row, band))}</span>`);
    return `<span class="which">${escapeHtml(row.name ?? "")}</span><span class="track">${parts.join("")}</span>${figures.join("")}`;
  });
  const told = escapeHtml(`${title}: ${words.join("; ")}`);
  return `<div class="difficulty" data-last role="img" aria-label="${told}" style="--bands:${bands.length}"><em>${escapeHtml(title)}</em>${heads.join("")}${lines.join("")}</div>`;
}
