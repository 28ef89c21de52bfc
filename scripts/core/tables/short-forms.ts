import { nearest } from "../problems/suggest.ts";
import { childOf, type MapNode, mapNode, type Node, type Pair, textNode } from "../schema/node.ts";
import { parseRanges } from "./ranges.ts";
import { entrySchema } from "./schema.ts";

/** Spells out a list of entries, or a map of short forms, as one map with a `name` for each entry. */
export function longForms(entries: Node | undefined): Node[] {
  if (entries?.kind === "map") return entries.pairs.map((pair) => fromPair(pair) ?? asText(pair));
  const items = entries?.kind === "list" ? entries.items : [];
  return items.filter((item) => item.kind !== "text" || item.value.trim()).map(longForm);
}

function longForm(item: Node): Node {
  if (item.kind === "text") return mapNode({ name: item }, item.place);
  if (item.kind === "list" || !item.pairs.length || childOf(item, "name")) return item;
  const [first, ...rest] = item.pairs as [Pair, ...Pair[]];
  const key = first[0].value;
  const isMistypedName = key.length < 6 && nearest(key, ["name"]) && /^(n|Name|NAME)/.test(key);
  if (isMistypedName || (rest.length && key in entrySchema.shape)) return item;
  const short = fromPair(first);
  if (short) return { ...short, pairs: [...short.pairs, ...rest] };
  return rest.length ? item : asText(first);
}

/** `goblins: 3`, `goblins: { day: 3 }`, `1-3: goblins`, or either with the entry's other keys under it. */
function fromPair([key, value]: Pair): MapNode | undefined {
  const isRange = (written: string): boolean => Boolean(parseRanges(written)?.length);
  const withKeys = (own: MapNode, more: MapNode): MapNode => ({ ...own, pairs: [...own.pairs, ...more.pairs] });
  if (value.kind === "map" && value.pairs.some(([name]) => name.value in entrySchema.shape)) {
    return withKeys(mapNode(isRange(key.value) ? { roll: key } : { name: key }, key.place), value);
  }
  if (isRange(key.value)) return mapNode({ roll: key, name: value }, key.place);
  if (value.kind !== "text" || /^[-+]?[\d.,]+ ?%?$/.test(value.value))
    return mapNode({ name: key, tallies: value }, key.place);
  return isRange(value.value) ? mapNode({ name: key, roll: value }, key.place) : undefined;
}

/** `Ghost: wants its ring back` is only text with a colon in it. */
function asText([key, value]: Pair): MapNode {
  const rest = value.kind === "text" && value.value ? `: ${value.value}` : "";
  return mapNode({ name: textNode(key.value + rest, key.place) }, key.place);
}
