/** Which columns of a grid could hold its tallies. */

import { STATS_COLUMN } from "../../bestiary/columns.ts";
import { endsOf } from "../../dice/dice.ts";
import { listOf, quoted } from "../../problems/phrases.ts";
import { nameKey } from "../../text/slug.ts";
import { amountOf, arePercentages, holds, rarityOf, totalOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, columnsOf } from "../shape/cells.ts";
import { dieIn, isMeasure, isTallyHeader, meaningOf, namesRoll } from "../shape/headers.ts";
import type { Evidence, Proposal } from "./pick.ts";

function evidenceOf({ header = [], body }: Framed, column: number, { keys, isRolled, isAll }: Scene): Evidence | false {
  const [head, cells, given] = [header[column], columnOf(body, column), keys.tallies?.bare];
  const isOwn = (name: string): boolean => nameKey(name) === nameKey(head?.bare ?? "") || name === `${column + 1}`;
  if (given) return [given, ...given.split(/, ?| and /)].some(isOwn) && { keyLine: true, oneOfSeveral: true };
  const [meaning, isNamed] = [meaningOf(head), isTallyHeader(head)];
  const hasColumn = (words: RegExp): boolean => header.some(({ bare }) => words.test(bare));
  const isWord = (cell: Cell): unknown => cell.bare.length > 3 && rarityOf(cell);
  // Among prose, rarities are more often those of magic items, or of their prices.
  if (isNamed || meaning === "rarity" ? holds(cells, rarityOf, 0.3) : cells.every(isWord)) {
    const isOfThings = isAll && !(head && header.every((cell) => cell === head || isMeasure(cell)));
    return { headerSays: isRolled || isOfThings || hasColumn(/^(?:encounter|monster|creature)/i) };
  }
  if (!holds(cells, amountOf, 0.5)) return false;
  if (isNamed || meaning === "time") {
    // The weight of gear is no tally, and among prose a chance may be a rule's.
    const isGear = /^weight/i.test(head!.bare) && !hasColumn(/^(?:name|encounter|monster|creature|result)/i);
    const isPlain = !isGear && !header.some((cell) => isMeasure(cell) && meaningOf(cell) !== "cr");
    const amongProse = cells.some(({ bare }) => /[%/]|in/.test(bare)) ? arePercentages(cells) : isPlain;
    const headerSays = isRolled ? !(isGear && hasColumn(/^(?:cost|price|value|gp)\b/i)) : amongProse;
    return { headerSays, numbers: isRolled, oneOfSeveral: meaning !== "tallies" || /\(\p{L}/u.test(head!.bare) };
  }
  if (!meaning && arePercentages(cells)) return { totals100: true, oneOfSeveral: true };
  // Numbers that nothing explains may be tallies. Beside AC or HP, they are more stats.
  const isExplained = meaning || isMeasure(head) || namesRoll(head) || hasColumn(STATS_COLUMN);
  const [die, isConstant] = [dieIn(keys.die?.bare ?? ""), head && cells.every(({ bare }) => bare === cells[0]!.bare)];
  if (!isRolled || isExplained || isConstant || !holds(cells, amountOf, 1)) return false;
  return { numbers: true, dieNamed: die && endsOf(die)[1] === totalOf(cells) };
}

export function byTallies(table: Framed, scene: Scene): Proposal[] {
  const columns = table.body[0]?.[1] ? columnsOf(table.body) : [];
  const all = columns.map((column) => evidenceOf(table, column, scene) || undefined);
  const several = columns.filter((column) => all[column]?.oneOfSeveral);
  return all.flatMap((evidence, column) => {
    if (!evidence || several.indexOf(column) > 0) return [];
    const tallies = evidence.oneOfSeveral ? several : [column];
    evidence.oneOfSeveral = tallies.length > 1;
    const names = tallies.map((at) => table.header?.[at]!.bare || String(at + 1));
    const label = `tallies, from ${table.header ? listOf(names.map(quoted)) : `column ${names[0]}`}`;
    const tables = (): Framed[] => [{ ...table, tallies }];
    return { label, keyLine: `tallies: ${names.join(", ")}`, sort: "tallies", evidence, tables };
  });
}
