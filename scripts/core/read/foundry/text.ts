import { DICE_IN_TEXT, parseDice } from "../../dice/notation.ts";
import { escapeMarkdown } from "../inline.ts";
import { walkMarkup } from "../markup.ts";

const EMPHASIS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~", code: "`" }));
const BREAKS = /^(?:br|p|div|li|tr|td|th|h\d|hr|blockquote|section)$/;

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
  const name = /^(?:UUID|Compendium|Embed)$/.test(kind!)
    ? target.split(".").at(-1)!
    : target.replace(/\w{1,20}[=:]|\|/g, " ").replace(/[[\]]/g, " ");
  return escapeMarkdown(label ?? name.trim());
}

function withoutEnrichers(words: string): string {
  let markdown = "";
  let from = 0;
  for (const match of words.matchAll(ENRICHER)) {
    markdown += escapeMarkdown(words.slice(from, match.index)) + enriched(match);
    from = match.index + match[0].length;
  }
  return markdown + escapeMarkdown(words.slice(from));
}

/** Foundry's HTML as one line of Markdown. */
export function fromFoundry(html: string): string {
  const open: { name: string; href?: string; markdown: string }[] = [{ name: "", markdown: "" }];
  let words = "";
  const flush = (): void => {
    const inner = open.at(-1)!;
    inner.markdown += inner.name === "code" ? words.replaceAll("`", "'") : withoutEnrichers(words);
    words = "";
  };
  const isKept = (name: string): boolean => EMPHASIS.has(name) || /^(?:a|script|style)$/.test(name);
  const isWhole = walkMarkup(html, {
    text: (text) => void (words += text),
    open(name, { href }) {
      if (BREAKS.test(name)) words += " ";
      if (!isKept(name)) return;
      flush();
      open.push({ name, href, markdown: "" });
    },
    close(name) {
      if (BREAKS.test(name)) words += " ";
      if (name !== open.at(-1)!.name) return;
      flush();
      const { href = "", markdown } = open.pop()!;
      const [inside, mark] = [markdown.trim(), open.length > 9 ? "" : (EMPHASIS.get(name) ?? "")];
      if (name === "script" || name === "style") return;
      const styled = /^https?:[^\s()<>]+$/.test(href) ? `[${inside}](${href})` : mark + inside + mark;
      open.at(-1)!.markdown += inside
        ? `${/^\s/.test(markdown) ? " " : ""}${styled}${/\s/.test(markdown.at(-1)!) ? " " : ""}`
        : markdown;
    },
  });
  if (!isWhole) return escapeMarkdown(html);
  flush();
  return open
    .map(({ markdown }) => markdown)
    .join("")
    .replaceAll("\u200b", "")
    .replace(/\s+/g, " ")
    .trim();
}
