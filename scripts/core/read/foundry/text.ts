import { DICE_IN_TEXT, parseDice } from "../../dice/notation.ts";
import type { Place } from "../../problems/problem.ts";
import { linesOfHtml } from "../forms/html.ts";
import { escapeMarkdown } from "../inline.ts";
import { cellOf } from "../shape/cells.ts";

/** `[[/r 1d6]]{label}`, `@UUID[…]{label}` and `&Reference[…]`: what Foundry and its game systems turn into buttons. */
const ENRICHER =
  /\[\[((?:[^[\]]|\[[^[\]]{0,99}\]){1,300})\]\](?:\{([^{}]{0,300})\})?|[@&](\w{1,30})\[((?:[^[\]]|\[[^[\]]{0,99}\]){1,500})\](?:\{([^{}]{0,300})\})?/g;

/** A link to a RollTable by its id, which is plain words if that table is not in the project. */
export function tableLink(id: string, label: string): string {
  const words = label.replace(/[[\]]/g, (bracket) => (bracket === "[" ? "(" : ")")).trim();
  return words ? `[[${id}|${words}]]` : `[[${id}]]`;
}

/** The id of the RollTable that a UUID may name. A compendium's older UUIDs don't say what kind of thing they are. */
export function tableIdIn(uuid: string): string | undefined {
  return /^(?:(?:.*\.)?RollTable|Compendium\.[^.]+\.[^.]+)\.([^.#|[\]]+)$/.exec(uuid)?.[1];
}

function inlineRoll(inside: string, label: string | undefined): string {
  const [, command = "", rest = ""] = /^(?:\/(\w+))?(.*)$/s.exec(inside)!;
  const words = rest.replace(/#.*|\[[^\]]*\]/gs, "").trim();
  const dice = parseDice(words) ? words.replace(/\s/g, "") : undefined;
  if (label) return dice && /[dD]/.test(dice) && !label.match(DICE_IN_TEXT) ? `${label} (${dice})` : label;
  if (dice) return dice;
  const [, difficulty] = /\bdc=(\d+)/.exec(words) ?? [];
  const plain = words.replace(/\b(?:dc|format|average)=\S+|\b\w{1,20}=/g, "").trim();
  return [difficulty && `DC ${difficulty}`, plain || command].filter(Boolean).join(" ");
}

function enriched([, roll, rollLabel, kind, target = "", label]: RegExpExecArray): string {
  if (roll) return escapeMarkdown(inlineRoll(roll, rollLabel));
  const uuid = target.split(" ")[0]!;
  const id = tableIdIn(kind === "UUID" || kind === "Embed" ? uuid : `${kind}.${target}`);
  if (id && label) return tableLink(id, label);
  if (id && /RollTable/.test(kind + target)) return tableLink(id, "");
  const isPath = /^(?:UUID|Compendium|Embed)$/.test(kind!);
  return escapeMarkdown(label ?? target.replace(isPath ? /.*\./ : /\w{1,20}[=:]|[|[\]]/g, " ").trim());
}

function withoutEnrichers(words: string): string {
  let [markdown, from] = ["", 0];
  for (const match of words.matchAll(ENRICHER)) {
    markdown += escapeMarkdown(words.slice(from, match.index)) + enriched(match);
    from = match.index + match[0].length;
  }
  return markdown + escapeMarkdown(words.slice(from));
}

/** Foundry's HTML as one line of Markdown, and its secret sections as another. */
export function fromFoundry(html: string, place: Place): [shown: string, secret: string] {
  const flat = html.replace(/<(\/?)(?:h\d|li|[ou]l|t[dhr]|table)\b/gi, "<$1p");
  const lines = linesOfHtml(flat, () => place, withoutEnrichers);
  const said = (isSecret: boolean): string =>
    cellOf(lines.flatMap(({ text, secret }) => (!secret === isSecret ? [] : text)).join(" "), place).text;
  return [said(false), said(true)];
}
