import type { Place, Problem } from "../problems/problem.ts";
import type { MapNode } from "../schema/node.ts";
import type { Row } from "./shape/cells.ts";

/** One definition as it was written, in the keys of a table file, whatever form it came in. Nothing is checked yet. */
export interface Draft {
  node: MapNode;
  /** Other names that links may use for it, such as an Obsidian block id or a Foundry `_id`. */
  aliases?: string[];
  /** It comes from another tool's form, so a link to nothing is a link to someone's note: plain text. */
  imported?: true;
  /** How the reader took it, for `check` to report: "odds from the column Chance". */
  understood?: string;
  /** The one cause of what would be many errors. It is reported in their place. */
  fault?: Problem;
  /** Its cells, if it has a header and no ranges, odds or die, as a bestiary has. `name` is the entries' column. */
  sheet?: { header: Row; body: Row[]; name: number };
}

/** Markdown around the tables of a file, which prints as written. */
export type Prose = { markdown: string; secret?: true; place: Place };

/** A grid with a block id, whose rows or columns become tables if a link names them. */
export type OnDemand = { id: string; make(column: string): { drafts: Draft[]; problems: Problem[] } };

/** All that one file holds, in order. */
export interface Reading {
  /** The title of the whole file, if it has one. */
  title?: string;
  /** The whole file is secret, prose and all. */
  secret?: true;
  parts: (Draft | Prose)[];
  onDemand?: OnDemand[];
  /** The blocks that its own links ask for, each with a column or "". */
  wanted?: [id: string, column: string][];
  problems: Problem[];
}

export const isDraft = (part: Draft | Prose): part is Draft => "node" in part;
