import type { Dice } from "../dice/dice.ts";
import type { Text } from "../text/pieces.ts";
import type { Figures } from "./figures.ts";

export const SRD_EDITIONS = ["srd-5.1", "srd-5.2"] as const;
export type SrdEdition = (typeof SRD_EDITIONS)[number];

/** What a roll needs to know of a creature. Like a definition, it is plain data. */
export interface Vitals {
  /** The slug of its name. An encounter's `statBlock` is one of these. */
  key: string;
  name: string;
  cr?: string;
  xp?: number;
  hp?: Dice;
}

/** One creature of a bestiary: the author's own, or one of the SRD's. */
export interface StatBlock extends Vitals {
  /** The author's labels and values, in their order. Dice in them are only words. */
  stats?: [label: string, value: string][];
  /** Hit dice as the author wrote them, such as 3+1. */
  hd?: string;
  text?: Text;
  srd?: { edition: SrdEdition; figures: Figures };
  /** It comes from a secret bestiary. */
  secret?: true;
}

/** Creatures by key. */
export type StatBlocks = ReadonlyMap<string, StatBlock>;
