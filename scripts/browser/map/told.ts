// What the box under the map says of a hex or a route.
import { add, showPercent, ZERO } from "../../core/dice/fraction.ts";
import type { Values } from "../../core/procedures/inputs.ts";
import type { Hex } from "../../core/procedures/map/hex.ts";
import { lairWords, stagesOf } from "../../core/procedures/map/journey.ts";
import { legFrom } from "../../core/procedures/map/leg.ts";
import { lairsNear, placeIn, type PlayedMap, suppliesOf } from "../../core/procedures/map/map.ts";
import { branchesOfLeg } from "../../core/roll/checks.ts";
import { othersIn, wordsOf } from "../../core/roll/library.ts";
import { oddsOf } from "../../core/roll/odds.ts";
import { element } from "../page/document.ts";
import { say } from "../page/words.ts";
import { library } from "../roller/parcel.ts";

const line = (className: string, ...words: (Node | string)[]): HTMLElement => element("p", { className }, ...words);

/** "Troll Bridge, The Deep Wood, Forest". */
export function namesOf(map: PlayedMap, hex: Hex): string {
  return [...new Set(suppliesOf(map, hex).flatMap(({ name }) => name ?? []))].reverse().join(", ");
}

/** The notes of a hex's place and regions. */
export function notesOf(map: PlayedMap, hex: Hex): string[] {
  const parts = suppliesOf(map, hex).slice(2).reverse() as PlayedMap["regions"];
  return parts.flatMap(({ note }) => (note ? wordsOf(library, note) : []));
}

function checkWords(map: PlayedMap, hex: Hex): string {
  const others = othersIn(library);
  const leg = legFrom(suppliesOf(map, hex), others);
  if (!leg.check) return say("No check");
  const branches = branchesOfLeg(leg, library);
  const met = branches.filter(({ next }) => next.length);
  if (branches.length && !met.length) return say("No check");
  const odds = showPercent(met.map(({ chance }) => chance).reduce(add, ZERO), 0);
  const chosen = leg.given.area ?? leg.given.terrain ?? others.titleOf(leg.check);
  return met.length === branches.length ? chosen : `${chosen} · ${say("{odds} chance of an encounter", { odds })}`;
}

export function hexTold(map: PlayedMap, hex: Hex): HTMLElement[] {
  const [others, place] = [othersIn(library), placeIn(map, hex)];
  const lairs = lairsNear(map, hex).map((each) =>
    each === place
      ? say("Lair: {creature}", { creature: wordsOf(library, each.lair!) })
      : say("In range of {lairs}", { lairs: lairWords(each, others) }),
  );
  return [
    line("named", element("b", {}, hex), ` ${namesOf(map, hex)}`),
    line("", checkWords(map, hex)),
    ...[...notesOf(map, hex), ...lairs].map((words) => line("remark", words)),
  ];
}

/** "5 hexes · 2 days · 38% chance of a quiet trip". */
export function routeWords(map: PlayedMap, stops: readonly Hex[], values: Values): string {
  const stages = stagesOf(map, stops, values, othersIn(library));
  const [hexes, days] = [stages.filter(({ halt }) => !halt).length, stages.at(-1)!.day];
  const quiet = oddsOf(map, values, library).find(({ name }) => name === "none")!.chance;
  const facts = [
    hexes === 1 ? say("1 hex") : say("{count} hexes", { count: hexes }),
    days && (days === 1 ? say("1 day") : say("{count} days", { count: days })),
    say("{odds} chance of a quiet trip", { odds: showPercent(quiet, 0) }),
  ];
  return facts.filter(Boolean).join(" · ");
}

export function routeTold(map: PlayedMap, stops: readonly Hex[], values: Values): HTMLElement[] {
  if (!stops.length) return [line("remark", say("Tap the hex where the journey starts."))];
  const ends = line(
    "named",
    element("b", {}, stops.length > 1 ? `${stops[0]} → ${stops.at(-1)}` : stops[0]!),
    ` ${namesOf(map, stops.at(-1)!)}`,
  );
  return [
    ends,
    stops.length > 1 ? line("", routeWords(map, stops, values)) : line("remark", say("Tap each stop on the way.")),
  ];
}
