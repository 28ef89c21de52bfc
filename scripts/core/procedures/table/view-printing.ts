import type { DifficultyRow } from "../../bestiary/bar.ts";
import type { StatBlocks } from "../../bestiary/stat-block.ts";
import type { Html } from "../../text/html.ts";
import type { Link } from "../../text/pieces.ts";

/** How every table of a book shows its entries' chances. */
export type OddsShown = "bars" | "figures" | "none";

/** What showing entries and members needs from the book around them. */
export interface EncounterPrinting {
  oddsShown: OddsShown;
  statBlocks?: StatBlocks;
  /** The party, where a table is to be measured against it. */
  characters?: string;
  /** The chance of each difficulty, for one of a table's columns. */
  difficulty(column: string | undefined): DifficultyRow;
  /** On paper, the page of a creature's stat block, as a bare number. Nothing if it has none. */
  statBlockPage(key: string): Html;
  /** On the site, makes a creature's name a link to its stat block. */
  statBlockLink(key: string, nameHtml: Html): Html;
  /** A shared pool's mark, and the table by which its tick boxes print, unless it is this one. */
  pool(key: string): { mark: string; keeper?: Link };
}
