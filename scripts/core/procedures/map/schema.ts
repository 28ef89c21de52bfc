import * as z from "zod";
import { field, flag, keys, mapOf, oneOf, text, whole } from "../../schema/fields.ts";
import { rolledKeys } from "../../tables/schema.ts";
import { columnOf, hexAt, type HexRectangle, readHexes, rowOf } from "./hex.ts";
import { COLOUR_NAMES, PICTURE_NAMES } from "./looks.ts";
import { type HexMap, PATH_TYPES } from "./map.ts";

export const HOW_TO_WRITE_A_HEX = "Write its column and then its row, two digits each, such as 0302.";

function readRectangle(written: string): HexRectangle | undefined {
  const corners = readHexes(written);
  if (!corners || corners.length > 2) return undefined;
  const [columns, rows] = [corners.map(columnOf), corners.map(rowOf)];
  return [hexAt(Math.min(...columns), Math.min(...rows)), hexAt(Math.max(...columns), Math.max(...rows))];
}

/** Reads "0101-0202, 0304". */
export function readRectangles(written: string): HexRectangle[] | undefined {
  const read = written
    .replace(/\s*[-–]\s*/g, "-")
    .match(/[^\s,;]+/g)
    ?.map(readRectangle);
  return read?.every((each) => each !== undefined) ? read : undefined;
}

export function readColour(written: string): string | undefined {
  const name = written.toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(name)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  return Object.hasOwn(COLOUR_NAMES, name) ? COLOUR_NAMES[name] : undefined;
}

function readScale(written: string): HexMap["scale"] | undefined {
  const [, amount, unit] = /^(\d{1,4}(?:[.,]\d{1,2})?) ?(\D.{0,19})?$/.exec(written) ?? [];
  const number = Number(amount?.replace(",", "."));
  return number ? { amount: number, unit: unit && !/^(miles?|mi)$/i.test(unit) ? unit : undefined } : undefined;
}

/** One value, or a list of them. */
function some<T>(each: z.ZodType<T[], string>): z.ZodType<T[]> {
  return z.union([
    z
      .array(each)
      .min(1, "List at least one.")
      .transform((lists) => lists.flat()),
    each,
  ]);
}

const supplyKeys = {
  check: text.optional().describe("The procedure or table to roll, or none.").meta({ format: "link" }),
  set: mapOf(text).optional().describe("Inputs for the check, such as its area."),
};
const icon = text
  .optional()
  .describe("One of the map's pictures, a silhouette's name, or the path of an SVG or PNG.")
  .meta({ examples: PICTURE_NAMES });
const secret = flag.optional().describe("Keeps it out of everything in dist/, and off the players' map.");

export const terrainSchema = keys({
  name: text,
  icon,
  colour: field(readColour, 'Write a colour in quotes, such as "#c9b98a", or a plain one such as green.').optional(),
  note: text.optional(),
  ...supplyKeys,
});

export const regionSchema = keys({
  name: text,
  hexes: some(field(readRectangles, "Write a hex such as 0302, or a rectangle such as 0101-0202.")),
  note: text.optional(),
  secret,
  ...supplyKeys,
});

export const placeSchema = keys({
  name: text.optional(),
  icon,
  note: text.optional(),
  secret,
  lair: text.optional().describe("What lives here, such as 1 green hag."),
  roams: field(
    (written) => whole(0, 99).safeParse(written.replace(/ ?hex(es)?$/i, "")).data,
    "Write a number of hexes, from 0 to 99.",
  )
    .optional()
    .describe("How many hexes from its lair it ranges."),
  active: oneOf(["day", "night", "any"]).optional(),
  ...supplyKeys,
});

export const pathSchema = keys({
  type: oneOf(PATH_TYPES),
  through: some(field(readHexes, HOW_TO_WRITE_A_HEX)),
  name: text.optional(),
  secret,
});

export const mapSchema = keys({
  ...rolledKeys,
  ...supplyKeys,
  key: mapOf(z.union([terrainSchema, text]))
    .optional()
    .describe("The terrain that each symbol stands for."),
  hexes: z
    .union([text, z.array(text)])
    .describe("Rows of the key's symbols; lines such as 0101 forest; or the path of a file."),
  regions: z.array(regionSchema).optional(),
  places: mapOf(z.union([placeSchema, text]))
    .optional()
    .describe("By hex."),
  paths: z.array(pathSchema).optional(),
  scale: field(readScale, "Write the distance across a hex, such as 6 miles or 10 km.").optional(),
});

/** Each terrain, region, place and path is checked by itself, so that a slip in one doesn't lose the map. */
export const outerSchema = mapSchema.extend({
  key: mapOf(z.unknown()).optional(),
  regions: z.array(z.unknown()).optional(),
  places: mapOf(z.unknown()).optional(),
  paths: z.array(z.unknown()).optional(),
});
