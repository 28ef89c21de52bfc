import { xpOfChallenge } from "./challenge.ts";
import type { StatBlocks } from "./stat-block.ts";

/** The parts of an encounter that say whether it is a creature, and how strong. */
export interface Rated {
  count?: unknown;
  cr?: string;
  statBlock?: string;
}

/** A creature has a written count, a CR or a match in a bestiary. Plain "fog" is none. */
export function isCreature({ count, cr, statBlock }: Rated): boolean {
  return Boolean(count ?? cr ?? statBlock);
}

/** One individual's XP. The entry's own CR wins over its stat block's. */
export function xpOf({ cr, statBlock = "" }: Rated, statBlocks: StatBlocks | undefined): number | undefined {
  const block = statBlocks?.get(statBlock);
  return cr && cr !== block?.cr ? (xpOfChallenge(cr) ?? block?.xp) : block?.xp;
}
