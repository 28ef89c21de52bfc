// A table's entries and a group's members, which may each be written in a short form.
import type { Place } from "../../../core/problems/problem.ts";
import { childOf, listNode, mapNode, type Node, nodeAt, textNode } from "../../../core/schema/node.ts";
import { longForms } from "../../../core/tables/short-forms.ts";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { addItems, inTurn, moveItem, renameKey, setValue, withDashes, type YamlEdit } from "./edit.ts";
import { asRead, isMap, nodeOf, sameValue, textIn, valueOf, type YamlMap } from "./values.ts";

export interface WrittenRow {
  /** Its position among the list's items, some of which may be blank. */
  at: number;
  place: Place;
  /** Spelled out, with a `name`. */
  values: YamlMap;
}

const NOWHERE = { file: "", line: 1, column: 1 };

export function rowsIn(list: Node | undefined): WrittenRow[] {
  const each =
    list?.kind === "map" ? list.pairs.map((pair) => ({ ...list, pairs: [pair], place: pair[0].place })) : undefined;
  return (each ?? (list?.kind === "list" ? list.items : [])).flatMap((item, at) =>
    longForms(listNode([item], item.place)).map((long) => {
      const values = valueOf(long);
      return {
        at,
        place: item.place,
        values: isMap(values) ? values : { name: `[${JSON.stringify(values)}]`.replaceAll('"', "").slice(1, -1) },
      };
    }),
  );
}

export function nodeFor(value: YamlValue): Node {
  if (Array.isArray(value)) return listNode(value.map(nodeFor), NOWHERE);
  if (!isMap(value)) return textNode(textIn(value), NOWHERE);
  return mapNode(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, nodeFor(each)])), NOWHERE);
}

/** The shortest way to write a row that is read back as the same row. */
function shortest(given: YamlMap): YamlValue {
  const values = asRead(given) as YamlMap;
  const { name = "", tallies = "", roll } = values;
  const sorted = (map: YamlMap = {}): YamlValue => Object.entries(map).sort();
  const forms: YamlValue[] = [name, { [textIn(name)]: tallies }, { [textIn(roll)]: name }];
  const readsBack = (form: YamlValue): boolean => sameValue(sorted(rowsIn(nodeFor([form]))[0]?.values), sorted(values));
  return (name && forms.find(readsBack)) || { name, ...values };
}

/** Changes one row. A long form stays long, and a short form stays short while it can. */
export function setRow(path: YamlPath, at: number, change: (values: YamlMap) => YamlMap): YamlEdit {
  return (part) => {
    const list = nodeAt(nodeOf(part)!, ...path)!;
    const row = rowsIn(list).find((each) => each.at === at);
    if (!row) return part.text;
    const values = change(row.values);
    if (sameValue(asRead(values), row.values)) return part.text;
    const item = childOf(list, at);
    if (childOf(item, "name")) return setValue([...path, at], values)(part);
    const short = shortest(values);
    const key = (
      list.kind === "map" ? list.pairs[at] : item?.kind === "map" && item.pairs.length === 1 ? item.pairs[0] : undefined
    )?.[0].value;
    const [pair, more] = isMap(short) && !("name" in short) ? Object.entries(short) : [];
    if (key === undefined || !pair || more) return inTurn(withDashes(path), setValue([...path, at], short))(part);
    if (list.kind === "map" && pair[0] === key) return setValue([...path, key], pair[1])(part);
    return inTurn(
      withDashes(path),
      setValue([...path, at, key], pair[1]),
      renameKey([...path, at, key], pair[0]),
    )(part);
  };
}

/** Changes every row. With no comment to keep, the list is written again at one go. */
export function setRows(path: YamlPath, change: (values: YamlMap, index: number) => YamlMap): YamlEdit {
  return (part) => {
    const list = nodeAt(nodeOf(part)!, ...path);
    const rows = rowsIn(list);
    const lines = part.text.split("\n").slice((list?.place.line ?? 2) - 2, list?.place.end?.line);
    if (lines.some((line) => line.includes("#")))
      return inTurn(...rows.map(({ at }, index) => setRow(path, at, (values) => change(values, index))))(part);
    const changed = rows.map(({ at, values }, index) =>
      childOf(childOf(list, at), "name") ? change(values, index) : shortest(change(values, index)),
    );
    return setValue(path, changed)(part);
  };
}

/** Adds rows at the end, written long if the last one is. */
export function addRows(path: YamlPath, rows: readonly YamlMap[]): YamlEdit {
  return inTurn(withDashes(path), (part) => {
    const root = nodeOf(part);
    const list = root && nodeAt(root, ...path);
    const isLong = list?.kind === "list" && childOf(list.items.at(-1), "name");
    return addItems(path, isLong ? [...rows] : rows.map(shortest))(part);
  });
}

export function removeRow(path: YamlPath, at: number): YamlEdit {
  return inTurn(withDashes(path), setValue([...path, at], undefined));
}

export function moveRow(path: YamlPath, from: number, to: number): YamlEdit {
  return inTurn(withDashes(path), moveItem(path, from, to));
}
