// Edits that touch only the characters of one value. The `yaml` library finds them.
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  parseAllDocuments,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { valueWith, type YamlPart } from "./values.ts";
import { blockYaml, flowYaml, indented } from "./write.ts";

type Holder = YAMLMap | YAMLSeq;

/** As far along a path as the text goes: a collection, the position of the next step in it, and what is left. */
interface Reached {
  holder: Holder;
  at: number;
  rest: YamlPath;
}

export function documentIn({ text, index }: YamlPart): Document.Parsed | undefined {
  const documents = parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false });
  return documents.filter(({ contents }) => isCollection(contents))[index];
}

const valueNode = (item: unknown): unknown => (isPair(item) ? item.value : item);

function reach(holder: Holder, [step, ...rest]: YamlPath): Reached {
  const at = isMap(holder) ? holder.items.findIndex(({ key }) => String(key) === step) : Number(step);
  const next = valueNode(holder.items[at]);
  const goesOn =
    rest.length && isCollection(next) && next.items.length && isMap(next) === (typeof rest[0] === "string");
  return goesOn ? reach(next as Holder, rest) : { holder, at: at < holder.items.length ? at : -1, rest };
}

function startOf(item: unknown): number {
  return isPair(item) ? startOf(item.key) : isNode(item) ? item.range![0] : 0;
}

/** Just past an item's last character, before any comment. */
function endOf(text: string, item: unknown): number {
  if (isPair(item)) return Math.max(endOf(text, item.key), endOf(text, item.value));
  if (isCollection(item) && !item.flow) return endOf(text, item.items.at(-1));
  let end = isNode(item) ? item.range![1] : 0;
  while (/\s/.test(text[end - 1] ?? "")) end--;
  return end;
}

const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);
const columnOf = (text: string, at: number): number => (at ? at - lineStart(text, at) : 0);
const spliced = (text: string, from: number, to: number, put: string): string =>
  text.slice(0, from) + put + text.slice(to);

/** Where an item of a block starts: at its key, or at its dash. */
function markOf(text: string, holder: Holder, at: number): number {
  const start = startOf(holder.items[at]);
  return isMap(holder) ? start : text.lastIndexOf("-", start - 1);
}

function appended(text: string, holder: Holder, added: YamlValue): string {
  const end = endOf(text, holder.items.at(-1));
  if (holder.flow) return spliced(text, end, end, `, ${flowYaml(added).slice(1, -1).trim()}`);
  const at = lineEnd(text, end);
  return spliced(text, at, at, indented(`\n${blockYaml(added)}`, columnOf(text, markOf(text, holder, 0))));
}

function removed(text: string, { holder, at }: Reached): string {
  const { items } = holder;
  if (holder.flow)
    return at
      ? spliced(text, endOf(text, items[at - 1]), endOf(text, items[at]), "")
      : spliced(text, startOf(items[0]), startOf(items[1]), "");
  const [mark, end] = [markOf(text, holder, at), lineEnd(text, endOf(text, items[at])) + 1];
  const start = mark && lineStart(text, mark);
  // The first key of a list's item shares the dash's line, which the next key takes over.
  if (text.slice(start, mark).trim()) return spliced(text, mark, markOf(text, holder, at + 1), "");
  return spliced(text, start, end, "");
}

function replaced(text: string, { holder, at }: Reached, value: YamlValue): string {
  const item = holder.items[at];
  const [old, start, end] = [valueNode(item), startOf(item), endOf(text, item)];
  const isInline = isScalar(old)
    ? old.value && !old.type?.startsWith("BLOCK")
    : isCollection(old) && old.flow && old.items.length;
  if (holder.flow && isInline) return spliced(text, startOf(old), end, flowYaml(value));
  if (isInline && typeof value === "string" && !value.includes("\n"))
    return spliced(text, startOf(old), end, blockYaml({ key: value }).slice("key: ".length));
  if (!isPair(item)) return spliced(text, start, end, indented(blockYaml([value]).slice(2), columnOf(text, start) - 2));
  const pair = { [String(item.key)]: value };
  const lines = holder.flow ? flowYaml(pair).slice(1, -1).trim() : indented(blockYaml(pair), columnOf(text, start));
  // A comment after the old value must not end up inside a block of text.
  const [first, ...others] = lines.split("\n");
  const stop = others.length ? lineEnd(text, end) : end;
  // That of a block stands on its key's line.
  const above = isInline ? "" : (/^[^\n]*?( +#[^\n]*)\n/.exec(text.slice(endOf(text, item.key), end))?.[1] ?? "");
  return spliced(text, start, stop, [first + above + text.slice(end, stop), ...others].join("\n"));
}

/** The text with `path` as it is in `wanted`, the whole definition as it should be. */
export function splicedValue(
  part: YamlPart,
  path: YamlPath,
  wanted: (path: YamlPath) => YamlValue | undefined,
  removes: boolean,
): string {
  const { text } = part;
  const root = documentIn(part)?.contents as Holder | undefined;
  if (!root) return `${text.replace(/(?<=[^\n])$/, "\n")}${blockYaml(wanted([])!)}\n`;
  if (!path.length || !root.items.length)
    return spliced(text, startOf(root), endOf(text, root), blockYaml(wanted([])!));
  const reached = reach(root, path);
  const here = path.slice(0, path.length - reached.rest.length);
  if (reached.at < 0) {
    const value = valueWith(undefined, reached.rest, wanted(path))!;
    return appended(text, reached.holder, isMap(reached.holder) ? { [here.at(-1)!]: value } : [value]);
  }
  if (!removes || reached.rest.length) return replaced(text, reached, wanted(here)!);
  return reached.holder.items.length > 1
    ? removed(text, reached)
    : splicedValue(part, path.slice(0, -1), wanted, false);
}

export function splicedItems(part: YamlPart, path: YamlPath, added: YamlValue[]): string {
  return appended(part.text, reach(documentIn(part)!.contents as Holder, [...path, 0]).holder, added);
}

export function splicedKey(part: YamlPart, path: YamlPath, name: string): string {
  const { holder, at } = reach(documentIn(part)!.contents as Holder, path);
  const { key } = (holder as YAMLMap).items[at]!;
  return spliced(part.text, startOf(key), endOf(part.text, key), flowYaml(name));
}

/** Each item of a block, from the comments straight above it to the end of its last line. */
function linesOf(text: string, holder: Holder): [from: number, to: number][] {
  return holder.items.map((item, at) => {
    const mark = markOf(text, holder, at);
    let from = mark && lineStart(text, mark);
    const floor = at ? endOf(text, holder.items[at - 1]) : 0;
    while (from > floor && /^ *#/.test(text.slice(lineStart(text, from - 1), from))) from = lineStart(text, from - 1);
    return [from, lineEnd(text, endOf(text, item))];
  });
}

export function splicedMove(part: YamlPart, path: YamlPath, from: number, to: number): string {
  const { text } = part;
  const { holder } = reach(documentIn(part)!.contents as Holder, [...path, from]);
  const spans = holder.flow
    ? holder.items.map((item) => [startOf(item), endOf(text, item)] as const)
    : linesOf(text, holder);
  const pieces = spans.map((span) => text.slice(...span));
  pieces.splice(to, 0, ...pieces.splice(from, 1));
  const between = spans.map(([, end], at) => text.slice(end, spans[at + 1]?.[0]));
  return text.slice(0, spans[0]![0]) + pieces.map((piece, at) => piece + between[at]).join("");
}

/** Puts a dash before each pair of a map, which makes it a list of one-pair maps. */
export function splicedDashes(part: YamlPart, path: YamlPath): string {
  const holder = documentIn(part)!.getIn(path) as YAMLMap;
  return holder.items.reduceRight((text, pair) => {
    const [start, end] = [startOf(pair), endOf(text, pair)];
    return spliced(text, start, end, `- ${indented(text.slice(start, end), 2)}`);
  }, part.text);
}
