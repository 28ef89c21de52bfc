import { OWN_COLUMNS, type OwnColumn } from "../../bestiary/columns.ts";
import type { StatBlock } from "../../bestiary/stat-block.ts";
import { nameKey } from "../../text/slug.ts";

/** What a column gives away. */
const TOLD_BY: Record<OwnColumn, (keyof StatBlock)[]> = {
  hp: ["hp"],
  hd: ["hd", "hp"],
  cr: ["cr", "xp"],
  xp: ["xp"],
  text: ["text"],
};

/** The labels of a creature's stats, and its own keys, that some of `secret_columns` stand for. Nothing, if none does. */
export function secretPartsOf(block: StatBlock, headings: readonly string[]): StatBlock["secretParts"] {
  const secret = headings.map(nameKey);
  const stats = (block.stats ?? []).map(([label]) => label).filter((label) => secret.includes(nameKey(label)));
  const keys = (Object.keys(OWN_COLUMNS) as OwnColumn[])
    .filter((key) => secret.includes(key) || headings.some((heading) => OWN_COLUMNS[key].test(heading)))
    .flatMap((key) => TOLD_BY[key])
    .filter((key) => block[key] !== undefined);
  return stats.length + keys.length ? { stats, keys } : undefined;
}
