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
  /** It has just been renamed from this, and its editor carries on. */
  wasFile?: string;
}

export const PROBLEMS: Selection = { file: "", index: 0 };

export const selection = signal<Selection>(PROBLEMS);

/** On a narrow screen, these take turns. */
export const pane = signal<"contents" | "editor" | "pages">("editor");

export function select(chosen: Selection): void {
  selection.value = chosen;
  pane.value = "editor";
}
