import { parseYaml } from "../../../core/read/yaml.ts";
import type { Node } from "../../../core/schema/node.ts";
import type { YamlPath, YamlValue } from "../kind-editor.ts";

export type YamlMap = { [key: string]: YamlValue };

/** One of the definitions in a YAML text. */
export interface YamlPart {
  text: string;
  index: number;
}

let last: { text: string; parsed: ReturnType<typeof parseYaml> } | undefined;

/** The text as core reads it. An edit is checked, and then shown, from one reading. */
export function readYaml(text: string): ReturnType<typeof parseYaml> {
  if (last?.text !== text) last = { text, parsed: parseYaml("edited.yaml", text) };
  return last.parsed;
}

export function nodeOf({ text, index }: YamlPart): Node | undefined {
  return readYaml(text).documents.filter(({ kind }) => kind !== "text")[index];
}

export function valueOf(node: Node): YamlValue {
  if (node.kind === "text") return node.value;
  if (node.kind === "list") return node.items.map(valueOf);
  return Object.fromEntries(node.pairs.map(([key, value]) => [key.value, valueOf(value)]));
}

export function isMap(value: YamlValue | undefined): value is YamlMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function childValue(value: YamlValue | undefined, step: string | number): YamlValue | undefined {
  if (Array.isArray(value)) return typeof step === "number" ? value[step] : undefined;
  return isMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export function valueAt(whole: YamlValue | undefined, path: YamlPath): YamlValue | undefined {
  return path.reduce(childValue, whole);
}

export function withKeyRenamed(map: YamlMap, old: string, name: string): YamlMap {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key === old ? name : key, value]));
}

export function textIn(value: YamlValue | undefined): string {
  return typeof value === "object" || value === undefined ? "" : String(value);
}

/** As it will be read back: every scalar is text. */
export function asRead(value: YamlValue): YamlValue {
  if (Array.isArray(value)) return value.map(asRead);
  if (!isMap(value)) return textIn(value);
  const pairs = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(pairs.map(([key, each]) => [key, asRead(each)]));
}

export function sameValue(a: YamlValue | undefined, b: YamlValue | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A copy with one value changed or removed, and any missing parents made. */
export function valueWith(
  whole: YamlValue | undefined,
  path: YamlPath,
  value: YamlValue | undefined,
): YamlValue | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const old = childValue(whole, step);
  if (old === undefined && value === undefined) return whole;
  const child = valueWith(old, rest, value);
  if (typeof step === "number")
    return (Array.isArray(whole) ? whole : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  const map: YamlMap = { ...(isMap(whole) ? whole : {}), [step]: child! };
  if (child === undefined) delete map[step];
  return map;
}
