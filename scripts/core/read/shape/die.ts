import { type Dice, diceOf, endsOf, isDigitDice } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import { diceIn, dieIn } from "./headers.ts";
import { coverOf, isWide, type Span } from "./spans.ts";

/** With no `die`, it is the one that the ranges cover; but it may be the `other`. */
export type TableDie = { die?: Dice; modified?: boolean; other?: TableDie };

const USUAL = "d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d1000 d66 d666 2d4 2d6 2d8 2d10 2d12 3d6 d8+d12";
const USUAL_DICE = USUAL.split(" ").map((notation) => parseDice(notation)!);

/** Words that change a roll, or a signed number on its own, as in "+1 at night". */
const MODIFIER = /\b(?:bonus|modifi[eck])|(?:^|[\s(*]|\bDM)[+−]\d+(?![\dd])/i;
/** A die with a word added to it: "2d6 + level", "2W6 plus DM". */
const WITH_BONUS = /\p{L}[\d%]+\W{0,2} ?(?:[+±]|plus|minus|and add(?:ing)?) ?(?!\d*\p{L}[\d%])\p{L}/iu;
const TOLD = /\b(?:rolls?|throw)\W{1,4}(?:an? )?\W{0,2}(\d?d[\d%]+(?: ?\+ ?(?:\d?d\d+|\p{L}+))?)(?![\d%]| ?times)/giu;

export function covers(die: Dice, spans: readonly Span[]): boolean {
  const [[low, high], [least, most]] = [coverOf(spans), endsOf(die)];
  const isFromZero = low === 0 && high === most - 1;
  const startsThere = low === least || (spans[0]?.open && low > least) || (isFromZero && least === 1);
  return Boolean(startsThere && (high === most || (spans.at(-1)!.open && high < most) || isFromZero));
}

export const usualDieOf = (spans: readonly Span[]): Dice | undefined => USUAL_DICE.find((die) => covers(die, spans));

/** A die that the title or the words above name, if the ranges bear it out. */
export function dieNearby(spans: readonly Span[], words: string): Dice | undefined {
  return diceIn(words).findLast((die) => covers(die, spans));
}

/** The die of a plain list: one named nearby that has a result for each entry. */
export function dieOfList(length: number, words: string): Dice | undefined {
  const resultsOf = (die: Dice): number => (die.notation === "d66" ? 36 : endsOf(die)[1] - endsOf(die)[0] + 1);
  return diceIn(words).findLast((die) => resultsOf(die) === length);
}

/** What the words last say to roll, up to the first word of its bonus: "2d6", or "1d8 + level". */
export const lastRollIn = (words: string): string | undefined => [...words.matchAll(TOLD)].at(-1)?.[1];

/** The die that marks a title, as in "d100 Rumours" and "Traits (d10)". */
export function dieOfTitle(title: string): Dice | undefined {
  return dieIn(/^1?d[\d%]+(?: |$)|[[(]\d?d[\d%]+[\])]/im.exec(title)?.[0] ?? "");
}

/** Ranges that match no die named near them may still be rolled on one: with a bonus, or with rows missing. */
function unnamedDie(spans: readonly Span[], words: string, earlier: string): TableDie {
  const [[low, high], usual, told] = [coverOf(spans), usualDieOf(spans), dieIn(lastRollIn(words) ?? "")];
  const isWithin = (die: Dice, [least, most]: number[] = endsOf(die)): unknown =>
    (low <= least! || spans[0]!.open) && most! <= high && 3 * (most! - least! + 1) > high - low;
  const near = diceIn(words).findLast((die) => isWithin(die));
  const hasBonus = MODIFIER.test(words) || WITH_BONUS.test(words);
  const isTold = near && near.notation === told?.notation;
  // "1d6 + Strength" over the rolls of a d8 may be damage. A 2d6 table often starts at 1, which it can't roll.
  const isMeant = isTold ? hasBonus || (low === 1 && endsOf(near)[1] === high) : !usual && WITH_BONUS.test(words);
  if (near && isMeant) return { die: near, modified: true };
  const withBonus = { other: { die: parseDice(high > 50 ? "d100" : high > 15 ? "d20" : "2d6")!, modified: true } };
  if (spans.some((span) => span.open)) {
    // "2 or less" up to "12+" is a 2d6, not the d20 that would hold them.
    const exact = USUAL_DICE.find((die) => low > 1 && String(endsOf(die)) === String([low, high]));
    return exact ? { die: exact } : withBonus;
  }
  if (told && !usual && endsOf(told)[0] === low && endsOf(told)[1] > high) return { die: told };
  const passedOver = usual ? hasBonus && near : (near ?? (WITH_BONUS.test(earlier) && dieIn(earlier)));
  if (passedOver && isWithin(passedOver)) return { other: { die: passedOver, modified: true } };
  const die = low > 1 ? dieNearby(spans, earlier) : undefined;
  if (die || usual || !spans.some(isWide)) return { die };
  // They fill no die that people own, so rows may be missing, or the roll may take a bonus.
  const larger = USUAL_DICE.find((each) => !isDigitDice(each) && endsOf(each)[1] > high && endsOf(each)[1] < 2 * high);
  return larger ? { other: { die: larger } } : high > 100 && high % 100 ? withBonus : {};
}

/** The die of ranges: the header's, else one named nearby. With neither, the compiler takes the one that they cover. */
export function dieOfRanges(spans: Span[], header: string, title: string, intro: string, earlier: string): TableDie {
  const [[low, high], words] = [coverOf(spans), `${intro}\n${title}`];
  // A title with its die is as good as a header, unless the ranges fill another.
  const named = dieIn(header) ?? dieNearby(spans, words) ?? (!(spans[2] && usualDieOf(spans)) && dieOfTitle(title));
  if (!named) return unnamedDie(spans, words, earlier);
  const die = asDigits(named, spans) ?? named;
  const [least, most] = endsOf(die);
  const hasBonus = /[\d%)] ?[-+−±] ?(?!\d*d[\d%])\p{L}|\d ?[+±]$|\bmod(?:s|ifie[dr]s?)?\b/iu.test(header);
  // A table may also be numbered from 0, to one less than its die.
  const runsPast = high > most || (low < least && !(low === 0 && high === most - 1 && !spans[0]!.open));
  return { die, modified: hasBonus || (runsPast && (spans.some((span) => span.open) || MODIFIER.test(intro))) };
}

/** Rolls from 11 with no 10s among them are dice read as digits. Under "2d10", 1 to 100 are d%; under "d66", 1 to 66 are flat. */
function asDigits(die: Dice, spans: readonly Span[]): Dice | undefined {
  const [low, high] = coverOf(spans);
  if (die.notation === "2d10" && low <= 1 && high >= 99) return parseDice("d100");
  if (isDigitDice(die) && low === 1 && high === endsOf(die)[1]) return diceOf(1, high);
  const [tens, ones] = [Math.floor(high / 10), high % 10];
  const isNamed = low === 11 && tens < 10 && ones > 1 && [`d${high}`, `2d${tens}`, `d${tens}`].includes(die.notation);
  const isDigit = (total: number): boolean => total % 10 >= 1 && total % 10 <= ones;
  const isDigits = isNamed && spans.every((span) => isDigit(span.low) && isDigit(span.high));
  return isDigits ? parseDice(`d${tens}*10+d${ones}`) : undefined;
}
