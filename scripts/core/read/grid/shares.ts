/** Lists whose items each carry their own percentage: `Fog: 20%`, `20% Fog` or `Fog (20%): thick`. */

import { type Cell, cellOf, columnOf, type Row } from "./grid.ts";
import { arePercentages } from "./tallies.ts";

const SHARE = String.raw`(?<mark>[*_]{0,2})(?<share>\d[\d.]{0,5} ?%)(?: chance(?! of))?:?\k<mark>`;
const PLACES = [
  String.raw`^${SHARE}:?(?: [-–—=])? (?:chance of )?`,
  String.raw` \(${SHARE}\)`,
  String.raw`[:,]?(?: [-–—=])? ${SHARE}\.?(?=[*_]{0,3}$)`,
].map((source) => new RegExp(source));

/** An item as its text and its percentage. */
export function splitShare({ text, place }: Cell): Row | undefined {
  const match = text.includes("%") && PLACES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return undefined;
  const words = text.replace(match[0], "").replace(/:(?=[*_]+$)/, "");
  return [cellOf(words, place), cellOf(match.groups!.share!, place)];
}

/** The items as a table under a header, if each has a percentage and they total 100. */
export function tableOfShares(items: readonly Cell[]): Row[] | undefined {
  const rows = items.map(splitShare).filter((row) => row !== undefined);
  if (items.length < 2 || rows.length < items.length || !arePercentages(columnOf(rows, 1))) return undefined;
  return [["Name", "Chance"].map((name) => cellOf(name, items[0]!.place)), ...rows];
}
