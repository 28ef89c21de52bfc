import { type Fraction, showPercent, toNumber } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import type { Played } from "../procedures/kinds.ts";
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
    .map(({ name, chance }) => ({ name: outcomeLabel(definition, name, library), chance }));
  return barsHtml(rows, (chance) => showPercent(chance));
}

/** What is met in the end, likeliest first. These are expected numbers, not chances: one may be over 1. */
export function appearancesHtml(definition: Played, values: Values, library: PlayedLibrary): Html {
  const rows = appearancesOf(definition, values, library)
    .map(({ name, expected }) => ({ name, chance: expected, size: toNumber(expected) }))
    .sort((a, b) => b.size - a.size);
  const figureOf = (times: Fraction): string => String(Number(toNumber(times).toPrecision(3)));
  return barsHtml(rows, (times) => library.say("{number} a roll", { number: figureOf(times) }));
}
