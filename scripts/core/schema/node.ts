import type { Place } from "../problems/problem.ts";
import { withoutRemarks } from "../text/markdown-comments.ts";

/** What an author wrote, unchecked, with the place of every part. All values are text, so `00` and `NO` survive. */
export type Node = TextNode | ListNode | MapNode;

export interface TextNode {
  kind: "text";
  value: string;
  place: Place;
  /** What a reader has already made of the text, such as the `Dice` of a die. It is not parsed again. */
  given?: unknown;
}

export interface ListNode {
  kind: "list";
  items: Node[];
  place: Place;
}

export interface MapNode {
  kind: "map";
  pairs: Pair[];
  place: Place;
  given?: unknown;
}

export type Pair = [key: TextNode, value: Node];

export type Path = readonly PropertyKey[];

export function textNode(value: string, place: Place): TextNode {
  return { kind: "text", value, place };
}

export function listNode(items: Node[], place: Place): ListNode {
  return { kind: "list", items, place };
}

/** Keys with no value are left out. */
export function mapNode(values: Record<string, Node | undefined>, place: Place): MapNode {
  const pairs = Object.entries(values).flatMap(([key, value]): Pair[] =>
    value ? [[textNode(key, value.place), value]] : [],
  );
  return { kind: "map", pairs, place };
}

export function childOf(node: Node | undefined, key: PropertyKey): Node | undefined {
  if (node?.kind === "list") return typeof key === "number" ? node.items[key] : undefined;
  return node?.kind === "map" ? node.pairs.find(([name]) => name.value === key)?.[1] : undefined;
}

export function nodeAt(node: Node, ...path: Path): Node | undefined {
  return path.reduce<Node | undefined>(childOf, node);
}

/** The text under a key, unless it is blank. */
export function textAt(node: Node | undefined, key: string): string | undefined {
  const child = childOf(node, key);
  return (child?.kind === "text" && withoutRemarks(child.value)) || undefined;
}

/** The place of a path, or of as much of it as exists. */
export function placeAt(node: Node, ...path: Path): Place {
  return path.reduce<Node>((parent, key) => childOf(parent, key) ?? parent, node).place;
}
