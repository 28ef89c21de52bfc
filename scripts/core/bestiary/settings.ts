import * as z from "zod";
import { field, oneOf } from "../schema/fields.ts";
import { CHARACTERS_TAKE, readCharacters } from "./characters.ts";
import { SRD_EDITIONS } from "./stat-block.ts";

const party = field(readCharacters, `Write ${CHARACTERS_TAKE}. Levels go from 1 to 20.`).meta({ examples: ["4x3"] });

/** The settings that choose a bestiary and a party. */
export const bestiaryKeys = {
  bestiary: oneOf([...SRD_EDITIONS, "none"])
    .transform((edition) => (edition === "none" ? undefined : edition))
    .optional()
    .describe("The SRD whose creatures your entries may name."),
  characters: z
    .union([
      party,
      z
        .array(z.string())
        .transform((levels) => levels.join(","))
        .pipe(party),
    ])
    .optional()
    .describe("The party that difficulty is measured against: 4x3 is four of level 3."),
};
