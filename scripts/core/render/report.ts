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
