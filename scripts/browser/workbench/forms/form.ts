// What a form reads and writes: a definition in a file, or one row's values.
import { nodeAt } from "../../../core/schema/node.ts";
import type { Subject } from "../book/subject.ts";
import { engine } from "../engine/client.ts";
import type { Insight } from "../engine/insight.ts";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { loadedOnce } from "../ui/hooks.ts";
import { inTurn, moveItem, renameKey, setValue, underEntries } from "../yaml/edit.ts";
import { isMap, valueAt, valueOf, valueWith, withKeyRenamed, type YamlMap } from "../yaml/values.ts";

export interface FormTarget {
  get(path: YamlPath): YamlValue | undefined;
  set(path: YamlPath, value: YamlValue | undefined): void;
  rename(path: YamlPath, name: string): void;
  move(path: YamlPath, from: number, to: number): void;
  isWrong(path: YamlPath): boolean;
  lineOf(path: YamlPath): number | undefined;
  /** For the grids of tables that are written inside it. */
  subject?: Subject;
  insight?: Insight;
}

export const useSchemas = loadedOnce(() => engine.formSchemas());

/** Clearing the last value under a key clears the key too. An item of a list stays, until it is removed itself. */
function reach(whole: YamlValue, path: YamlPath, value: YamlValue | undefined): YamlPath {
  const parent = path.slice(0, -1);
  const holder = valueAt(whole, parent);
  const isLast = typeof holder === "object" && Object.keys(holder!).join() === String(path.at(-1));
  return value === undefined && isLast && typeof parent.at(-1) === "string" ? reach(whole, parent, value) : path;
}

export function formOf(subject: Subject, insight?: Insight): FormTarget {
  const { root, edit, problems } = subject;
  const whole = valueOf(root);
  return {
    ...{ subject, insight },
    get: (path) => valueAt(whole, path),
    set: (path, value) =>
      edit(
        inTurn(underEntries([]), setValue(reach(whole, path, value), value)),
        typeof value === "string" ? String(path) : undefined,
      ),
    rename: (path, name) => edit(renameKey(path, name)),
    move: (path, from, to) => edit(moveItem(path, from, to)),
    lineOf: (path) => nodeAt(root, ...path)?.place.line,
    isWrong(path) {
      const place = nodeAt(root, ...path)?.place;
      return problems.some(
        ({ line, column, severity }) => severity === "error" && line === place?.line && column === place.column,
      );
    },
  };
}

export function formOfValues(
  values: YamlMap,
  change: (change: (values: YamlMap) => YamlMap, gesture?: string) => void,
): FormTarget {
  const set: FormTarget["set"] = (path, value) =>
    change((now) => valueWith(now, reach(now, path, value), value) as YamlMap, String(path));
  return {
    get: (path) => valueAt(values, path),
    set,
    rename(path, name) {
      const holder = valueAt(values, path.slice(0, -1));
      if (isMap(holder)) set(path.slice(0, -1), withKeyRenamed(holder, String(path.at(-1)), name));
    },
    move(path, from, to) {
      const list = valueAt(values, path) as YamlValue[];
      set(path, list.toSpliced(from, 1).toSpliced(to, 0, list[from]!));
    },
    isWrong: () => false,
    lineOf: () => undefined,
  };
}
