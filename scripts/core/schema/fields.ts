import * as z from "zod";
import { type Dice, endsOf } from "../dice/dice.ts";
import { limitBrokenBy, parseDice } from "../dice/notation.ts";
import { LIMITS } from "../problems/limits.ts";
import { listOf } from "../problems/phrases.ts";
import { slug } from "../text/slug.ts";

/** The schemas of single values. Every value arrives as text. */

export type Field<T> = z.ZodType<T, string>;

export const text: Field<string> = z.string();
/** A `format` tells a form which control to show. */
export const linkField: Field<string> = text.meta({ format: "link" });

/** A value that `parse` understands; else an error whose fix is `howToWrite`. */
export function field<T>(parse: (written: string) => T | undefined, howToWrite: string): Field<T> {
  return z.string().transform((written, context) => {
    const value = parse(written);
    if (value !== undefined) return value;
    context.issues.push({ code: "custom", message: howToWrite, input: written });
    return z.NEVER;
  });
}

/** A map with these keys and no others. The error's message lists the keys, for a "did you mean". */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: Object.keys(shape).join(" ") });
}

export function mapOf<T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> {
  return z.record(z.string(), value);
}

export function mapOfSome<T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> {
  return mapOf(value).refine((map) => Object.keys(map).length > 0, "List at least one.");
}

export function listOfSome<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).min(1, "List at least one.");
}

export function oneOf<const T extends string>(values: readonly T[]): Field<T> {
  const parse = (written: string): T | undefined => values.find((value) => slug(value) === slug(written));
  return field(parse, `Write ${listOf(values, "or")}.`).meta({ format: "choice", examples: [...values] });
}

export function parseWhole(written: string, least: number, most: number): number | undefined {
  const number = Number(written.replace("−", "-"));
  return /^[-−+]?\d+(\.0)?$/.test(written) && number >= least && number <= most ? number : undefined;
}

export function whole(least: number, most: number): Field<number> {
  return field((written) => parseWhole(written, least, most), `Write a whole number from ${least} to ${most}.`);
}

export const flag: Field<boolean> = field(
  (written) => (/^(true|yes|on)$/i.test(written) ? true : /^(false|no|off)$/i.test(written) ? false : undefined),
  "Write true or false.",
).meta({ examples: [true, false] });

function diceWithin(
  howToWrite: string,
  limitOf: (dice: Dice) => string | undefined,
  accepts: (dice: Dice) => unknown,
): Field<Dice> {
  const parse = (written: string): Dice | undefined => {
    const dice = parseDice(written);
    return dice && accepts(dice) ? dice : undefined;
  };
  return field(parse, howToWrite).superRefine((dice, context) => {
    const limit = limitOf(dice);
    if (limit) context.addIssue({ code: "custom", message: `It is past ${limit}.`, params: { code: "limit" } });
  });
}

export const count: Field<Dice> = diceWithin(
  "Write a number or dice, such as 3, 2d4 or 1d6+1.",
  limitBrokenBy,
  () => true,
);

/** The limit that a table's die breaks. One die alone may have a face for every entry that a table can hold. */
export function limitBrokenByDie(die: Dice): string | undefined {
  const [low, high] = endsOf(die);
  const isOneDie = die.terms.length === 1 && die.terms[0]!.count === 1;
  if (isOneDie && die.terms[0]!.faces > LIMITS.entries)
    return "the limit of 1,000 faces on a die (10,000 on a table's only die)";
  const limit = isOneDie ? undefined : limitBrokenBy(die);
  return limit ?? (high - low >= LIMITS.results ? "the limit of 100,000 results on a table's dice" : undefined);
}

export const die: Field<Dice> = diceWithin(
  "Write a die, such as d20, d%, 2d6 or d66.",
  limitBrokenByDie,
  (dice) => dice.terms.length,
).meta({ examples: ["d20", "d%", "d12", "d10", "d8", "d6", "d4", "2d6", "d66"] });

/** The keys that every kind of definition has. */
export const headingKeys = {
  kind: text.optional().describe("What this defines: a table, unless it says otherwise."),
  id: text.optional().describe("The name that links use, and the page's address."),
  title: text.optional(),
  level: text.optional().describe("Printed beside the title, such as CR 1–3."),
  note: text.optional().meta({ format: "prose" }),
  secret: flag.optional().describe("Only the GM's edition has it."),
};
