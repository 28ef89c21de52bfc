import type { StatBlock } from "../../bestiary/stat-block.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";

export interface PlayedBestiary extends PlayedHeading {
  kind: "bestiary";
}

/** A list of creatures. It is never rolled and has no place in a book: its creatures print together, where used. */
export interface Bestiary extends PlayedBestiary, Heading {
  creatures: StatBlock[];
}

export function isBestiary(definition: { kind: string } | undefined): definition is Bestiary {
  return definition?.kind === "bestiary";
}
