import { D6, diceOf } from "../../dice/dice.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link } from "../../text/pieces.ts";
import { choice } from "../inputs.ts";
import { named, type Rule } from "../rule.ts";

/** The row that every terrain rolls on, on a 5 or 6. */
export const ANY_ROW = "any";

export interface ChartPage {
  title: string;
  rows: { name: string; table: Link }[];
}

export interface PlayedChart extends PlayedHeading {
  kind: "chart";
  /** Six, numbered from 1. */
  pages: ChartPage[];
  /** `code` is the order of precedence of pages, such as 1-2-3. */
  areas: { name: string; code: string }[];
  terrains: { name: string; rows: string[] }[];
}

export interface Chart extends PlayedChart, Heading {}

/** What a reference to one page of a chart leads to. No definition's id has an underscore. */
export function pageAnchor({ id }: PlayedChart, number: number): string {
  return `${id}_${number}`;
}

/** An order of precedence in its one spelling: different pages, with hyphens between. */
export function readCode(typed: string): string | undefined {
  const digits = typed.replace(/[-–—,.\s/]/g, "");
  return /^[1-6]+$/.test(digits) && new Set(digits).size === digits.length ? [...digits].join("-") : undefined;
}

/** The page that three dice give: the first in the order of precedence that shows, else the lowest die. */
export function pageFor(code: string, faces: readonly number[]): number {
  return (
    code
      .split("-")
      .map(Number)
      .find((page) => faces.includes(page)) ?? Math.min(...faces)
  );
}

export const chart: Rule<PlayedChart> = {
  isReadByRow: true,

  inputs({ areas, terrains }, say) {
    const area = choice(
      "area",
      say("Area"),
      areas.map(({ name }) => name),
      { required: true },
    );
    const takes = `${area.takes}${areas.length ? ", or " : ""}a code such as 1-2-3`;
    return [
      {
        ...area,
        control: areas.length ? "choice" : "text",
        takes,
        read: (typed) => area.read(typed) ?? readCode(typed),
      },
      choice(
        "terrain",
        say("Terrain"),
        terrains.map(({ name }) => name),
        { required: true },
      ),
      choice("column", say("Time"), ["day", "night"], { alias: "time", hasOwnDefault: true }),
    ];
  },

  outcomeLabel: (title) => title,

  outcomes: ({ pages }) => named(pages.map(({ title }) => title)),

  decide({ pages, areas, terrains, title }, values, roller) {
    const code = areas.find(({ name }) => name === values.area)?.code ?? values.area!;
    const [first, second = first] = terrains.find(({ name }) => name === values.terrain)!.rows;
    const number = roller.byFaces(
      diceOf(3, 6),
      (faces) => pageFor(code, faces),
      (number) => ({ says: `${title}, ${code}: ${number} · ${pages[number - 1]!.title}` }),
    );
    const time = ["day", "night"].find((each) => each === values.column);
    const page = pages[number - 1]!;
    const row = roller.byTotal(
      D6,
      (face) => (face <= 2 ? first! : face <= 4 ? second! : ANY_ROW),
      (row) => ({ says: `${values.terrain}: ${roller.say(row)}` }),
    );
    return {
      outcome: page.title,
      next: page.rows
        .filter(({ name }) => name === row)
        .map(({ table }) => ({ roll: table, with: { habits: { time } } })),
    };
  },
};
