import type { Misfit } from "./report.ts";

/** A measured element, or the part of one that starts at row `from`, as it stands on a page. */
export interface OnPage {
  block: { element: HTMLElement; place?: string };
  from: number;
  to: number;
  /** What it is known by when the pages change under a reader. */
  mark?: string;
}

/** A page that can be built. Two with the same `look` and the same placings are the same page. */
export interface PlannedPage {
  look: string;
  placings: OnPage[];
  build(): HTMLElement;
}

export interface Plan {
  pages: PlannedPage[];
  misfits: Misfit[];
}
