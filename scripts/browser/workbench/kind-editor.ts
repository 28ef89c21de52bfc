import type { Problem } from "../../core/problems/problem.ts";
import type { Definition } from "../../core/procedures/kinds.ts";

export type YamlPath = readonly (string | number)[];
export type YamlValue = string | number | boolean | null | YamlValue[] | { [key: string]: YamlValue };

/** Changes one value; `undefined` removes it. Changes in a row with the same `gesture` are undone as one. */
export type ChangeValue = (path: YamlPath, value: YamlValue | undefined, gesture?: string) => void;

/** What a kind's own editor is given. */
export interface KindEditorProps<Compiled = Definition> {
  /** The definition's YAML, at once after each change. Every scalar is a string. */
  written: { [key: string]: YamlValue };
  /** It comes from the Worker a moment later, and is missing while the definition doesn't compile. */
  compiled: Compiled | undefined;
  problems: readonly Problem[];
  /** The whole book's, for pickers. */
  definitions: readonly { id: string; title: string; kind: string }[];
  change: ChangeValue;
  /** What a definition can be told when it is rolled. */
  inputs(id: string): Promise<{ name: string; label: string; choices?: string[] }[]>;
  /** Silhouettes' SVG, drawn in a square of 512, by name. */
  icons(names: string[]): Promise<Record<string, string>>;
}
