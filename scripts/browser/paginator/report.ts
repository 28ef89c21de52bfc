import { create } from "./pieces.ts";

/** Something that can't be printed, and where it came from: a definition's id, or a place as `file:line:column`. */
export interface Misfit {
  kind: "wide" | "tall" | "panel" | "plate" | "picture";
  owner?: string;
  place?: string;
  /** What doesn't fit, by title. */
  names?: string[];
}

/** What a page tells the program that prints it. */
export interface Report {
  /** The number of sheets that the PDF must have. */
  sheets: number;
  /** The page that each definition starts on, by id. */
  pages: Record<string, number>;
  misfits: Misfit[];
  /** Characters that no font has. */
  missing: string[];
}

export function misfitOf(kind: Misfit["kind"], element: Element, names?: string[]): Misfit {
  const { owner, place } = element.closest<HTMLElement>("[data-owner], [data-place]")?.dataset ?? {};
  return { kind, owner, place, names };
}

/** Says what doesn't fit, for a draft or a preview. */
export function misfitNote(misfits: readonly Misfit[]): HTMLElement {
  const names = misfits.flatMap(({ names, owner, place }) => names ?? owner ?? place ?? []);
  return create("p", "misfits", `${document.documentElement.dataset.misfits} ${names.join(", ")}`);
}
