import { listNode, type MapNode, mapNode, type Node, textNode } from "../../schema/node.ts";
import type { Framed } from "../shape/block.ts";
import { isNil, type Row } from "../shape/cells.ts";
import { type EntryLayout, mapOf, valueOf } from "./entries.ts";

const STATS = /^(?:a?ac|armou?r class|hp|hit (?:points|protection|dice)|hd|thac0)\b/i;
const OWN_KEYS = {
  hp: /^(?:hp|hit points|hit protection)$/i,
  hd: /^(?:hd|hit dice)$/i,
  xp: /^xp$/i,
  text: /^description$/i,
};

/** A table's rows as a bestiary's creatures, if it has columns such as AC, HP or HD. Hidden columns are left out. */
export function creaturesOf({ body }: Framed, { name, keys, extras }: EntryLayout): MapNode | undefined {
  if (!extras.some(([heading]) => STATS.test(heading))) return undefined;
  const creatureOf = (row: Row): Node => {
    const own: Record<string, Node | undefined> = { name: textNode(row[name]!.text, row[name]!.place) };
    const stats: [string, Node][] = [];
    for (const [heading, column] of [...keys, ...extras]) {
      const cell = row[column]!;
      const key =
        { cr: "cr", note: "text" }[heading] ?? Object.entries(OWN_KEYS).find(([, words]) => words.test(heading))?.[0];
      if (isNil(cell) || cell.secret || heading === "number") continue;
      if (key && !own[key]) own[key] = textNode(key === "text" ? cell.text : valueOf(key, cell), cell.place);
      else stats.push([heading, textNode(cell.bare, cell.place)]);
    }
    return mapNode({ ...own, stats: mapOf(stats) }, row[0]!.place);
  };
  const { place } = body[0]![0]!;
  return mapNode({ creatures: listNode(body.map(creatureOf), place) }, place);
}
