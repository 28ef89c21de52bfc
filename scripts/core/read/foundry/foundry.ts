import { type Dice, diceOf, endsOf } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import { error, type Problem } from "../../problems/problem.ts";
import { childOf, listNode, mapNode, type Node, nodeAt, placeAt, textAt, textNode } from "../../schema/node.ts";
import type { Draft, Prose } from "../reading.ts";
import { cellOf } from "../shape/cells.ts";
import { closedSpan, rollNode, type Span } from "../shape/spans.ts";
import { fromFoundry, tableIdIn, tableLink } from "./text.ts";

const SECRET_COLUMN = "Secret";

/** The text at the first of these paths that has any. YAML packs write a missing value as `null`. */
function valueAt(node: Node, ...paths: string[]): string | undefined {
  const at = (keys: string[]): string | undefined => textAt(nodeAt(node, ...keys.slice(0, -1)), keys.at(-1)!);
  return paths.map((path) => at(path.split("."))).find((value) => value && value !== "null");
}

function rangeOf(node: Node): Span | undefined {
  const range = childOf(node, "range");
  const ends = range?.kind === "list" ? range.items : [childOf(node, "rangeL"), childOf(node, "rangeH")];
  const [low = NaN, high = low] = ends.map((end) => Number(end?.kind === "text" ? end.value || NaN : NaN));
  return [low, high].every((end) => Number.isInteger(end) && Math.abs(end) < 1e9) ? closedSpan(low, high) : undefined;
}

/** The table that a result draws from, as each version of Foundry names it. */
function linkedId(result: Node): string | undefined {
  const pack = valueAt(result, "documentCollection", "collection") ?? "";
  const id = valueAt(result, "documentId", "resultId");
  const uuid = valueAt(result, "documentUuid") ?? `${pack.includes(".") ? "Compendium." : ""}${pack}.${id ?? ""}`;
  return /^(?:0|text)$/.test(valueAt(result, "type") ?? "0") ? undefined : tableIdIn(uuid);
}

function entryOf(node: Node, odds: Record<string, Node | undefined>): Node {
  const [name, id] = [valueAt(node, "name"), linkedId(node)];
  const label = valueAt(node, "name", "text", "description") ?? (node.kind === "text" ? node.value : "");
  const [shown, hidden] = fromFoundry(label, node.place);
  const [more, moreHidden] = fromFoundry((name && valueAt(node, "description", "text")) ?? "", node.place);
  const words = id && (name || !/[<@]|\[\[/.test(label)) ? tableLink(id, label) : shown;
  // A description is rolled with its name, so that its dice and links are too.
  const whole = more.includes(words) ? more : `${words}${!more || /[.!?:]$/.test(words) ? "" : ":"} ${more}`.trim();
  const place = placeAt(node, name ? "name" : valueAt(node, "text") ? "text" : "description");
  const secret = `${hidden} ${moreHidden}`.trim();
  const extra = secret ? mapNode({ [SECRET_COLUMN]: textNode(secret, place) }, place) : undefined;
  return mapNode({ name: textNode(whole || "—", place), ...odds, extra }, node.place);
}

/** The die of a formula, without what it adds of a character's, such as `@abilities.wis.mod`. */
function dieOf(formula: string, spans: readonly (Span | undefined)[]): { given?: Dice; modified: boolean } {
  const plain = formula.slice(0, 200).replace(/^\/r(?:oll)? |\[[^\]]*\]/g, "");
  const fixed = plain.replace(/ ?[-+] ?\(?@[\w.]+\)?/g, "");
  const unbracketed = fixed.replace(/\((\d*d\d+(?: ?\* ?\d+)?)\)/g, "$1");
  const die = parseDice(unbracketed.replace(/\b(\d+) ?\* ?(\d*d\d+)/g, "$2*$1"));
  // Foundry's d66 has 66 faces, but authors who number it 11 to 66 mean two d6s.
  const isFlat = die && /^1?d6{2,}$/i.test(fixed) && spans.some((span) => span && !/^[1-6]{2,}$/.test(`${span.low}`));
  return { given: isFlat ? diceOf(1, endsOf(die)[1]) : die?.terms.length ? die : undefined, modified: fixed !== plain };
}

function faultOf(table: Node, unranged: Node | undefined): Problem | undefined {
  const [results, again] = [placeAt(table, "results"), "export the table again"];
  if (valueAt(table, "_key") && nodeAt(table, "results", 0)?.kind === "text")
    return error(results, "bad-value", "These are only the ids of its results.", `Open Foundry, and ${again}.`);
  const fix = `Give it one, such as "range": [1, 3], or press Normalize in Foundry and ${again}.`;
  return unranged && error(placeAt(unranged, "range"), "range", "This result has no range of two whole numbers.", fix);
}

/** A Foundry VTT RollTable of any version, in the keys of a table file; and its secret description, as prose. */
export function readRollTable(table: Node): (Draft | Prose)[] {
  const at = (...paths: string[]): string | undefined => valueAt(table, ...paths);
  const [list, formula] = [childOf(table, "results"), at("formula")];
  const nodes = list?.kind === "list" ? list.items : [];
  // With no formula Foundry makes the ranges anew from the weights. Files written for an importer have no ranges at all.
  const isWeighted = !formula || !nodes.some((node) => childOf(node, "range") ?? childOf(node, "rangeL"));
  const spans = new Map(isWeighted ? [] : nodes.map((node) => [node, rangeOf(node)]));
  const oddsOf = (node: Node, weight: unknown = valueAt(node, "weight")): Record<string, Node | undefined> =>
    isWeighted && weight !== "0"
      ? { tallies: weight ? childOf(node, "weight") : undefined }
      : { roll: rollNode(spans.get(node), placeAt(node, "range")) };
  const lowOf = (node: Node): number => spans.get(node)?.low ?? 0;
  const entries = nodes.toSorted((a, b) => lowOf(a) - lowOf(b)).map((node) => entryOf(node, oddsOf(node)));
  const [title, [note, secretNote]] = [at("name"), fromFoundry(at("description") ?? "", table.place)];
  const { given, modified } = dieOf(formula ?? "", [...spans.values()]);
  const hasSecrets = entries.some((entry) => childOf(entry, "extra"));
  const text = (value: unknown, key: string): Node | undefined =>
    value ? textNode(String(value), placeAt(table, key)) : undefined;
  const values = {
    title: text(title && cellOf(title, table.place).text, "name"),
    die: given ? { ...text(given.notation, "formula")!, given } : text(formula, "formula"),
    modified: text(modified || at("flags.tallybook.modified") === "true", "formula"),
    secret: text(at("flags.tallybook.secret") === "true" || at("secret") === "true", "flags"),
    deck: text(at("replacement") === "false", "replacement"),
    secret_columns: text(hasSecrets && SECRET_COLUMN, "results"),
    note: text(note !== title && note, "description"),
    entries: listNode(entries, placeAt(table, "results")),
  };
  // An exported table has lost its id, but remembers where it came from; before version 13, only in its file's name.
  const sources = ["flags.core.sourceId", "_stats.compendiumSource", "_stats.exportSource.uuid"];
  const named = /[-_]([A-Za-z\d]{16})(?: ?\(\d+\))?\.json$/.exec(table.place.file)?.[1];
  const ids = new Set([at("_id") ?? named, ...sources.map((path) => tableIdIn(at(path) ?? ""))]);
  const aliases = [...ids].filter((id) => id !== undefined);
  const hidden = hasSecrets || secretNote ? ", its secret sections only in the GM's edition" : "";
  const understood = `a Foundry RollTable${isWeighted ? ", odds from its weights" : ""}${hidden}`;
  const fault = faultOf(table, [...spans].find(([, span]) => !span)?.[0]);
  const draft: Draft = { node: mapNode(values, table.place), aliases, imported: true, understood, fault };
  return secretNote ? [draft, { markdown: secretNote, secret: true, place: placeAt(table, "description") }] : [draft];
}
