import type { Fraction } from "../dice/fraction.ts";
import type { Entry } from "../tables/table.ts";
import type { Html } from "../text/html.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import type { Values } from "./inputs.ts";
import type { Definition } from "./kinds.ts";
import type { Leg, Others, Ruling } from "./rule.ts";
import type { EncounterPrinting } from "./table/view-printing.ts";

/** What showing one definition needs from the book around it. */
export interface Printing extends EncounterPrinting {
  /** Pages have numbers and little room; the site has neither. */
  paged: boolean;
  /** Whether the definition is read apart from the rest of the book: on the site or on a screen. */
  alone: boolean;
  say: Say;
  /** Like `say`, for a label whose slots hold markup. */
  sayHtml(english: string, values?: Record<string, Html | number>): Html;
  find(link: Link): Definition | undefined;
  odds(values: Values): { name: string; chance: Fraction }[];
  text(text: Text): Html;
  /** A name at the start of a cell, with a capital if the book asks for that. */
  name(text: Text): Html;
  /** A link's own words, without saying where it leads. */
  title(link: Link): Html;
  /** Where a link leads: "Table 12", "see Groups, p. 21" or "p. 5". */
  reference(link: Link): Html;
  /** The same for a grid of them, with its page: "12, p. 9". */
  locator(link: Link): Html;
  /** "See Tables 23, 26B, 35", or nothing. */
  users(): Html;
  picture(entry: Entry): Html;
  /** What a resolved `icon` draws inside an SVG, in a square of 512. */
  iconSvg(icon: string): Html;
  others: Others;
  /** Every way that another definition's check can go; none if it can't be rolled so. */
  branches(leg: Leg): (Ruling & { chance: Fraction })[];
  /** On paper, the room inside a page's margins. */
  bodyPt?(): { width: number; height: number };
}

/** Works out what a kind's partial arranges. */
export type View<D, Shown extends object = object> = (definition: D, printing: Printing) => Shown;

/** A small table in a procedure, for the `grid` macro. A cell's `kind` is its CSS class. */
export interface Grid {
  title?: string;
  source?: string;
  /** Its rows are for paper, where none lights up and many need not be measured. */
  paged?: boolean;
  heads: GridCell[];
  rows: { row?: number; cells: GridCell[] }[];
}

export interface GridCell {
  html: Html;
  kind?: string;
  span?: number;
  /** How much of a bar follows its words, from 0 to 1. */
  share?: number;
}
