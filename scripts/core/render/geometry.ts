import type { Settings } from "../compile/settings.ts";
import { familyOf, type Paper, paperOf, PAPERS, turned } from "../project/paper.ts";

/** A page and its margins. The inner margin is at the fold. */
export interface Geometry {
  paper: Paper;
  /** What is printed on: the page, two of them side by side, or the page with its bleed. */
  sheet: Paper;
  bleedIn: number;
  columns: number;
  /** Two pages share a home printer's sheet. */
  isFolded?: boolean;
  /** From the trimmed edge to the running head and the page number. */
  edgeIn: number;
  marginsIn: { top: number; bottom: number; inner: number; outer: number };
}

export const BLEED_IN = 0.125;
/** A print shop wants all text this far inside the trim. */
const SAFE_IN = 0.52;
/** The binding swallows some of each page. */
const BOUND_INNER_IN = { half: 0.72, whole: 0.875 };
/** Two columns on a narrower page would be too narrow for a table. */
const WIDEST_HALF_SIZE_IN = 7;
const WIDEST_CARD_IN = 6;
const BANNER = { mostIn: 0.598, share: 0.0975 };
/** A print shop binds sheets of four pages. */
const PAGES_IN_A_SHEET = 4;

/** The booklet's pages, or the folded booklet's, which are two to a home printer's sheet. */
export function boundGeometry({ paper }: Settings, { bleed, folded }: { bleed?: boolean; folded?: boolean }): Geometry {
  if (!folded) return bookletGeometry(paperOf(paper), { bleed });
  const { sheet, half } = familyOf(paper);
  const sideways = turned(PAPERS[sheet], "landscape");
  return {
    ...bookletGeometry({ ...PAPERS[half], widthIn: sideways.widthIn / 2 }, { sheet: sideways }),
    isFolded: true,
  };
}

/** The multiple that the booklet's pages are padded to. */
export function padOf({ pad }: Settings, { bleed }: { bleed?: boolean }): number {
  return pad ?? (bleed ? PAGES_IN_A_SHEET : 1);
}

export function bookletGeometry(paper: Paper, options: { bleed?: boolean; sheet?: Paper }): Geometry {
  const isHalf = paper.widthIn < WIDEST_HALF_SIZE_IN;
  const bleedIn = options.bleed ? BLEED_IN : 0;
  const edgeIn = options.bleed ? SAFE_IN : isHalf ? 0.32 : 0.42;
  const sides = isHalf ? { inner: 0.48, outer: 0.56 } : { inner: 0.62, outer: 0.66 };
  if (options.bleed) sides.inner = BOUND_INNER_IN[isHalf ? "half" : "whole"];
  return {
    paper,
    sheet: options.sheet ?? { widthIn: paper.widthIn + 2 * bleedIn, heightIn: paper.heightIn + 2 * bleedIn },
    bleedIn,
    columns: isHalf ? 1 : 2,
    edgeIn,
    marginsIn: { top: edgeIn + (isHalf ? 0.33 : 0.38), bottom: edgeIn + 0.24, ...sides },
  };
}

/** A panel or a page of the chart: even margins, just wide enough for a home printer. */
export function looseGeometry(paper: Paper): Geometry {
  const margin = Math.min(paper.widthIn, paper.heightIn) < WIDEST_CARD_IN ? 0.2 : 0.35;
  return {
    paper,
    sheet: paper,
    bleedIn: 0,
    columns: 1,
    edgeIn: margin,
    marginsIn: { top: margin, bottom: margin, inner: margin, outer: margin },
  };
}

/** A panel's banner, and the space under it, stand in its top margin. */
export function panelGeometry(paper: Paper): Geometry {
  const loose = looseGeometry(paper);
  const top = loose.marginsIn.top + Math.min(BANNER.mostIn, paper.heightIn * BANNER.share);
  return { ...loose, marginsIn: { ...loose.marginsIn, top } };
}

/** The geometry as the variables that the printed pages' stylesheets read. */
export function geometryCss({ paper, sheet, bleedIn, columns, edgeIn, marginsIn }: Geometry): string {
  const lengths = {
    width: paper.widthIn,
    height: paper.heightIn,
    "sheet-width": sheet.widthIn,
    "sheet-height": sheet.heightIn,
    bleed: bleedIn,
    edge: edgeIn,
    ...marginsIn,
  };
  const variables = Object.entries(lengths).map(([name, inches]) => `--${name}: ${inches.toFixed(4)}in;`);
  return `@page { size: ${sheet.widthIn.toFixed(4)}in ${sheet.heightIn.toFixed(4)}in; margin: 0 } :root { ${variables.join(" ")} --columns: ${columns} }`;
}
