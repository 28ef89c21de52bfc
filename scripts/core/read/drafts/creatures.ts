import { OWN_COLUMNS, STATS_COLUMN } from "../../bestiary/columns.ts";
import { listNode, type MapNode, mapNode, type Node, textNode } from "../../schema/node.ts";
import type { Framed } from "../shape/block.ts";
import { isNil, type Row } from "../shape/cells.ts";
import { type EntryLayout, mapOf, valueOf } from "./entries.ts";

/** A table's rows as a bestiary's creatures, if it has columns such as AC, HP or HD. Secret columns are among them. */
export function creaturesOf({ header, body }: Framed, { name, keys, extras }: EntryLayout): MapNode | undefined {
  if (!extras.some(([heading]) => STATS_COLUMN.test(heading))) return undefined;
  const keyOf = (heading: string): string | undefined =>
    Object.entries(OWN_COLUMNS).find(([, words]) => words.test(heading))?.[0];
  const columns = [...keys.map(([, column]) => [header![column]!.bare, column] as const), ...extras]
    .sort(([, a], [, b]) => a - b)
    .map(([heading, column]) => ({ heading, column, key: keyOf(heading) }));
  const creatureOf = (row: Row): Node => {
    const own: Record<string, Node | undefined> = { name: textNode(row[name]!.text, row[name]!.place) };
    const stats: [string, Node][] = [];
    for (const { heading, column, key } of columns) {
      const cell = row[column]!;
      if (isNil(cell)) continue;
      // The stars after hit dice are no emphasis.
      const typed = key === "hd" && /^[^*]+\*+$/.test(cell.text) ? cell.text.replaceAll("\\", "") : undefined;
      if (key && !own[key]) own[key] = textNode(typed ?? (key === "text" ? cell.text : valueOf(key, cell)), cell.place);
      // A link keeps its brackets, since it may name a secret.
      else stats.push([heading, textNode(cell.text.includes("[[") ? cell.text : cell.bare, cell.place)]);
    }
    return mapNode({ ...own, stats: mapOf(stats) }, row[0]!.place);
  };
  const { place } = body[0]![0]!;
  return mapNode({ kind: textNode("bestiary", place), creatures: listNode(body.map(creatureOf), place) }, place);
}
