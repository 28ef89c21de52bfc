import { showCount } from "../dice/dice.ts";
import { soleLink } from "../text/pieces.ts";
import type { Counted, PlayedEncounter } from "./table.ts";

/** Each thing that an encounter counts: itself, or the orcs and the goblins of "1d4 orcs and 1d6 goblins". */
export function countedIn(encounter: PlayedEncounter): readonly Counted[] {
  return encounter.parts ?? [encounter];
}

/** Whether it is a creature, for difficulty and `with`. A link alone is not: what it gives may be. */
export function isCreature({ count, cr, match, measure, subject, text }: Counted): boolean {
  return Boolean(count ?? cr ?? match) && !measure && !soleLink(subject ?? text);
}

/** A count as it is printed: 1d4, 2-5 or 1d3×. */
export function countLabel({ count, writtenCount, repeated }: Counted): string {
  return count ? (writtenCount ?? showCount(count)) + (repeated ? "×" : "") : "";
}
