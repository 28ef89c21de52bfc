/** Layouts only propose. This is the one place that chooses among their readings, and that says when it is unsure. */

import type { Problem } from "../../problems/problem.ts";
import { ambiguity, type Answer } from "../ambiguity.ts";
import type { Framed, Scene } from "../shape/block.ts";

const WEIGHTS = {
  keyLine: 100,
  headerSays: 7,
  dieNamed: 7,
  linkable: 7, // It has a block id, for Dice Roller to roll it by.
  totals100: 7,
  units: 7, // Its numbers are amounts, such as "3 gp".
  cutShort: 6, // As rolls, a line would have to wrap after only a word or two.
  amongProse: 5,
  trueRanges: 4, // Some of its numbers are ranges, such as 1-3.
  alone: 4, // Nothing else is under its heading, or in its file.
  toldToRoll: 4,
  shortNames: 4,
  marked: 4, // Its numbers are set off from their text, as counts are not.
  joinsUp: 3,
  shapeFits: 3,
  unlabelled: 3, // No header gives its numbers another meaning.
  numbers: 3,
  standsApart: 3,
  plain: 2, // It takes nothing for granted.
  hint: 2,
  long: 2,
  comesFirst: 2,
  joinsUpSorted: 1,
  fillsDie: 1,
  labelled: 1,
  oneOfSeveral: 1, // Its tallies are for one case among others, as Day is beside Night.
};

/** A runner-up within this much of the best is worth a warning. */
const CLOSE = 1;

export type Evidence = Partial<Record<keyof typeof WEIGHTS, unknown>>;

export interface Proposal extends Omit<Answer, "above"> {
  /** Two readings of one sort give the same odds and entries. */
  sort?: string;
  evidence: Evidence;
  /** None, for prose. */
  tables(): Framed[];
}

/** What a layout gives: nothing, if it does not fit. */
export type Offer = Proposal | false | undefined;

function scoreOf({ evidence, keyLine }: Proposal, { keys }: Scene): number {
  const [key, value] = keyLine.toLowerCase().split(": ");
  let score = keys[key!]?.bare.toLowerCase() === value ? WEIGHTS.keyLine : 0;
  for (const name in evidence) if (evidence[name as keyof Evidence]) score += WEIGHTS[name as keyof Evidence];
  return score;
}

/** The best reading, with a warning if another comes close. Of two that tie, the earlier is taken. */
export function pick(proposals: readonly Offer[], scene: Scene, problems: Problem[]): Framed[] {
  const made = proposals.filter((each) => !!each);
  const ranked = made.map((each) => ({ sort: each.keyLine, ...each, score: scoreOf(each, scene) }));
  const [best] = ranked.sort((a, b) => b.score - a.score);
  const rival = ranked.find(({ sort, score }) => sort !== best!.sort && score >= best!.score - CLOSE);
  if (rival && best!.score < WEIGHTS.keyLine) problems.push(ambiguity(scene.place, best!, rival));
  return best?.tables() ?? [];
}
