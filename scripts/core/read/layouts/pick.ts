/** Layouts only propose. This is the one place that chooses among their readings, and that says when it is unsure. */

import type { Problem } from "../../problems/problem.ts";
import { ambiguity } from "../ambiguity.ts";
import type { Framed, SourceBlock } from "../shape/block.ts";
import type { KeyLines } from "../shape/key-lines.ts";

const WEIGHTS = {
  /** A line of keys above it says so. */
  keyLine: 100,
  /** The words around it are those of steps, gear or scores. */
  readsAsProse: 10,
  headerSays: 7,
  dieNamed: 7,
  /** It has a block id, for Dice Roller to roll it by. */
  linkable: 7,
  totals100: 7,
  amongProse: 5,
  /** Some of its numbers are ranges such as 1-3. */
  trueRanges: 4,
  /** Nothing else is under its heading, or in its file. */
  alone: 4,
  toldToRoll: 4,
  shortNames: 4,
  /** Its numbers are set off from their text, as counts are not. */
  marked: 4,
  joinsUp: 3,
  shapeFits: 3,
  /** No header gives its numbers another meaning. */
  unlabelled: 3,
  numbers: 3,
  standsApart: 3,
  titleLike: 3,
  /** It takes nothing for granted. */
  plain: 2,
  hint: 2,
  long: 2,
  comesFirst: 2,
  joinsUpSorted: 1,
  fillsDie: 1,
  labelled: 1,
};

/** A runner-up within this much of the best is worth a warning. */
const CLOSE = 1;

export type Evidence = Partial<Record<keyof typeof WEIGHTS, unknown>>;

export interface Proposal {
  /** In the GM's words, to follow "Read as". */
  label: string;
  /** The line that would make it the only reading. Two readings with the same `sort` give the same odds and entries. */
  keyLine: string;
  sort?: string;
  evidence: Evidence;
  /** None, for prose. */
  tables(): Framed[];
}

/** A block, and what stands around it. */
export interface Scene extends SourceBlock {
  /** The nearest heading or caption. */
  heading: string;
  /** The paragraphs just above, which may name the die. */
  intro: string;
  /** What the file last said to roll under an earlier heading, which tells a d8+d12 from a 2d10. */
  earlierRoll?: string;
  keys: KeyLines;
  isAlone?: boolean;
  /** Its file has nothing else but headings. */
  isAll?: boolean;
}

export type LayoutRule = (scene: Scene, earlier: readonly Proposal[]) => Proposal | false | undefined;

function scoreOf({ evidence, keyLine }: Proposal, { keys }: Scene): number {
  const [key, value] = keyLine.toLowerCase().split(": ");
  let score = keys[key!]?.bare.toLowerCase() === value ? WEIGHTS.keyLine : 0;
  for (const name in evidence) if (evidence[name as keyof Evidence]) score += WEIGHTS[name as keyof Evidence];
  return score;
}

/** The best reading, with a warning if another comes close. Of two that tie, the earlier rule's is taken. */
export function pick(rules: readonly LayoutRule[], scene: Scene, problems: Problem[]): Proposal | undefined {
  const proposals: Proposal[] = [];
  for (const rule of rules) proposals.push(...[rule(scene, proposals) || []].flat());
  const ranked = proposals
    .map((proposal) => ({ proposal, score: scoreOf(proposal, scene), sort: proposal.sort ?? proposal.keyLine }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const rival = ranked.find(({ sort }) => sort !== best!.sort);
  if (best && rival && rival.score >= best.score - CLOSE && best.score < WEIGHTS.keyLine)
    problems.push(ambiguity(scene.place, best.proposal, rival.proposal));
  return best?.proposal;
}
