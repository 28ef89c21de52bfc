import { D100 } from "../../dice/dice.ts";
import { listOf } from "../../problems/phrases.ts";
import { Refusal } from "../../problems/refusal.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link } from "../../text/pieces.ts";
import { label } from "../../words/say.ts";
import { choice, number, toggle, type Values } from "../inputs.ts";
import { named, type Rule } from "../rule.ts";

export const STANCES = [label("normal"), label("cautious"), label("hiding")] as ["normal", "cautious", "hiding"];
export type Stance = (typeof STANCES)[number];

export interface Region {
  terrain: string;
  /** Without one, the terrain is the same in every climate. */
  climate?: string;
  table: Link;
}

export interface PlayedWilderness extends PlayedHeading {
  kind: "wilderness";
  /** The chance of an encounter each hour, in percent. */
  lands: ({ name: string } & Record<Stance, number>)[];
  regions: Region[];
}

export interface Wilderness extends PlayedWilderness, Heading {}

export function namesOf(regions: readonly Region[], key: "terrain" | "climate"): string[] {
  return [...new Set(regions.flatMap((region) => region[key] ?? []))];
}

function regionOf({ regions }: PlayedWilderness, { terrain, climate }: Values): Region {
  const here = regions.filter((region) => region.terrain === terrain);
  const only = climate === undefined && here.length === 1 ? here[0] : undefined;
  const region = here.find((each) => each.climate === climate) ?? here.find((each) => !each.climate) ?? only;
  if (region) return region;
  const fact = climate ? `There is no ${climate} ${terrain}.` : `The terrain ${terrain} needs a climate.`;
  throw new Refusal(fact, `Set climate to ${listOf(namesOf(here, "climate"), "or")}.`);
}

export const wilderness: Rule<PlayedWilderness> = {
  inputs: ({ lands, regions }, say) => [
    choice(
      "land",
      say("Land"),
      lands.map(({ name }) => name),
      { required: true },
    ),
    choice("terrain", say("Terrain"), namesOf(regions, "terrain"), { required: true }),
    ...(regions.some(({ climate }) => climate)
      ? [
          choice("climate", say("Climate"), namesOf(regions, "climate"), {
            required: namesOf(regions, "terrain").length === 1,
          }),
        ]
      : []),
    choice("column", say("Time"), ["day", "night"], { alias: "time" }),
    choice("stance", say("Stance"), STANCES, { initial: "normal" }),
    toggle("fire", say("Campfire")),
    number("hours", say("Hours"), [1, 10_000], { initial: "1" }),
  ],

  firstDie: () => D100,

  outcomes: () => named(["none", "encounter"]),

  repeats: (_, { hours }, say) =>
    hours === "1"
      ? undefined
      : { checks: Number(hours), label: (index) => say("Hour {number}", { number: index + 1 }) },

  decide(wilds, values, roller) {
    const { table } = regionOf(wilds, values);
    const row = wilds.lands.findIndex(({ name }) => name === values.land);
    // A party with a fire is never hiding.
    const stance = values.stance === "hiding" && values.fire === "true" ? "cautious" : (values.stance as Stance);
    const percent = wilds.lands[row]![stance];
    const isEncounter = roller.byTotal(
      D100,
      (total) => total <= percent,
      (hit) => ({
        says: `${values.land}, ${roller.say(stance)} (${percent}%): ${hit ? roller.titleOf(table) : roller.say("No encounter")}`,
        row,
      }),
    );
    return isEncounter ? { outcome: "encounter", next: [{ roll: table }] } : { outcome: "none", next: [] };
  },
};
