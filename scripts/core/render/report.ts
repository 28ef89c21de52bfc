/** Something that can't be printed, and where it came from: a definition's id, or a place as `file:line:column`. */
export interface Misfit {
  kind: "wide" | "tall" | "panel" | "plate" | "picture";
  owner?: string;
  place?: string;
  /** What doesn't fit, by title. */
  names?: string[];
}

/** The fewest dots to the inch that a print shop wants. */
export const LEAST_DPI = 150;

/** A picture that has fewer, at the size that it prints. */
export interface CoarsePicture extends Pick<Misfit, "owner" | "place"> {
  /** The width at which the whole of it is drawn. */
  inches: number;
  dpi: number;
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
  /** In a document for a print shop. */
  coarse?: CoarsePicture[];
  /** Rows were closed up after the pages were built, so a copy that was printed before is out of date. */
  isAdjusted?: boolean;
}
