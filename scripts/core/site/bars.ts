import { difficultyBarHtml } from "../bestiary/bar.ts";
import { type Fraction, showAverage, showPercent, toNumber } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import type { Played } from "../procedures/kinds.ts";
import { difficultyOdds } from "../roll/difficulty.ts";
import { appearancesOf } from "../roll/expected.ts";
import type { PlayedLibrary } from "../roll/library.ts";
import { type Odds, oddsOf, outcomeLabel } from "../roll/odds.ts";
import { escapeHtml, type Html } from "../text/html.ts";

/** The items of a list of bars. The build draws the first ones, and the page draws them again for other inputs. */
function barsHtml(rows: readonly Odds[], figureOf: (chance: Fraction) => string): Html {
  const sizes = rows.map(({ chance }) => toNumber(chance));
  const largest = sizes.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const item = ({ name, chance }: Odds, row: number): Html =>
    `<li style="--share:${(sizes[row]! / largest).toFixed(2)}"><span>${escapeHtml(name)}</span> <b>${escapeHtml(figureOf(chance))}</b></li>`;
  return rows.map(item).join("");
}

/** The chance of each entry or outcome that can come up. */
export function oddsHtml(definition: Played, values: Values, library: PlayedLibrary): Html {
  const rows = oddsOf(definition, values, library)
    .filter(({ chance }) => chance.top)
    .map(({ name, chance }) => ({ name: outcomeLabel(definition, name, library, values), chance }));
  return barsHtml(rows, (chance) => showPercent(chance));
}

/** What is met in the end, likeliest first. These are expected numbers, not chances: one may be over 1. */
export function appearancesHtml(definition: Played, values: Values, library: PlayedLibrary): Html {
  const { say } = library;
  const all = appearancesOf(definition, values, library);
  const rows = all.map(({ name, expected }) => ({ name, chance: expected, size: toNumber(expected) }));
  const figureOf = (times: Fraction): string => {
    const number = showAverage(times);
    return all.some(({ ignoresPools }) => ignoresPools)
      ? say("{number} a roll, ignoring pools", { number })
      : say("{number} a roll", { number });
  };
  return barsHtml(
    rows.sort((a, b) => b.size - a.size),
    figureOf,
  );
}

/** The bar of difficulty for the party in `values`, or else the book's; or a line that says why there is none. */
export function difficultyHtml(definition: Played, values: Values, library: PlayedLibrary): Html {
  const { say } = library;
  const characters = values.characters ?? library.characters;
  const bar = characters && difficultyBarHtml(difficultyOdds(definition, values, library, characters), say, characters);
  const reason = characters
    ? say("Nothing that can be met here has a CR.")
    : say("Give the party’s levels to see how hard this is for them.");
  return bar || `<p class="remark">${escapeHtml(reason)}</p>`;
}
