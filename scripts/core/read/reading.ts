import type { Place, Problem } from "../problems/problem.ts";
import type { MapNode } from "../schema/node.ts";

/** One definition as it was written, in the keys of a table file, whatever form it came in. Nothing is checked yet. */
export interface Draft {
  node: MapNode;
  /** Other names that links may use for it, such as an Obsidian block id or a Foundry `_id`. */
  aliases?: string[];
  /** It comes from another tool's form, so a link to nothing is a link to someone's note: plain text. */
  imported?: true;
  /** How the reader took it, for `check` to report: "odds from the column Chance". */
  understood?: string;
}

/** Markdown around the tables of a file, which prints as written. */
export interface Prose {
  markdown: string;
  place: Place;
}

/** All that one file holds, in order. */
export interface Reading {
  /** The title of the whole file, if it has one. */
  title?: string;
  /** The whole file is secret, prose and all. */
  secret?: true;
  parts: (Draft | Prose)[];
  problems: Problem[];
}

export function isDraft(part: Draft | Prose): part is Draft {
  return "node" in part;
}
