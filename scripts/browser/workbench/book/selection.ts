import { signal } from "@preact/signals";

/** What the editor shows: one of the definitions in a file, or the file. With no file, the book's problems. */
export interface Selection {
  file: string;
  index: number;
  /** "screen" is the GM screen's part of the settings. */
  view?: "text" | "screen";
  line?: number;
  /** It has just been made, so its title is ready to be typed over. */
  isNew?: boolean;
  /** While this stays the same, so does the editor, with its caret. */
  editor?: string;
}

export const PROBLEMS: Selection = { file: "", index: 0 };

export const selection = signal<Selection>(PROBLEMS);

/** On a narrow screen, these take turns. */
export const pane = signal<"contents" | "editor" | "pages">("editor");

/** An imported file and the YAML that it becomes share an editor, so that typing carries on. */
export function editorOf({ file, index, view, editor }: Selection): string {
  return editor ?? `${file.replace(/\.\w+$/, "")} ${index} ${view}`;
}

export function select(chosen: Selection): void {
  selection.value = chosen;
  pane.value = "editor";
}
