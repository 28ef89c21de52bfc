import type { Dice } from "../dice/dice.ts";
import type { Place } from "../problems/problem.ts";
import type { Counted } from "../tables/table.ts";
import type { Text } from "../text/pieces.ts";
import { xpOfChallenge } from "../tables/challenge.ts";
import type { Figures } from "./figures.ts";

export const SRD_EDITIONS = ["srd-5.1", "srd-5.2"] as const;
export type SrdEdition = (typeof SRD_EDITIONS)[number];

/** What a roll needs to know of a creature, which is all that a page is sent. It is plain data. */
export interface Vitals {
  /** What an encounter's `match` holds: the slug of its name, with a number if two have that. */
  key: string;
  name: string;
  cr?: string;
  xp?: number;
  hp?: Dice;
}

/** One creature of a bestiary: the author's own, or one of the SRD's. */
export interface StatBlock extends Vitals {
  /** The name for several, where English rules don't give it. */
  plural?: string;
  /** The author's labels and values, in their order. Dice in them are only words. */
  stats?: [label: string, value: string][];
  /** What `secret_columns` keeps to the GM: the labels of some `stats`, and some of its own keys. */
  secretParts?: { stats: string[]; keys: (keyof StatBlock)[] };
  /** Hit dice as the author wrote them, such as 3+1. */
  hd?: string;
  /** Its paragraphs. */
  text?: Text[];
  /** The id of the bestiary or table that it is written in. */
  from?: string;
  place?: Place;
  secret?: true;
  srd?: { edition: SrdEdition; figures: Figures };
}

/** Creatures by key. */
export type StatBlocks = ReadonlyMap<string, StatBlock>;

/** A creature as a roll tells of it, with the author's stats by their labels or the SRD's figures by their names. */
export type RolledStats = Omit<Vitals, "hp"> & Record<string, unknown>;

export function rolledStats({ key, name, cr, xp, hp, hd, stats = [], srd }: StatBlock): RolledStats {
  return { ...srd?.figures, ...Object.fromEntries(stats), key, name, cr, xp, hp: hp?.notation, hd };
}

export function vitalsOf({ key, name, cr, xp, hp }: Vitals): Vitals {
  return { key, name, cr, xp, hp };
}

/** How strong one individual is. An entry's own CR wins over its stat block's. */
export function ratingOf(
  { cr, match = "" }: Counted,
  statBlocks: ReadonlyMap<string, Vitals> | undefined,
): Pick<Vitals, "cr" | "xp"> {
  const block = statBlocks?.get(match);
  const own = cr && cr !== block?.cr ? xpOfChallenge(cr) : undefined;
  return { cr: cr ?? block?.cr, xp: own ?? block?.xp };
}
