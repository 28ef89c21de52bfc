import * as z from "zod";
import {
  count,
  die,
  type Field,
  field,
  flag,
  headingKeys,
  keys,
  linkField,
  mapOf,
  oneOf,
  parseWhole,
  text,
  whole,
} from "../schema/fields.ts";
import { rangeCount } from "./counts.ts";
import { parseRanges, type WrittenRange } from "./ranges.ts";

export const roll: Field<WrittenRange[]> = field(
  parseRanges,
  "Write a range, such as 7, 7-11, 96-00, 19+, 3 or less, or 1, 6.",
);

export const percent: Field<number> = field(
  (written) => parseWhole(written.replace(/ ?%$/, ""), 0, 100),
  "Write a whole percentage, such as 8%.",
);

const tally = field(
  (written) => (/^[-–—]$/.test(written) ? 0 : /^\+?\d{1,9}(\.0)?$/.test(written) ? Number(written) : undefined),
  "Write a whole number, such as 3. For odds in halves, double every tally.",
);

const treasure = field((written) => {
  const [, odds = "", table] = /^([^[]*?)[\s,:]*(\[\[[^[\]]+\]\])?$/.exec(written) ?? [];
  const [, percent = table && !odds ? "100" : undefined, levels = "0"] =
    /^(\d{1,3}) ?%,? ?(?:\(?([-+] ?\d{1,2})\)?)?$/.exec(odds.replace(/[−–]/, "-")) ?? [];
  return Number(percent) <= 100
    ? { percent: Number(percent), levelsAbove: Number(levels.replace(" ", "")), table }
    : undefined;
}, "Write a chance, and perhaps levels above the base level or a table: 80%, 80% +3 or 60% [[hoard]].");

/** A list of names, or one line with commas between them. */
export function namesOf(name: Field<string>): z.ZodType<string[]> {
  const inLine = (written: string): string[] =>
    /^none$/i.test(written) ? [] : (written.match(/\[\[.*?\]\]|[^,\s][^,]*/g) ?? []).map((each) => each.trim());
  return z.union([z.array(name), field(inLine, "")]);
}

export const links: z.ZodType<string[]> = namesOf(linkField);

const rolledWith = links.optional().describe("The tables to roll too, once for each encounter that has a creature.");

/** The keys of every kind that is rolled. */
export const rolledKeys = { ...headingKeys, with: rolledWith };

/** The x of `1d3x` is read from the node. */
const number = text
  .transform((written) => rangeCount(written)?.notation ?? written.replace(/ ?[x×]$/i, ""))
  .pipe(count);

const pool = field((written) => {
  const [, size, name] = /^([1-9]\d{0,5})(?: +(\D.*))?$/.exec(written) ?? [];
  return size ? { size: Number(size), name } : undefined;
}, "Write how many there are, and a name if entries share them: 1 or 60 bandits.");

/** The keys of anything that is met: a table's entry or a group's member. */
export const encounterKeys = {
  name: text.describe("What appears. It may hold dice, [[links]] and Markdown."),
  one: text.optional().describe("The name for just one."),
  number: number.optional().describe("How many: a number, dice or a range."),
  cr: text.optional(),
  source: text.optional().describe("Where its stats are, such as MM 284."),
  role: text.optional(),
  note: text.optional(),
  treasure: treasure
    .optional()
    .describe("The chance of treasure, and its level or its table: 80% +3, or 60% [[hoard]]."),
  pool: pool.optional().describe("A finite population: 1, or 60 bandits."),
  creature: text.optional().describe("Which creature of the bestiary it is, or none."),
  with: rolledWith,
  distinct: flag.optional().describe("Its repeated rolls give no entry twice."),
};

export const entrySchema = keys({
  ...encounterKeys,
  tallies: z
    .union([tally, mapOf(tally)])
    .optional()
    .describe("How common it is; or one number for each column."),
  roll: z
    .union([roll, mapOf(roll)])
    .optional()
    .describe("A range, in place of tallies; or one for each column."),
  special: flag.optional().describe("The GM chooses what comes."),
  again: whole(1, 100).optional().describe("Roll this many times on this table instead."),
  icon: text.optional().describe("A silhouette's name, or the path of an SVG or PNG."),
  roams: text.optional().describe("On a chart: how far it ranges, in hexes."),
  active: oneOf(["day", "night", "any"]).optional().describe("On a chart: when it is about."),
  lair: text.optional().describe("On a chart: how many are in its lair."),
  extra: mapOf(text).optional().describe("Your own columns."),
});

export type WrittenEntry = z.output<typeof entrySchema>;

/** Stands for a part that is read from its node, with its short forms; `name` is its definition in the JSON Schema. */
export function part(name: "entries" | "members" | "inline-table"): z.ZodType<unknown> {
  return z.unknown().meta({ $ref: `#/definitions/${name}` });
}

export const fit = oneOf(["reroll", "scale"]);

export const tableSchema = keys({
  ...rolledKeys,
  die: z
    .union([die, mapOf(die)])
    .optional()
    .describe("What it is rolled on; or a die for each column."),
  fit: fit.optional().describe("What to do when the tallies don't fill the die."),
  modified: flag.optional().describe("Rolled with a bonus, so ranges may run past the die's ends."),
  subtable_of: linkField.optional().describe("It prints after that table, and shares its number."),
  number: whole(1, 99_999).optional().describe("Pins the table's number between printings."),
  heading: text.optional().describe("Printed above the entries' names."),
  deck: flag.optional().describe("No entry comes again until all have come."),
  separate: flag.optional().describe("Each column of text is rolled by itself."),
  secret_columns: namesOf(text).optional().describe("Those of your own columns that only the GM's edition has."),
  entries: part("entries").optional(),
});
