import { childOf, type Node } from "../../schema/node.ts";

const isRollTable = (node: Node): boolean =>
  childOf(node, "results")?.kind === "list" && !childOf(node, "entries") && !childOf(node, "kind");

/** The Foundry RollTables that a document is: itself, or a list of them, as a compendium is exported. */
export function rollTablesIn(document: Node): Node[] {
  if (isRollTable(document)) return [document];
  const list = document.kind === "list" ? document : (childOf(document, "items") ?? childOf(document, "tables"));
  return list?.kind === "list" && list.items.every(isRollTable) ? list.items : [];
}
