import { type Fraction, showPercent, toNumber } from "../dice/fraction.ts";
import type { Values } from "../procedures/inputs.ts";
import type { Definition } from "../procedures/kinds.ts";
import { appearancesOf } from "../roll/expected.ts";
import type { Library } from "../roll/library.ts";
import { type Odds, oddsOf } from "../roll/odds.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import { capitalised } from "../text/slug.ts";

/** The items of a list of bars. The build draws the first ones, and the page draws them again for other inputs. */
function barsHtml(rows: readonly Odds[], figureOf: (chance: Fraction) => string): Html {
  const sizes = rows.map(({ chance }) => toNumber(chance));
  const largest = sizes.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const item = ({ name, chance }: Odds, row: number): Html =>
    `<li style="--share:${(sizes[row]! / largest).toFixed(2)}"><span>${escapeHtml(name)}</span> <b>${escapeHtml(figureOf(chance))}</b></li>`;
  return rows.map(item).join("");
}

function outcomeName(definition: Definition, name: string, { definitions, say }: Library): string {
  if (definition.kind === "table" || definition.kind === "chart") return name;
  if (name === "none" || name === "0") return say("No encounter");
  if (name === "encounter") return say("An encounter");
  if (definition.kind === "dungeon") return definitions.get(name)?.title ?? say("GM’s secret");
  if (definition.kind === "hexcrawl") return say("Encounters: {count}", { count: name });
  return capitalised(say(definition.kind === "frequency" ? capitalised(name) : name));
}

/** The chance of each entry or outcome that can come up. */
export function oddsHtml(definition: Definition, values: Values, library: Library): Html {
  const rows = oddsOf(definition, values, library)
    .filter(({ chance }) => chance.top)
    .map(({ name, chance }) => ({ name: outcomeName(definition, name, library), chance }));
  return barsHtml(rows, (chance) => showPercent(chance));
}

/** What is met in the end, likeliest first. Something that comes more than once in a roll is shown as a count. */
export function appearancesHtml(definition: Definition, values: Values, library: Library): Html {
  const rows = appearancesOf(definition, values, library)
    .map(({ name, expected }) => ({ name, chance: expected, size: toNumber(expected) }))
    .sort((a, b) => b.size - a.size);
  return barsHtml(rows, (times) =>
    times.top > times.bottom ? `×${toNumber(times).toFixed(2)}` : showPercent(times, 2),
  );
}
