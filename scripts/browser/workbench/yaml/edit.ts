// Each edit is tried as a splice and read back by core. Where the text is too unusual for that, the library rewrites it.
import { isCollection } from "yaml";
import type { MapNode, Node } from "../../../core/schema/node.ts";
import { nodeAt } from "../../../core/schema/node.ts";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { documentIn, splicedDashes, splicedItems, splicedKey, splicedMove, splicedValue } from "./splice.ts";
import {
  asRead,
  childValue,
  isMap,
  nodeOf,
  sameValue,
  valueAt,
  valueOf,
  valueWith,
  withKeyRenamed,
  type YamlMap,
  type YamlPart,
} from "./values.ts";

/** A change to one definition, from the part as it was to the whole new text. */
export type YamlEdit = (part: YamlPart) => string;

function wholeOf(part: YamlPart): YamlValue | undefined {
  const node = nodeOf(part);
  return node && valueOf(node);
}

function rewritten(part: YamlPart, path: YamlPath, wanted: YamlValue): string {
  const document = documentIn(part)!;
  let within = path;
  const canSet = (): boolean =>
    valueAt(wanted, within) !== undefined && isCollection(document.getIn(within.slice(0, -1)));
  while (within.length && !canSet()) within = within.slice(0, -1);
  document.setIn(within, document.createNode(valueAt(wanted, within)));
  const [start, , end] = document.range;
  document.commentBefore = null;
  return (
    part.text.slice(0, start) + document.toString({ lineWidth: 0, verifyAliasOrder: false }) + part.text.slice(end)
  );
}

function checked(part: YamlPart, path: YamlPath, wanted: YamlValue, splice: () => string): string {
  const text = splice();
  return sameValue(wholeOf({ ...part, text }), wanted) ? text : rewritten(part, path, wanted);
}

/** A plain word or number in place of another needs no second parse, since core knows where each value is. */
function overwritten(part: YamlPart, path: YamlPath, value: YamlValue | undefined): string | undefined {
  const root = nodeOf(part);
  const node = root && nodeAt(root, ...path);
  if (node?.kind !== "text" || !node.value || typeof value !== "string" || !/^\w[\w +/-]*$/.test(value))
    return undefined;
  const lines = part.text.split("\n");
  const [at, from] = [node.place.line - 1, node.place.column - 1];
  if (!lines[at]?.startsWith(node.value, from)) return undefined;
  return lines.with(at, lines[at].slice(0, from) + value + lines[at].slice(from + node.value.length)).join("\n");
}

/** One edit after another. */
export function inTurn(...edits: YamlEdit[]): YamlEdit {
  return ({ text, index }) => edits.reduce((text, edit) => edit({ text, index }), text);
}

/** Sets or removes one value. Of a map that stays a map, only the keys that differ are touched. */
export function setValue(path: YamlPath, given: YamlValue | undefined): YamlEdit {
  return (part) => {
    const [whole, value] = [wholeOf(part), given === undefined ? undefined : asRead(given)];
    const old = valueAt(whole, path);
    if (sameValue(old, value)) return part.text;
    if (isMap(old) && isMap(value) && Object.keys(old).some((key) => Object.hasOwn(value, key))) {
      const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
      return inTurn(...[...keys].map((key) => setValue([...path, key], childValue(value, key))))(part);
    }
    const wanted = valueWith(whole, path, value) ?? {};
    const quick = overwritten(part, path, value);
    if (quick !== undefined && sameValue(wholeOf({ ...part, text: quick }), wanted)) return quick;
    const written = (within: YamlPath): YamlValue | undefined => (within === path ? value : valueAt(wanted, within));
    return checked(part, path, wanted, () => splicedValue(part, path, written, value === undefined));
  };
}

/** Adds to the end of a list, which is made if there is none. */
export function addItems(path: YamlPath, added: YamlValue[]): YamlEdit {
  return (part) => {
    const whole = wholeOf(part);
    const old = valueAt(whole, path);
    if (!Array.isArray(old) || !old.length) return setValue(path, added)(part);
    return checked(part, path, valueWith(whole, path, asRead([...old, ...added]))!, () =>
      splicedItems(part, path, added),
    );
  };
}

export function renameKey(path: YamlPath, name: string): YamlEdit {
  return (part) => {
    const [whole, parent] = [wholeOf(part), path.slice(0, -1)];
    const map = valueAt(whole, parent) as YamlMap;
    if (Object.hasOwn(map, name)) return part.text;
    const renamed = withKeyRenamed(map, String(path.at(-1)), name);
    return checked(part, parent, valueWith(whole, parent, renamed)!, () => splicedKey(part, path, name));
  };
}

export function moveItem(path: YamlPath, from: number, to: number): YamlEdit {
  return (part) => {
    const whole = wholeOf(part);
    const items = [...(valueAt(whole, path) as YamlValue[])];
    if (from === to || to < 0 || to >= items.length) return part.text;
    items.splice(to, 0, ...items.splice(from, 1));
    return checked(part, path, valueWith(whole, path, items)!, () => splicedMove(part, path, from, to));
  };
}

/** Makes a list of entries that were written without their dashes. */
export function withDashes(path: YamlPath): YamlEdit {
  return (part) => {
    const root = nodeOf(part);
    const node: Node | undefined = root && nodeAt(root, ...path);
    if (node?.kind !== "map") return part.text;
    const items = node.pairs.map((pair) => valueOf({ ...node, pairs: [pair] } satisfies MapNode));
    return checked(part, path, valueWith(wholeOf(part), path, items)!, () => splicedDashes(part, path));
  };
}

/** Puts a bare list under `entries`, so that it can have keys beside it. */
export function underEntries(path: YamlPath): YamlEdit {
  return (part) => {
    const whole = wholeOf(part);
    const entries = valueAt(whole, path);
    if (entries === undefined || childValue(entries, "entries") !== undefined || (!path.length && isMap(entries)))
      return part.text;
    if (path.length) return setValue(path, { entries })(part);
    const start = part.text.lastIndexOf("\n", documentIn(part)!.contents!.range[0]) + 1;
    return checked(part, path, { entries }, () => `${part.text.slice(0, start)}entries:\n${part.text.slice(start)}`);
  };
}

/** Takes a definition out of a file of several. */
export function withoutDocument(part: YamlPart): string {
  const [start, , end] = documentIn(part)!.range;
  return part.text.slice(0, start) + part.text.slice(end).replace(start && part.index ? /^/ : /^---\n/, "");
}
