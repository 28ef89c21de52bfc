import type { Say } from "./say.ts";

const LETTER_OF_A_DIE = /(?<![\p{L}_/.#]\d*)d(?=%|\d+(?![\p{L}\d])|\d+[x×k])/gu;

/** Spells the dice in some words as the book's language does: 2d6 is 2W6 in German. The label "d20" says how. */
export function withDieLetter(words: string, say: Say): string {
  const letter = say("d20").replace(/[^\p{L}]/gu, "") || "d";
  return letter === "d" ? words : words.replace(LETTER_OF_A_DIE, letter);
}
