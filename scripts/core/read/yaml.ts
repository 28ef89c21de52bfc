import {
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../problems/limits.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { listNode, type Node, type Pair, textNode } from "../schema/node.ts";
import { quoteCommaText, quoteLine } from "./yaml-quotes.ts";

export interface Documents {
  documents: Node[];
  problems: Problem[];
}

const MOST_REPAIRS = 25;
const CLOSING = /(?:[\s,:]|#.*\n)*[\]}]/y;

class TooManyAliases extends Error {}

/** Parses YAML or JSON into located nodes. A line that only lacks quotes is reported, then read as if it had them. */
export function parseYaml(file: string, source: string): Documents {
  const repairs: Problem[] = [];
  let text = asPasted(source, file);
  if (text.split(/[\n,]/, LIMITS.yamlValues + 1).length > LIMITS.yamlValues) {
    const fix = "Split it into smaller files. A table has a limit of 10,000 entries.";
    return {
      documents: [],
      problems: [error(startOf(file), "limit", "This file is past the limit of 400,000 values.", fix)],
    };
  }
  if (text.includes("\ufffd")) {
    const fix = 'YAML and JSON must be saved as UTF-8. Open the file, choose "Save As", and pick that encoding.';
    repairs.push(
      error(placesIn(file, text)(text.indexOf("\ufffd")), "encoding", "A character here is in an older encoding.", fix),
    );
  }
  for (;;) {
    try {
      const { documents, problems } = buildNodes(file, text, parseEvents(text, {}));
      return { documents, problems: [...repairs, ...problems] };
    } catch (fault) {
      if (fault instanceof TooManyAliases) return { documents: [], problems: [fault.cause as Problem] };
      if (!(fault instanceof YAMLException)) throw fault;
      const lines = text.split("\n");
      const place = placesIn(file, text)(fault.mark?.position ?? 0);
      const repaired = repairs.length < MOST_REPAIRS && !file.endsWith(".json") && quoteLine(lines[place.line - 1]!);
      if (!repaired) {
        // Quotes that leave a line as unreadable as before were not what it lacked.
        const others = repairs.filter(({ line }) => line !== place.line);
        return { documents: [], problems: [...others, syntaxError(fault.reason, place, lines)] };
      }
      repairs.push(needsQuotes(place, "YAML can't read this text without quotes.", repaired));
      lines[place.line - 1] = repaired;
      text = lines.join("\n");
    }
  }
}

/** Undoes what copying from a web page or a chat adds, and keeps every line and column where it was. */
function asPasted(source: string, file: string): string {
  const text = `${source}\n`
    .replace(/\r\n?/g, "\n")
    .replace(/^[ -]*\u00a0[ \u00a0-]*|:\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "))
    .replace(/^```\w* *$/gm, "");
  return file.endsWith(".json") ? text.replace(/^[ \t]*\/\/.*/gm, "") : text;
}

function needsQuotes(place: Place, fact: string, line: string): Problem {
  return error(place, "quotes", fact, `Write it like this:\n${line.trim()}`);
}

function syntaxError(reason: string, place: Place, lines: readonly string[]): Problem {
  if (/^ *\t/.test(lines[place.line - 1]!)) {
    return error(
      place,
      "syntax",
      "This line is indented with a tab.",
      "YAML takes only spaces there. Use two for each level.",
    );
  }
  const fix = /indent/.test(reason)
    ? "Line it up with the lines that it belongs with, and see that each key above has a colon and a space."
    : "Look here and just above for a missing colon, comma, quote or bracket.";
  return error(place, "syntax", `The file can't be read from here: ${reason}.`, fix);
}

function buildNodes(file: string, text: string, events: readonly Event[]): Documents {
  const placeOf = placesIn(file, text);
  const lineAt = (at: number): string => text.slice(text.lastIndexOf("\n", at) + 1, text.indexOf("\n", at));
  const problems: Problem[] = [];
  const anchors = new Map<string, { node: Node; size: number }>();
  let next = 0;
  let made = 0;
  let aliased = 0;
  // A value that is left empty has no offset of its own.
  let offset = 0;
  let end = 0;

  function readNode(): Node {
    const event = events[next++]!;
    if (event.type === EVENT_ID.ALIAS) return readAlias(event.anchorStart, (end = event.anchorEnd));
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) throw new Error("Unexpected YAML event");
    if (event.tagStart >= 0 && !text.startsWith("!!", event.tagStart))
      YAMLException.throwAt(text, event.tagStart, "a stray !");
    const before = made++ + aliased;
    const start = event.type === EVENT_ID.SCALAR ? event.valueStart : event.start;
    if (start >= 0) offset = start;
    const isQuoted =
      event.type === EVENT_ID.SCALAR &&
      (event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED);
    const from = offset - Number(isQuoted);
    let node: Node;
    if (event.type === EVENT_ID.SCALAR) {
      end = start < 0 ? Math.max(end, offset) : event.valueEnd + Number(isQuoted);
      const place = placeOf(start < 0 ? end : from, end);
      node = textNode(getScalarValue(text, event), place);
      if (event.style === SCALAR_STYLE.PLAIN && start >= 0) checkPlain(node, event.valueEnd);
    } else if (event.type === EVENT_ID.SEQUENCE) {
      const items = readItems();
      const place = closed(from, event.style === COLLECTION_STYLE.FLOW);
      const link = text.startsWith("[[", start) && /^\[\[[^[\]"\n]+\]\]/.exec(lineAt(start).slice(place.column - 1));
      node = link ? textNode(link[0], place) : listNode(items, place);
    } else {
      const inBraces = event.style === COLLECTION_STYLE.FLOW;
      node = { kind: "map", pairs: readPairs(inBraces), place: closed(from, inBraces) };
    }
    if (event.anchorStart >= 0)
      anchors.set(text.slice(event.anchorStart, event.anchorEnd), { node, size: made + aliased - before });
    return node;
  }

  /** The span of a list or a map whose last value has been read. */
  function closed(from: number, isFlow: boolean): Place {
    CLOSING.lastIndex = end = Math.max(end, from + 1);
    if (isFlow && "[{".includes(text[from]!) && CLOSING.test(text)) end = CLOSING.lastIndex;
    return placeOf(from, end);
  }

  function checkPlain(node: { value: string; place: Place }, end: number): void {
    if (file.endsWith(".json") && node.value === "null") node.value = "";
    if (text[end] !== " " || !/^ #\S/.test(text.slice(end, end + 3))) return;
    const fact = `YAML takes the # for a comment, so this text stops at ${quoted(node.value)}.`;
    problems.push(
      warning(placeOf(end + 1), "comment", fact, `To keep the rest, write:\n${quoteLine(lineAt(end), true)?.trim()}`),
    );
  }

  function readAlias(start: number, end: number): Node {
    const anchor = anchors.get(text.slice(start, end));
    if (!anchor) YAMLException.throwAt(text, start - 1, "a * that names no anchor");
    aliased += anchor.size;
    if (aliased <= LIMITS.aliasedValues) return anchor.node;
    const fact = "The aliases in this file multiply past the limit of 100,000 repeated values.";
    throw new TooManyAliases(fact, {
      cause: error(placeOf(start), "limit", fact, "Link to a table in place of repeating it."),
    });
  }

  function readItems(): Node[] {
    const items: Node[] = [];
    while (events[next]!.type !== EVENT_ID.POP) items.push(readNode());
    next++;
    return items;
  }

  function readPairs(inBraces: boolean): Pair[] {
    const pairs: Pair[] = [];
    const merged: Pair[] = [];
    while (events[next]!.type !== EVENT_ID.POP) {
      const key = readNode();
      const keyStart = offset;
      const value = readNode();
      if (key.kind !== "text") YAMLException.throwAt(text, keyStart, "a key that is not text");
      const previous = pairs.at(-1)?.[1];
      const isLoneWord =
        inBraces && offset === keyStart && /^\s*[,}]/.test(text.substr(keyStart + key.value.length, 40));
      if (isLoneWord && previous?.kind === "text") {
        const line = quoteCommaText(lineAt(keyStart), previous.value, key.value);
        problems.push(
          needsQuotes(key.place, `Inside { }, the comma cuts ${quoted(key.value)} off the text before it.`, line),
        );
      } else if (key.value === "<<" && value.kind === "map") merged.push(...value.pairs);
      else pairs.push([key, value]);
    }
    next++;
    return [...merged.filter(([key]) => !pairs.some(([own]) => own.value === key.value)), ...pairs];
  }

  const documents: Node[] = [];
  while (next++ < events.length) documents.push(...readItems());
  return { documents: documents.filter((node) => node.kind !== "text" || node.value), problems };
}
