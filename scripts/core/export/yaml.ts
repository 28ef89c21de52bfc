import type { Project } from "../compile/project.ts";
import { isFlat, rankOf, resultsOf } from "../dice/distribution.ts";
import { commonDivisor } from "../dice/fraction.ts";
import { isTable } from "../procedures/table/rule.ts";
import { childOf, listNode, type MapNode, mapNode, type Node, type Pair, textNode } from "../schema/node.ts";
import { longForms } from "../tables/short-forms.ts";
import { hasColumns, type Table } from "../tables/table.ts";
import { withHexRows } from "./hex-rows.ts";
import { withOwnLinks } from "./links.ts";
import { writtenDie } from "./tables.ts";
import { yamlText } from "./yaml-text.ts";

function relinked(node: Node, project: Project, imported: boolean): Node {
  const within = (child: Node): Node => relinked(child, project, imported);
  if (node.kind === "list") return { ...node, items: node.items.map(within) };
  if (node.kind === "map")
    return { ...node, pairs: node.pairs.map(([key, value]) => [within(key), within(value)] as Pair) };
  return { ...node, value: withOwnLinks(node.value, node.place.file, project, imported) };
}

/** The least tallies that give a column's ranges; nothing unless each entry has one closed range, in order. */
function talliesOf({ entries, die }: Table, column: number): number[] | undefined {
  const results = resultsOf(die);
  let dealt = 0;
  const shares: number[] = [];
  for (const { ranges } of entries) {
    const [range, another] = ranges[column]!;
    if (another || (range && (range.open || range.low !== results[dealt]))) return undefined;
    shares.push(range ? rankOf(results, range.high + 1) - dealt : 0);
    dealt += shares.at(-1)!;
  }
  const unit = shares.reduce(commonDivisor);
  return dealt === results.length ? shares.map((share) => share / unit) : undefined;
}

/** A table's pairs with tallies in place of written ranges, where those give the same ranges. */
function withTallies(node: MapNode, table: Table): Pair[] {
  const entries = longForms(childOf(node, "entries"));
  const isWritten = entries.length === table.entries.length && table.entries.every((entry) => !entry.tallies);
  const isOnFlatDie = !table.modified && !table.dice && !table.die.fromZero && isFlat(table.die);
  if (!entries.length || !isWritten || !isOnFlatDie) return node.pairs;
  const columns = table.columns.map((_, column) => talliesOf(table, column));
  if (!columns.every((tallies) => tallies !== undefined)) return node.pairs;
  const text = (value: string | number): Pair[0] => textNode(String(value), node.place);
  const reweighted = entries.map((entry, index): Node => {
    const pairs = table.columns.map((name, column): Pair => [text(name), text(columns[column]![index]!)]);
    const tallies: Node = hasColumns(table) ? { kind: "map", pairs, place: node.place } : pairs[0]![1];
    const others = (entry as MapNode).pairs.filter(([key]) => key.value !== "roll" && key.value !== "tallies");
    return { kind: "map", pairs: [...others, [text("tallies"), tallies]], place: entry.place };
  });
  const rest = node.pairs.filter(([key]) => key.value !== "die" && key.value !== "entries");
  return [
    ...rest,
    ...mapNode({ die: text(writtenDie(table.die)), entries: listNode(reweighted, node.place) }, node.place).pairs,
  ];
}

/** One definition, with its id written down. Unless it `keepsRanges`, they become tallies where they can. */
export function documentOf(id: string, project: Project, keepsRanges: boolean = false): string {
  const { node, imported = false } = project.sources.get(id)!;
  const definition = project.definitions.get(id)!;
  const pairs =
    isTable(definition) && !keepsRanges && !project.faults.has(id)
      ? withTallies(node, definition)
      : withHexRows(node, project.files);
  const own = relinked(
    { ...node, pairs: pairs.filter(([key]) => !["id", "title", "secret"].includes(key.value)) },
    project,
    imported,
  ) as MapNode;
  const text = (value: string): Node => textNode(value, node.place);
  const names = mapNode(
    { id: text(id), title: text(definition.title), secret: definition.secret && text("true") },
    node.place,
  );
  return yamlText({ ...node, pairs: [...names.pairs, ...own.pairs] });
}

/** A YAML file for each file of definitions, at the same path, with every definition's id written down. */
export function yamlFiles(project: Project): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const { path, blocks } of project.sheets) {
    const ids = blocks.flatMap((block) => ("id" in block ? [block.id] : []));
    if (!ids.length) continue;
    let name = path;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${path}-${number}`;
    taken.add(name.toLowerCase());
    files.set(`${name}.yaml`, ids.map((id) => documentOf(id, project)).join("---\n"));
  }
  return files;
}
