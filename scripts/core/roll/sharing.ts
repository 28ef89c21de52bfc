// Which pools and decks a roll can draw on, and by what ways.
import { type Definition, encountersOf, type Played } from "../procedures/kinds.ts";
import { type Link, linksIn } from "../text/pieces.ts";
import { type PlayedLibrary, reachableFrom } from "./library.ts";

/** The keys of its own pools, and its id if it is a deck. */
export function stocksOf(definition: Played): string[] {
  const pools = encountersOf(definition as Definition).flatMap(({ pool }) => pool?.key ?? []);
  return "deck" in definition && definition.deck ? [...pools, `deck:${definition.id}`] : pools;
}

/** The links to what is rolled `with` its encounters, and perhaps to their treasure. */
function asidesOf(definition: Played, withTreasure: boolean): Link[] {
  const encounters = encountersOf(definition as Definition);
  const treasure = withTreasure && [
    "hoards" in definition && definition.hoards,
    encounters.map((each) => each.treasure),
  ];
  return linksIn([definition.with, encounters.map((each) => each.with), treasure]);
}

/** Whether something that a forecast leaves out draws on a pool or a deck that it follows. */
export function sharesWithAsides(start: Played, withTreasure: boolean, library: PlayedLibrary): boolean {
  const [followed, left] = [new Set([start]), new Set<Played>()];
  for (const definition of followed) {
    const asides = new Set(asidesOf(definition, withTreasure));
    for (const link of linksIn(definition)) {
      const next = library.definitions.get(link.link);
      if (next) (asides.has(link) ? left : followed).add(next);
    }
  }
  const drawnAside = new Set([...left].flatMap((each) => reachableFrom(each, library)).flatMap(stocksOf));
  return drawnAside.size > 0 && [...followed].flatMap(stocksOf).some((key) => drawnAside.has(key));
}
