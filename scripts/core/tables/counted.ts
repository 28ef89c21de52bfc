import { showCount } from "../dice/dice.ts";
import { soleLink } from "../text/pieces.ts";
import type { Counted, PlayedEncounter } from "./table.ts";

/** Each thing that an encounter counts: itself, or the orcs and the goblins of "1d4 orcs and 1d6 goblins". */
export function countedIn(encounter: PlayedEncounter): readonly Counted[] {
  return encounter.parts ?? [encounter];
}

export function saysNoCreature({ creature }: Counted): boolean {
  return creature?.toLowerCase() === "none";
}

/** Whether it is a creature, for difficulty and `with`. A link alone is not: what it gives may be. */
export function isCreature(counted: Counted): boolean {
  const { count, cr, match, measure, subject, text } = counted;
  return Boolean(cr ?? match ?? (count && !saysNoCreature(counted))) && !measure && !soleLink(subject ?? text);
}

/** A count as it is printed: 1d4, 2-5 or 1d3×. */
export function countLabel({ count, writtenCount, repeated }: Counted): string {
  return count ? (writtenCount ?? showCount(count)) + (repeated ? "×" : "") : "";
}
