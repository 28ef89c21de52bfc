import { listOf } from "../../problems/phrases.ts";
import { Refusal } from "../../problems/refusal.ts";
import { plain } from "../../text/pieces.ts";
import { label, type Say } from "../../words/say.ts";
import type { Values } from "../inputs.ts";
import type { Journey, Leg, Others } from "../rule.ts";
import { type Hex, hexAt, joined } from "./hex.ts";
import { checkOf, inputCalled, legFrom } from "./leg.ts";
import { lairsNear, type PlayedMap, type PlayedPlace, suppliesOf, terrainAt } from "./map.ts";

/** One check of a route: on entering a hex, at a rest there, or in the night. */
export interface Stage {
  hex: Hex;
  day?: number;
  halt?: "rest" | "night";
}

function holdToMap(map: PlayedMap, hex: Hex, fix?: string): void {
  const last = hexAt(map.grid[0]?.length ?? 1, map.grid.length);
  if (!terrainAt(map, hex))
    throw new Refusal(
      `There is no hex ${hex} on "${map.title}".`,
      fix ?? `Choose one that is drawn, from 0101 to ${last}.`,
    );
}

/** Hexes in a day, by the map's own check or else the first on the way that has paces. Nothing, with no pace. */
function hexesInADay(map: PlayedMap, way: readonly Hex[], { pace, rests }: Values, others: Others): number | undefined {
  if (!pace && !Number(rests)) return undefined;
  const checks = [[map], ...way.map((hex) => suppliesOf(map, hex))].flatMap((each) => checkOf(each) ?? []);
  for (const check of checks) {
    const found = others.find(check);
    if (!found || !("paces" in found)) continue;
    const name = pace && inputCalled(others.inputsOf(check), "pace")!.read(pace);
    const hexes = found.paces.find((each) => each.name === name)?.hexes;
    if (hexes) return hexes;
    const names = found.paces.map((each) => each.name);
    throw new Refusal(
      "A journey is told in days only at one of its check's paces.",
      `Set pace to ${listOf(names, "or")}.`,
    );
  }
  throw noPaces();
}

function noPaces(): Refusal {
  return new Refusal(label("The check here has no paces."), label("Leave out pace and rests."));
}

/** Each hex entered, each day's rests where it ends, and a night between one day and the next. */
export function stagesOf(map: PlayedMap, stops: readonly Hex[], asked: Values, others: Others): Stage[] {
  for (const stop of stops) holdToMap(map, stop);
  const way = joined(stops, (hex) => terrainAt(map, hex)).slice(1);
  if (!way.length)
    throw new Refusal(
      label("This route enters no hex."),
      label("Give the hex where it starts, then at least one more."),
    );
  for (const hex of way) holdToMap(map, hex, label("The straight line crosses it. Add a stop that leads round it."));
  const inADay = hexesInADay(map, way, asked, others);
  if (!inADay) return way.map((hex) => ({ hex }));
  return way.flatMap((hex, index): Stage[] => {
    const [day, isLast] = [Math.floor(index / inADay) + 1, index === way.length - 1];
    if ((index + 1) % inADay && !isLast) return [{ hex, day }];
    const rests = Array<Stage>(Number(asked.rests ?? 0)).fill({ hex, day, halt: "rest" });
    return [{ hex, day }, ...rests, ...(isLast ? [] : [{ hex, day, halt: "night" } as const])];
  });
}

export function stageLabel({ hex, halt }: Stage, { say }: Pick<Others, "say">): string {
  return halt === "night" ? say("Night in {hex}", { hex }) : halt ? say("Rest in {hex}", { hex }) : hex;
}

export function activeWords(active: PlayedPlace["active"], say: Say): string {
  return active === "day" ? say("by day") : active === "night" ? say("by night") : "";
}

/** "Hag's Hut, 0103: 1 green hag, by night". */
export function lairWords({ name, hex, lair, active }: PlayedPlace, { say, titleOf }: Others): string {
  const time = activeWords(active, say);
  const who = plain(lair!, (link) => titleOf({ link }));
  return `${name ? `${name}, ` : ""}${hex}: ${who}${time && `, ${time}`}`;
}

function withLairs(text: string, lairs: readonly string[], { say }: Others, gap: string = " "): string {
  return lairs.length ? `${text}${gap}[${say("In range of {lairs}", { lairs: lairs.join("; ") })}]` : text;
}

/** A check that this edition lacks is not known to be quiet. */
function resultOf({ check }: Leg, text: string, others: Others): string {
  return check && !others.find(check) ? others.titleOf(check) : text;
}

export function hexJourney(map: PlayedMap, hex: Hex, asked: Values, others: Others): Journey {
  holdToMap(map, hex);
  const leg = legFrom(suppliesOf(map, hex), others, asked);
  if (leg.check && (asked.pace ?? Number(asked.rests)) && !inputCalled(others.inputsOf(leg.check), "pace"))
    throw noPaces();
  const lairs = lairsNear(map, hex).map((place) => lairWords(place, others));
  return {
    legs: [leg],
    isRoute: false,
    tell: ([result]) => ({
      text: withLairs(resultOf(leg, result!.text, others), lairs, others),
      lairs: lairs.length ? lairs : undefined,
    }),
  };
}

export function routeJourney(map: PlayedMap, stops: readonly Hex[], asked: Values, others: Others): Journey {
  const { say } = others;
  const stages = stagesOf(map, stops, asked, others);
  const legs = stages.map((stage): Leg => {
    const night = stage.halt === "night" ? { column: "night" } : {};
    const leg = legFrom(suppliesOf(map, stage.hex), others, { ...asked, ...night });
    const day = stage.day ? `${say("Day {number}", { number: stage.day })}, ` : "";
    return {
      ...leg,
      given: { ...leg.given, pace: undefined, rests: undefined },
      label: day + stageLabel(stage, others),
    };
  });
  const tell: Journey["tell"] = (results) => {
    const lairsAt = (hex: Hex): string[] => lairsNear(map, hex).map((place) => lairWords(place, others));
    const told = stages.map((stage, index) => {
      const { text, isEncounter } = results[index]!;
      const words = resultOf(legs[index]!, text, others);
      return { stage, words, isWorthTelling: isEncounter || words !== text };
    });
    const lines = [...new Set(stages.map(({ day }) => day))].flatMap((day) => {
      const met = told.filter(({ stage, isWorthTelling }) => stage.day === day && isWorthTelling);
      const texts = met.map(({ stage, words }) => `${stageLabel(stage, others)}: ${words}`);
      return (met.length ? texts : [say("No encounter")]).map((text) =>
        day ? `${say("Day {number}", { number: day })} · ${text}` : text,
      );
    });
    const lairs = [...new Set(stages.flatMap(({ hex }) => lairsAt(hex)))];
    const halts = told.flatMap(({ stage: { hex, day, halt }, words }) =>
      halt ? { hex, text: words, day: day!, halt } : [],
    );
    return {
      text: withLairs(lines.join("\n"), lairs, others, "\n"),
      lairs: lairs.length ? lairs : undefined,
      hexes: told.flatMap(({ stage: { hex, day, halt }, words }) =>
        halt ? [] : { hex, text: withLairs(words, lairsAt(hex), others), day },
      ),
      halts: halts.length ? halts : undefined,
    };
  };
  return { legs, isRoute: true, tell };
}
