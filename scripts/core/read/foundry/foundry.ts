import { type Dice, diceOf } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import { error, type Problem } from "../../problems/problem.ts";
import { childOf, listNode, mapNode, type Node, nodeAt, placeAt, textAt, textNode } from "../../schema/node.ts";
import type { Draft, Prose } from "../reading.ts";
import { cellOf } from "../shape/cells.ts";
import { closedSpan, showSpan, type Span } from "../shape/spans.ts";
import { fromFoundry, tableIdIn, tableLink } from "./text.ts";

/** YAML packs write a missing value as `null`. */
function valueAt(node: Node, ...path: string[]): string | undefined {
  const parent = nodeAt(node, ...path.slice(0, -1));
  const value = parent && textAt(parent, path.at(-1)!);
  return value === "null" ? undefined : value;
}

function rangeOf(node: Node): Span | undefined {
  const range = childOf(node, "range");
  const ends = range?.kind === "list" ? range.items : [childOf(node, "rangeL"), childOf(node, "rangeH")];
  const [low = NaN, high = low] = ends.map((end) => Number(end?.kind === "text" ? end.value || NaN : NaN));
  return [low, high].every((end) => Number.isInteger(end) && Math.abs(end) < 1e9) ? closedSpan(low, high) : undefined;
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

const SECRET_COLUMN = "Secret";

function entryOf(node: Node, odds: Record<string, Node | undefined>): Node {
  const [name = "", text, description] = ["name", "text", "description"].map((key) => valueAt(node, key));
  const [id, label] = [linkedId(node), name || (text ?? description ?? (node.kind === "text" ? node.value : ""))];
  const [shown, hidden] = fromFoundry(label);
  const [more, moreHidden] = fromFoundry((name && (description ?? text)) || "");
  const words = id && (name || !/[<@]|\[\[/.test(label)) ? tableLink(id, label) : shown;
  // A description is rolled with its name, so that its dice and links are too.
  const whole = more.includes(words) ? more : `${words}${!more || /[.!?:]$/.test(words) ? "" : ":"} ${more}`.trim();
  const place = placeAt(node, name ? "name" : text ? "text" : "description");
  const secret = `${hidden} ${moreHidden}`.trim();
  const extra = secret ? mapNode({ [SECRET_COLUMN]: textNode(secret, place) }, place) : undefined;
  return mapNode({ name: textNode(whole || "—", place), ...odds, extra }, node.place);
}

/** The die of a formula, without what it adds of a character's, such as `@abilities.wis.mod`. */
function dieOf(formula: string, results: readonly Span[]): { given?: Dice; modified: boolean } {
  const plain = formula.slice(0, 200).replace(/^\/r(?:oll)? |\[[^\]]*\]/g, "");
  const fixed = plain.replace(/ ?[-+] ?\(?@[\w.]+\)?/g, "");
  const unbracketed = fixed.replace(/\((\d*d\d+(?: ?\* ?\d+)?)\)/g, "$1");
  const die = parseDice(unbracketed.replace(/\b(\d+) ?\* ?(\d*d\d+)/g, "$2*$1"));
  // Foundry's d66 has 66 faces, but authors who number it 11 to 66 mean two d6s.
  const faces = /^1?d(6{2,4})$/i.exec(fixed)?.[1];
  const isFlat = faces && results.some(({ low }) => !/^[1-6]{2,}$/.test(String(low)));
  return { given: isFlat ? diceOf(1, Number(faces)) : die?.terms.length ? die : undefined, modified: fixed !== plain };
}

/** A Foundry VTT RollTable of any version, in the keys of a table file; and its secret description, as prose. */
export function readRollTable(table: Node): (Draft | Prose)[] {
  const [list, formula] = [childOf(table, "results"), valueAt(table, "formula")];
  const nodes = list?.kind === "list" ? list.items : [];
  // With no formula Foundry makes the ranges anew from the weights. Files written for an importer have no ranges at all.
  const isWeighted = !formula || !nodes.some((node) => childOf(node, "range") ?? childOf(node, "rangeL"));
  const fix = 'Give it one, such as "range": [1, 3], or press Normalize in Foundry and export the table again.';
  const faults: Problem[] = [];
  const results = (isWeighted ? [] : nodes).flatMap((node) => {
    const [span, place] = [rangeOf(node), placeAt(node, "range")];
    if (!span) faults.push(error(place, "range", "This result has no range of two whole numbers.", fix));
    return span
      ? { ...span, entry: entryOf(node, { roll: { ...textNode(showSpan(span), place), given: span.ranges } }) }
      : [];
  });
  const weighted = (node: Node, weight: unknown = valueAt(node, "weight")): Node =>
    entryOf(
      node,
      weight === "0" ? { roll: textNode("–", node.place) } : weight ? { tallies: childOf(node, "weight") } : {},
    );
  const entries = isWeighted
    ? nodes.map((node) => weighted(node))
    : results.sort((a, b) => a.low - b.low).map(({ entry }) => entry);
  const at = (...path: string[]): string | undefined => valueAt(table, ...path);
  const [title, [note, secretNote]] = [at("name"), fromFoundry(at("description") ?? "")];
  const [{ given, modified }, hasSecrets] = [dieOf(formula ?? "", results), entries.some((e) => childOf(e, "extra"))];
  const text = (value: unknown, key: string): Node | undefined =>
    value ? textNode(String(value), placeAt(table, key)) : undefined;
  const values = {
    title: text(title && cellOf(title, table.place).text, "name"),
    die: given ? { ...text(given.notation, "formula")!, given } : text(formula, "formula"),
    modified: text(modified || at("flags", "tallybook", "modified") === "true", "formula"),
    secret: text(at("flags", "tallybook", "secret") === "true" || at("secret") === "true", "flags"),
    deck: text(at("replacement") === "false", "replacement"),
    secret_columns: text(hasSecrets && SECRET_COLUMN, "results"),
    note: text(note !== title && note, "description"),
    entries: listNode(entries, placeAt(table, "results")),
  };
  // An exported table has lost its id, but remembers where it came from; before version 13, only in its file's name.
  const sources = ["flags core sourceId", "_stats compendiumSource", "_stats exportSource uuid"];
  const named = /[-_]([A-Za-z\d]{16})(?: ?\(\d+\))?\.json$/.exec(table.place.file)?.[1];
  const ids = [at("_id") ?? named, ...sources.map((path) => tableIdIn(at(...path.split(" ")) ?? ""))];
  const hidden = hasSecrets || secretNote ? ", its secret sections only in the GM's edition" : "";
  const understood = `a Foundry RollTable${isWeighted ? ", odds from its weights" : ""}${hidden}`;
  const aliases = [...new Set(ids)].filter((id) => id !== undefined);
  const draft: Draft = { node: mapNode(values, table.place), aliases, imported: true, understood, fault: faults[0] };
  return secretNote ? [draft, { markdown: secretNote, secret: true, place: placeAt(table, "description") }] : [draft];
}
