/** The neutral shape: all that any form of file gives, and all that the layouts know of it. */

import type { Place, Problem } from "../../problems/problem.ts";
import type { Reading } from "../reading.ts";
import type { Cell, Row } from "./cells.ts";
import type { KeyLines } from "./key-lines.ts";

/** `cells` are those of a table's row, where they are known already. */
export type SourceLine = { text: string; place: Place; secret?: boolean; cells?: Row };

export interface SourceBlock {
  kind: "heading" | "paragraph" | "list" | "grid" | "code" | "keys";
  /** Its lines; of a list, its items. */
  lines: Cell[];
  /** The cells of a grid. */
  rows?: Row[];
  /** The table that its lines make, where the form needed it to tell where the block ends. */
  run?: Framed;
  /** What it prints as, if it is not rolled. */
  markdown: string;
  place: Place;
  /** Of a heading. */
  level?: number;
  /** A caption of its own, or its sheet's name. */
  title?: Cell;
  /** The form itself says that the first row is a header. */
  headed?: boolean;
  bulleted?: boolean;
  /** The form has no place for prose here, so it is rolled whatever it looks like. */
  isRolled?: boolean;
  /** What parts it from the block before, if that is not an empty line. */
  lead?: string;
  keys?: KeyLines;
  /** An Obsidian block id. */
  id?: string;
  secret?: boolean;
}

export interface SourceFile extends Pick<Reading, "title" | "wanted"> {
  blocks: SourceBlock[];
  secret?: boolean;
  /** Keys that hold for every table. */
  keys?: KeyLines;
}

/** A block, and what stands around it. */
export interface Scene extends SourceBlock {
  /** The nearest heading or caption. */
  heading: string;
  /** The paragraphs just above, which may name the die. */
  intro: string;
  /** What the file last said to roll under an earlier heading, which tells a d8+d12 from a 2d10. */
  earlierRoll: string;
  keys: KeyLines;
  isAlone?: boolean;
  /** Its file has nothing else but headings, short lines that lead in, and other bulleted lists. */
  isAll?: boolean;
}

/** The cells of one table, sorted by what they are. */
export interface Framed {
  title?: Cell;
  notes?: Cell[];
  header?: Row;
  body: Row[];
  /** The columns of ranges, or else of tallies. With neither, every row is as likely. */
  rolls?: number[];
  tallies?: number[];
  /** Cells that only repeat or sum up the others, or number the page. */
  spare?: Cell[];
  /** What was done to it, for `check` to report. */
  remarks?: string[];
  problems?: Problem[];
}
