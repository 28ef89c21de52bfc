import { limitBrokenBy, parseDice } from "../dice/notation.ts";
import { quoted } from "../problems/phrases.ts";
import { type Place, warning } from "../problems/problem.ts";
import { isDice, type Text } from "../text/pieces.ts";
import type { Compiling } from "./compiling.ts";

/** Dice that were left among the words: `4d6dl1`, `4dF`, `0d6`, `x2d4`. "Two d6s" and "room D12a" are only words. */
const UNREAD =
  /(?<![\p{L}\p{N}/_=.-])(?:[xX]?\d+[dD](?:[\d%]|[fF]\b)|\d+d(?=[-+]\d)|^\d+d(?= \p{L})|x?d\d(?!\d*['’]?s\b))[^\s,;)]*/u;

/** What other rollers take as part of the dice before it: `3d6! orcs`, `5d10>7`, `1d6/2 orcs`, `1d4+1b`, `4d6 kh3`. */
const TAIL =
  /^(?: (?:[kK][hHlL]\d*|(?:k|d[hl])\d+)\b|!+(?:[<>=]?\d+|p)|!+(?= \p{Ll})|[<>]=?\d+|\/\d(?= )|[-+]\d+\p{L}+|\+(?= \p{L}|$))/u;

/** A number of dice that stands apart from its die: `2 d6 orcs`, `(1d4)d6`. */
const HEAD = /^(?:\d+ |\))$/;

/** Those have an error already. */
function isPastLimit(written: string): boolean {
  const dice = parseDice(written);
  return Boolean(dice && limitBrokenBy(dice));
}

/** Warns of whatever looks like dice in a text that is rolled, and was not understood. */
export function warnOfStrayDice(text: Text, place: Place, { problems }: Compiling): void {
  text.forEach((piece, index) => {
    if (typeof piece !== "string") return;
    const before = text[index - 1];
    const tail = isDice(before) && TAIL.exec(piece)?.[0];
    const next = text[index + 1];
    const head = isDice(next) && /^d/i.test(next.written) && HEAD.exec(piece)?.[0];
    const partly = tail ? before : head ? next : undefined;
    const stray = tail
      ? before.written + tail
      : head
        ? (isDice(before) ? `(${before.written}` : "") + head + next.written
        : UNREAD.exec(piece)?.[0].replace(/[.:?]+$/, "");
    if (!stray || isPastLimit(stray)) return;
    const fact = `${quoted(stray)} looks like dice, but ${partly ? `only ${partly.written} is understood and rolled` : "is not understood, so it is not rolled"}.`;
    const fix = "Write dice such as 2d6+1, 3d6×10 or 4d6kh3, with a space after them. Or put `backticks` around it.";
    problems.push(warning(place, "unknown-dice", fact, fix));
  });
}
