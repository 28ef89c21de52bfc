/** Works out the quotes that a line of YAML lacks, to show the author. */

const NEEDS_QUOTES = /^[*&!@`%[\]|>]|^["'].*["'].*[^"'\s]$|: |:$/;

/** The line with its text in quotes; nothing if quotes would not help it. */
export function quoteLine(line: string, always: boolean = false): string | undefined {
  const [, lead = "", rest = ""] = /^( *(?:- +)?)(.*)$/.exec(line.trimEnd()) ?? [];
  const isItem = lead.includes("-");
  // A key is one lower-case word or a range; after "- ", anything else is the start of the text.
  const [, key = "", value = rest] = /^((?:[a-z_]+|[\d+–, -]+): +)(.*)$/.exec(rest) ?? [];
  const [, text = value, tallies = ""] = key ? [] : (/^(.*)(: +(?:\d+|\{.*\}))$/.exec(value) ?? []);
  const isSound = /^("[^"]*"|'[^']*'|\{.*|\[(?!\[).*\]|[|>][+-]?)$/.test(text);
  if (!always && (isSound || !NEEDS_QUOTES.test(text) || !(key || isItem || tallies))) return undefined;
  return `${lead}${key}${JSON.stringify(text)}${tallies}`;
}

/** `{ name: Beetle, giant }` as `{ name: "Beetle, giant" }`. */
export function quoteCommaText(line: string, before: string, after: string): string {
  const start = line.indexOf(before);
  const text = line.slice(start, line.indexOf(after, start + before.length) + after.length);
  return start < 0 ? `"${before}, ${after}"` : line.replace(text, () => JSON.stringify(text));
}
