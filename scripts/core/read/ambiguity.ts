import { type Place, type Problem, warning } from "../problems/problem.ts";

/** One way to read a file, and the line of keys that makes it the only way. */
export interface Answer {
  /** In the GM's words, to follow "Read as": "rolls of a d6". */
  label: string;
  keyLine: string;
  /** The first line of the table, above which the key line goes. */
  above: Place;
}

/** Its readings are the one that was taken, then the other. */
export type Ambiguity = Problem & { readings: [Answer, Answer] };

export const isAmbiguity = (problem: Problem): problem is Ambiguity => "readings" in problem;

export function ambiguity(above: Place, ...readings: Omit<Answer, "above">[]): Ambiguity {
  const [taken, other] = readings.map(({ label, keyLine }) => ({ label, keyLine, above })) as [Answer, Answer];
  const fact = `This was read as ${taken.label}, but it may be ${other.label}.`;
  const fix = `Put a line above it that says "${taken.keyLine}" for the first, or "${other.keyLine}" for the second.`;
  return { ...warning(above, "ambiguous", fact, fix), readings: [taken, other] };
}
