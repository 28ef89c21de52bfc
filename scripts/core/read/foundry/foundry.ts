import { parseDice } from "../../dice/notation.ts";
import { error, type Problem } from "../../problems/problem.ts";
import { childOf, listNode, mapNode, type MapNode, type Node, placeAt, textAt, textNode } from "../../schema/node.ts";
import { closedSpan } from "../grid/spans.ts";
import type { Draft } from "../reading.ts";
import { fromFoundry, tableIdIn, tableLink } from "./text.ts";

interface Result {
  node: Node;
  low: number;
  high: number;
}

/** YAML packs write a missing value as `null`. */
function valueAt(node: Node, key: string): string | undefined {
  const value = textAt(node, key);
  return value === "null" ? undefined : value;
}

function rangeOf(node: Node): Result | undefined {
  const range = childOf(node, "range");
  const ends = range?.kind === "list" ? range.items : [childOf(node, "rangeL"), childOf(node, "rangeH")];
  const [low, high = low] = ends.map((end) =>
    end?.kind === "text" && /^-?\d{1,9}(?:\.0)?$/.test(end.value) ? Number(end.value) : NaN,
  );
  return low === undefined || Number.isNaN(low + high!) ? undefined : { node, low, high: high! };
}

/** The table that a result draws from, as each version of Foundry names it. */
function linkedId(result: Node): string | undefined {
  if (/^(?:0|text)$/.test(valueAt(result, "type") ?? "0")) return undefined;
  const uuid = valueAt(result, "documentUuid");
  if (uuid) return tableIdIn(uuid);
  const collection = valueAt(result, "documentCollection") ?? valueAt(result, "collection") ?? "";
  const id = valueAt(result, "documentId") ?? valueAt(result, "resultId");
  return id && tableIdIn(`${collection.includes(".") ? "Compendium." : ""}${collection}.${id}`);
}

function entryOf(node: Node, odds: Record<string, Node | undefined>): MapNode {
  if (node.kind === "text") return mapNode({ name: textNode(fromFoundry(node.value), node.place) }, node.place);
  const [name, text, description] = ["name", "text", "description"].map((key) => valueAt(node, key) ?? "") as [
    string,
    string,
    string,
  ];
  const id = linkedId(node);
  const [label, more] = name ? [name, fromFoundry(description || text)] : [text || description, ""];
  const words = id && (name || !/[<@]|\[\[/.test(label)) ? tableLink(id, label) : fromFoundry(label);
  // A description is rolled with its name, so that its dice and links are too.
  const whole =
    !more || more === words
      ? words
      : more.includes(words)
        ? more
        : `${words}${/[.!?:]$/.test(words) ? "" : ":"} ${more}`;
  return mapNode(
    {
      name: textNode(whole || "—", placeAt(node, name ? "name" : text ? "text" : "description")),
      ...odds,
    },
    node.place,
  );
}

/** The die of a formula, and whether it adds something of a character's, such as `@abilities.wis.mod`. */
function dieOf(formula: string | undefined, results: readonly Result[]): { die?: string; modified?: boolean } {
  if (!formula) {
    const [low, high] = [results[0]?.low ?? 1, results.reduce((most, { high }) => Math.max(most, high), -Infinity)];
    return results.length
      ? { die: `d${flat(high - low + 1)}${low === 1 ? "" : `${low > 1 ? "+" : ""}${low - 1}`}` }
      : {};
  }
  if (formula.length > 200) return { die: formula };
  const plain = formula.replace(/^\/r(?:oll)? |\[[^\]]*\]/g, "");
  const fixed = plain.replace(/ ?[-+] ?\(?@[\w.]+\)?/g, "");
  const bare = fixed.replace(/\((\d*d\d+(?: ?\* ?\d+)?)\)/g, "$1").replace(/\b(\d+) ?\* ?(\d*d\d+)/g, "$2*$1");
  const isDigits = results.every(({ low }) => /^[1-6]{2,}$/.test(String(low)));
  const die = isDigits ? bare : bare.replace(/(?<=d)\d+/, (faces) => flat(Number(faces)));
  return { die: parseDice(die) ? die : formula, modified: fixed !== plain };
}

/** Foundry's d66 has 66 faces. A leading zero keeps it from being read as two d6s. */
function flat(faces: number): string {
  return /^6{2,}$/.test(String(faces)) ? `0${faces}` : String(faces);
}

/** A Foundry VTT RollTable of any version, in the keys of a table file. Where it has ranges, its weights mean nothing. */
export function readRollTable(table: Node, problems: Problem[]): Draft {
  const list = childOf(table, "results");
  const nodes = list?.kind === "list" ? list.items : [];
  // Files written for an importer may have no ranges at all, and leave them to be made from the weights.
  const isList = !nodes.some((node) => childOf(node, "range") ?? childOf(node, "rangeL"));
  const results = (isList ? [] : nodes).flatMap((node) => {
    const result = rangeOf(node);
    if (!result) {
      const fix = 'Give it one, such as "range": [1, 3], or press Normalize in Foundry and export the table again.';
      problems.push(error(placeAt(node, "range"), "range", "This result has no range of two whole numbers.", fix));
    }
    return result ?? [];
  });
  results.sort((a, b) => a.low - b.low);
  const { die, modified } = dieOf(valueAt(table, "formula"), results);
  const entries = isList
    ? nodes.map((node) => entryOf(node, { tallies: childOf(node, "weight") }))
    : results.map(({ node, low, high }) =>
        entryOf(node, { roll: textNode(closedSpan(low, high).written, placeAt(node, "range")) }),
      );
  const title = valueAt(table, "name");
  const note = fromFoundry(valueAt(table, "description") ?? "");
  const text = (value: string | false | undefined, key: string): Node | undefined =>
    value ? textNode(value, placeAt(table, key)) : undefined;
  const isFlagged = (key: string): boolean =>
    textAt(childOf(childOf(table, "flags"), "tallybook") ?? table, key) === "true";
  const node = mapNode(
    {
      title: text(title, "name"),
      die: text(die, "formula"),
      modified: text((modified || isFlagged("modified")) && "true", "formula"),
      secret: text(isFlagged("secret") && "true", "flags"),
      note: text(note !== title && note, "description"),
      entries: listNode(entries, placeAt(table, "results")),
    },
    table.place,
  );
  // An exported table has lost its id, but remembers where it came from.
  const sources = [
    valueAt(childOf(childOf(table, "flags"), "core") ?? table, "sourceId"),
    valueAt(childOf(table, "_stats") ?? table, "compendiumSource"),
    valueAt(childOf(childOf(table, "_stats"), "exportSource") ?? table, "uuid"),
  ];
  const aliases = [...new Set([valueAt(table, "_id"), ...sources.map((uuid) => uuid && tableIdIn(uuid))])].filter(
    (id) => id !== undefined,
  );
  return {
    node,
    aliases,
    imported: true,
    understood: isList ? "a Foundry RollTable without ranges" : "a Foundry RollTable",
  };
}
