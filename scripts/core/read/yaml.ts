import { COLLECTION_STYLE, EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { LIMITS } from "../problems/limits.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { listNode, type Node, type Pair, textNode } from "../schema/node.ts";
import { refuse, Unreadable } from "./unreadable.ts";
import { quoteCommaText, quoteLine } from "./yaml-quotes.ts";

export type Documents = { documents: Node[]; problems: Problem[] };

const MOST_REPAIRS = 25;
const CLOSING = /(?:[\s,:]|#.*\n)*[\]}]/y;

/** Parses YAML or JSON into located nodes. A line that only lacks quotes is reported, then read as if it had them. */
export function parseYaml(file: string, source: string): Documents {
  const repairs: Problem[] = [];
  let text = asPasted(source, file);
  const [lost, fact] = [text.indexOf("\ufffd"), "A character here is in an older encoding."];
  const fix = 'YAML and JSON must be saved as UTF-8. Open the file, choose "Save As", and pick that encoding.';
  if (lost >= 0) repairs.push(error(placesIn(file, text)(lost), "encoding", fact, fix));
  for (;;) {
    try {
      const { documents, problems } = buildNodes(file, text);
      return { documents, problems: [...repairs, ...problems] };
    } catch (fault) {
      if (fault instanceof Unreadable) return { documents: [], problems: [fault.cause as Problem] };
      if (!(fault instanceof YAMLException)) throw fault;
      const lines = text.split("\n");
      const place = placesIn(file, text)(fault.mark?.position ?? 0);
      const repaired = repairs.length < MOST_REPAIRS && !file.endsWith(".json") && quoteLine(lines[place.line - 1]!);
      // Quotes that leave a line as unreadable as before were not what it lacked.
      const others = repairs.filter(({ line }) => line !== place.line);
      if (!repaired) return { documents: [], problems: [...others, syntaxError(fault.reason, place, lines)] };
      repairs.push(needsQuotes(place, "YAML can't read this text without quotes.", repaired));
      text = lines.with(place.line - 1, repaired).join("\n");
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
  const spaces = "YAML takes only spaces there. Use two for each level.";
  if (/^ *\t/.test(lines[place.line - 1]!)) return error(place, "syntax", "This line is indented with a tab.", spaces);
  const fix = /indent/.test(reason)
    ? "Line it up with the lines that it belongs with, and see that each key above has a colon and a space."
    : "Look here and just above for a missing colon, comma, quote or bracket.";
  return error(place, "syntax", `The file can't be read from here: ${reason}.`, fix);
}

function buildNodes(file: string, text: string): Documents {
  const split = "Split it into smaller files. A table has a limit of 10,000 entries.";
  if (text.split(/[\n,]/, LIMITS.yamlValues + 1).length > LIMITS.yamlValues)
    refuse(startOf(file), "limit", "This file is past the limit of 400,000 values.", split);
  const [events, placeOf] = [parseEvents(text, {}), placesIn(file, text)];
  const lineAt = (at: number): string => text.slice(text.lastIndexOf("\n", at) + 1, text.indexOf("\n", at));
  const problems: Problem[] = [];
  const anchors = new Map<string, { node: Node; size: number }>();
  let [next, made, aliased] = [0, 0, 0];
  // A value that is left empty has no offset of its own.
  let [offset, end] = [0, 0];

  function readNode(): Node {
    const event = events[next++]!;
    if (event.type === EVENT_ID.ALIAS) return readAlias(event.anchorStart, (end = event.anchorEnd));
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) throw new Error("Unexpected YAML event");
    if (event.tagStart >= 0 && !text.startsWith("!!", event.tagStart))
      YAMLException.throwAt(text, event.tagStart, "a stray !");
    const before = made++ + aliased;
    const start = event.type === EVENT_ID.SCALAR ? event.valueStart : event.start;
    if (start >= 0) offset = start;
    const from = offset;
    let node: Node;
    if (event.type === EVENT_ID.SCALAR) {
      const quote = Number(event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED);
      end = start < 0 ? Math.max(end, offset) : event.valueEnd + quote;
      node = textNode(getScalarValue(text, event), placeOf(start < 0 ? end : from - quote, end));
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
    const fix = `To keep the rest, write:\n${quoteLine(lineAt(end), true)?.trim()}`;
    problems.push(warning(placeOf(end + 1), "comment", fact, fix));
  }

  function readAlias(start: number, end: number): Node {
    const anchor = anchors.get(text.slice(start, end));
    if (!anchor) YAMLException.throwAt(text, start - 1, "a * that names no anchor");
    if ((aliased += anchor.size) <= LIMITS.aliasedValues) return anchor.node;
    const fact = "The aliases in this file multiply past the limit of 100,000 repeated values.";
    return refuse(placeOf(start), "limit", fact, "Link to a table in place of repeating it.");
  }

  function readItems(items: Node[] = []): Node[] {
    while (events[next]!.type !== EVENT_ID.POP) items.push(readNode());
    next++;
    return items;
  }

  function readPairs(inBraces: boolean): Pair[] {
    const [pairs, merged]: [Pair[], Pair[]] = [[], []];
    while (events[next]!.type !== EVENT_ID.POP) {
      const key = readNode();
      const keyStart = offset;
      const value = readNode();
      if (key.kind !== "text") YAMLException.throwAt(text, keyStart, "a key that is not text");
      const previous = pairs.at(-1)?.[1];
      const isLone = inBraces && offset === keyStart && /^\s*[,}]/.test(text.substr(keyStart + key.value.length, 40));
      if (isLone && previous?.kind === "text") {
        const fact = `Inside { }, the comma cuts ${quoted(key.value)} off the text before it.`;
        problems.push(needsQuotes(key.place, fact, quoteCommaText(lineAt(keyStart), previous.value, key.value)));
      } else if (key.value === "<<" && value.kind === "map") merged.push(...value.pairs);
      else pairs.push([key, value]);
    }
    next++;
    return [...merged.filter(([key]) => !pairs.some(([own]) => own.value === key.value)), ...pairs];
  }

  const documents: Node[] = [];
  while (next++ < events.length) readItems(documents);
  return { documents: documents.filter((node) => node.kind !== "text" || node.value), problems };
}
