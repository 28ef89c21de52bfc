import { distance } from "fastest-levenshtein";

/** The known word that a mistyped one was probably meant to be. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  const letters = (text: string): string => [...text].sort().join("");
  let best: string | undefined;
  let least = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const lower = candidate.toLowerCase();
    const edits = distance(word, lower);
    // Two swapped letters are one slip of the fingers.
    const slips = edits === 2 && letters(word) === letters(lower) ? 1 : edits;
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

export function didYouMean(typed: string, known: Iterable<string>, otherwise: string): string {
  const guess = nearest(typed, known);
  return guess === undefined ? otherwise : `Did you mean "${guess}"?`;
}
