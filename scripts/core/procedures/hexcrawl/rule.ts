import { type Dice, isDigitDice, showDie } from "../../dice/dice.ts";
import { listOf } from "../../problems/phrases.ts";
import { Refusal } from "../../problems/refusal.ts";
import type { Range } from "../../tables/ranges.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link, Text } from "../../text/pieces.ts";
import { choice, number, type Values } from "../inputs.ts";
import { named, type Next, type Rule } from "../rule.ts";

export interface PlayedArea {
  name: string;
  /** How many dice a check rolls. */
  density: number;
  time?: string;
  table?: Link;
}

export interface Area extends PlayedArea {
  level?: string;
  named: boolean;
  note?: Text;
}

export interface PlayedHexcrawl extends PlayedHeading {
  kind: "hexcrawl";
  areas: PlayedArea[];
  die: Dice;
  /** The faces of the die that are an encounter. */
  on: Range[];
  paces: { name: string; hexes: number }[];
  /** The table that says who has the advantage. */
  start: Link;
}

export interface Hexcrawl extends PlayedHexcrawl, Heading {
  areas: Area[];
  triggers: string[];
}

export const MILES_PER_HEX = 6;

const DENSITIES = ["NO", "x1", "x2", "x3"];

/** Reads NO, x1, ×2 or 3. */
export function readDensity(written: string): number | undefined {
  const digit = /^[x×]? ?([0-3])[x×]?$/i.exec(written)?.[1];
  return /^(no|none|false)$/i.test(written) ? 0 : digit === undefined ? undefined : Number(digit);
}

/** The dice of one check, as printed: 2d20, or 2 × 2d6 where each is a sum. */
export function checkDice({ die }: PlayedHexcrawl, density: number): string {
  const isOneDie = /^d\d+$/.test(die.notation) && !isDigitDice(die);
  return `${density}${isOneDie ? "" : " × "}${showDie(die)}`;
}

function areaOf({ areas }: PlayedHexcrawl, values: Values): PlayedArea {
  return areas.find(({ name }) => name === values.area)!;
}

function densityOf(crawl: PlayedHexcrawl, values: Values): number {
  const area = areaOf(crawl, values);
  const density = values.density === undefined ? area.density : DENSITIES.indexOf(values.density);
  if (!density || area.table) return density;
  throw new Refusal(
    `"${area.name}" has no table, so its density can't be ${values.density}.`,
    "Give the area a table, or choose another area.",
  );
}

export const hexcrawl: Rule<PlayedHexcrawl> = {
  inputs: ({ areas, paces }, say) => [
    choice(
      "area",
      say("Area"),
      areas.map(({ name }) => name),
      { required: true },
    ),
    choice("density", say("Density"), DENSITIES, { read: (typed) => DENSITIES[readDensity(typed) ?? -1] }),
    choice("column", say("Time"), ["day", "night"], { alias: "time", hasOwnDefault: true }),
    choice(
      "pace",
      say("Pace for a whole day"),
      paces.map(({ name }) => name),
    ),
    number("rests", say("Rests"), [0, 100], { initial: "0" }),
  ],

  outcomeLabel: (count, { say }) => (count === "0" ? say("No encounter") : say("Encounters: {count}", { count })),

  outcomes: (crawl, values) => named(Array.from({ length: densityOf(crawl, values) + 1 }, (_, count) => String(count))),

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
    for (let die = 0; die < densityOf(crawl, values); die++) {
      const isEncounter = roller.byTotal(
        crawl.die,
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
