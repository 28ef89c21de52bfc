import { D20 } from "../../dice/dice.ts";
import { listOf } from "../../problems/phrases.ts";
import { Refusal } from "../../problems/refusal.ts";
import type { Range } from "../../tables/ranges.ts";
import type { Heading } from "../../tables/table.ts";
import type { Link, Text } from "../../text/pieces.ts";
import { choice, number, type Values } from "../inputs.ts";
import { named, type Next, type Rule } from "../rule.ts";

export interface Area {
  name: string;
  level?: string;
  /** How many d20s a check rolls. */
  density: number;
  time?: string;
  named: boolean;
  note?: Text;
  table?: Link;
}

export interface Hexcrawl extends Heading {
  kind: "hexcrawl";
  areas: Area[];
  /** The faces of a d20 that are an encounter. */
  on: Range[];
  paces: { name: string; hexes: number }[];
  triggers: string[];
  /** The table that says who has the advantage. */
  start: Link;
}

export const MILES_PER_HEX = 6;

function areaOf({ areas }: Hexcrawl, values: Values): Area {
  return areas.find(({ name }) => name === values.area)!;
}

export const hexcrawl: Rule<Hexcrawl> = {
  inputs: ({ areas, paces }, say) => [
    choice(
      "area",
      say("Area"),
      areas.map(({ name }) => name),
      { required: true },
    ),
    choice("column", say("Time"), ["day", "night"], { alias: "time" }),
    choice(
      "pace",
      say("Pace for a whole day"),
      paces.map(({ name }) => name),
    ),
    number("rests", say("Rests"), [0, 100], { initial: "0" }),
  ],

  outcomes: (crawl, values) =>
    named(Array.from({ length: areaOf(crawl, values).density + 1 }, (_, count) => String(count))),

  repeats({ paces }, values, say) {
    const [hexes, rests] = [paces.find(({ name }) => name === values.pace)?.hexes, Number(values.rests)];
    if (hexes === undefined) {
      if (rests)
        throw new Refusal(
          "Rests are part of a whole day, which needs a pace.",
          `Set pace to ${listOf(
            paces.map(({ name }) => name),
            "or",
          )}.`,
        );
      return undefined;
    }
    const label = (index: number): string =>
      index < hexes ? say("Hex {number}", { number: index + 1 }) : say("Rest {number}", { number: index - hexes + 1 });
    return { checks: hexes + rests, label };
  },

  decide(crawl, values, roller) {
    const area = areaOf(crawl, values);
    const next: Next[] = [];
    for (let die = 0; die < area.density; die++) {
      const isEncounter = roller.byTotal(
        D20,
        (total) => crawl.on.some(({ low, high }) => total >= low && total <= high),
        (hit) => ({
          says: `${area.name}: ${hit ? roller.say("An encounter") : roller.say("No encounter")}`,
          row: crawl.areas.indexOf(area),
        }),
      );
      if (isEncounter && area.table)
        next.push({ roll: area.table, with: { column: values.column ?? area.time }, aside: crawl.start });
    }
    return { outcome: String(next.length), next };
  },
};
