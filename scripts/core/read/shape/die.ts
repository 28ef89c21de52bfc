import { type Dice, diceOf, endsOf, isDigitDice } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import type { Framed, Scene } from "./block.ts";
import type { Cell } from "./cells.ts";
import { diceIn, dieIn } from "./headers.ts";
import { coverOf, isWide, type Span } from "./spans.ts";

export interface TableDie {
  die?: Dice;
  modified?: boolean;
  /** Nothing settles the die, so it is the one that the ranges cover; but it may be this one. */
  other?: { die: Dice; modified?: boolean };
}

const USUAL_DICE = "d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d1000 d66 d666 2d4 2d6 2d8 2d10 2d12 3d6 d8+d12"
  .split(" ")
  .map((notation) => parseDice(notation)!);

/** Words that change a roll, or a signed number on its own, as in "+1 at night". */
const MODIFIER = /\b(?:bonus|modifi[eck])|(?:^|[\s(*]|\bDM)[+−]\d+(?![\dd])/i;

/** A die with a word added to it: "2d6 + level", "2W6 plus DM". */
const WITH_BONUS =
  /(?<![\p{L}\d])(\d{0,2}\p{L}\d{1,3})\W{0,2} ?(?:[+±]|plus|minus|and add(?:ing)?) ?(?!\d*\p{L}[\d%])\p{L}/giu;

const TOLD = /\brolls?\W{1,4}(?:an? )?\W{0,2}(\d?d[\d%]+(?: ?\+ ?(?:\d?d\d+|\p{L}+))?)(?![\d%]| ?times)/giu;

export function covers(die: Dice, spans: readonly Span[]): boolean {
  if (!spans.length) return false;
  const [low, high] = coverOf(spans);
  const [least, most] = endsOf(die);
  const [first, last] = [spans[0]!, spans.at(-1)!];
  const startsThere = low === least || (first.open && low > least) || (low === 0 && least === 1 && high === most - 1);
  return Boolean(startsThere && (high === most || (last.open && high < most) || (low === 0 && high === most - 1)));
}

export function usualDieOf(spans: readonly Span[]): Dice | undefined {
  return USUAL_DICE.find((die) => covers(die, spans));
}

/** A die that the title or the words above name, if the ranges bear it out. */
export function dieNearby(spans: readonly Span[], words: string): Dice | undefined {
  return diceIn(words).findLast((die) => covers(die, spans));
}

/** What the words last say to roll, up to the first word of its bonus: "2d6", or "1d8 + level". */
export function lastRollIn(words: string): string | undefined {
  return [...words.matchAll(TOLD)].at(-1)?.[1];
}

/** The die that the words say to roll, or that marks a title, as in "d100 Rumours" and "Traits (d10)". */
export function dieToRoll(words: string, title: string): Dice | undefined {
  return dieIn(lastRollIn(words) ?? /^1?d[\d%]+ |\(\d?d[\d%]+\)/im.exec(title)?.[0] ?? "");
}

/** Do the ranges hold every result of this die, and more? */
function liesWithin(die: Dice, spans: readonly Span[]): boolean {
  const [low, high] = coverOf(spans);
  const [least, most] = endsOf(die);
  return low <= least && most <= high && 3 * (most - least + 1) > high - low;
}

/** Ranges that match no die named near them may still be rolled on one: with a bonus, or with rows missing. */
function unnamedDie(spans: readonly Span[], words: string, earlier: string): TableDie {
  const fits = (die: Dice): boolean => liesWithin(die, spans);
  const boostedIn = (text: string): Dice | undefined =>
    [...text.matchAll(WITH_BONUS)].flatMap(([, die]) => dieIn(die!) ?? []).findLast(fits);
  const boosted = boostedIn(words);
  const isUsual = usualDieOf(spans);
  const told = dieToRoll(words, "");
  // "1d6 + Strength" over the rolls of a d8 may be damage.
  if (boosted && (!isUsual || boosted.notation === told?.notation)) return { die: boosted, modified: true };
  const [low, high] = coverOf(spans);
  if (spans.some((span) => span.open)) {
    // "2 or less" up to "12+" is a 2d6, not the d20 that would hold them.
    const exact = USUAL_DICE.find((die) => low > 1 && String(endsOf(die)) === String([low, high]));
    return exact ? { die: exact } : { other: { die: parseDice(high > 12 ? "d100" : "2d6")!, modified: high <= 12 } };
  }
  // A 2d6 table often starts at 1, which it can't roll.
  if (told && low === 1 && endsOf(told)[1] === high && fits(told)) return { die: told, modified: true };
  if (told && !isUsual && endsOf(told)[0] === low && endsOf(told)[1] > high) return { die: told };
  const nearby = !isUsual || MODIFIER.test(words) ? diceIn(words).findLast(fits) : undefined;
  const passedOver = boosted ?? nearby ?? (isUsual ? undefined : boostedIn(earlier));
  if (passedOver) return { other: { die: passedOver, modified: true } };
  const die = low > 1 ? dieNearby(spans, earlier) : undefined;
  if (die || isUsual || !spans.some(isWide)) return { die };
  // They fill no die that people own, so rows may be missing.
  const larger = USUAL_DICE.find(
    (usual) => !isDigitDice(usual) && endsOf(usual)[1] > high && endsOf(usual)[1] < 2 * high,
  );
  return { other: larger && { die: larger } };
}

/** The die of ranges: the header's, else one named nearby. With neither, the compiler takes the one that they cover. */
export function dieOfRanges(spans: Span[], headers: Cell[], title: string, intro: string, earlier = ""): TableDie {
  if (!spans.length) return {};
  const header = headers.find((cell) => dieIn(cell.bare));
  const [low, high] = coverOf(spans);
  // A title with its die is as good as a header, unless the ranges fill another.
  const titleDie = spans.length > 2 && usualDieOf(spans) ? undefined : dieToRoll("", title);
  const named = (header && dieIn(header.bare)) ?? dieNearby(spans, `${intro}\n${title}`) ?? titleDie;
  if (!named) return unnamedDie(spans, `${intro}\n${title}`, earlier);
  const die = asDigits(named, spans) ?? named;
  const [least, most] = endsOf(die);
  const hasBonus = /[\d%)] ?[-+−±] ?(?!\d*d[\d%])\p{L}|\d ?[+±]$|\bmod(?:s|ifie[dr]s?)?\b/iu.test(header?.bare ?? "");
  const mayRunPast = spans.some((span) => span.open) || MODIFIER.test(intro);
  // A table may also be numbered from 0, to one less than its die.
  const runsPast = mayRunPast && (high > most || (low < least && !(low === 0 && high === most - 1 && !spans[0]!.open)));
  return { die, modified: hasBonus || runsPast };
}

/**
 * Under "2d6" or "d44", rolls from 11 with no 10s among them are two dice read as digits; under "2d10", 1 to 100 are d%.
 * Under "d66", 1 to 66 are one die of 66 faces.
 */
function asDigits(die: Dice, spans: readonly Span[]): Dice | undefined {
  const [low, high] = coverOf(spans);
  if (die.notation === "2d10" && low <= 1 && high >= 99) return parseDice("d100");
  if (isDigitDice(die) && low === 1 && high === endsOf(die)[1]) return diceOf(1, high);
  const [tens, ones] = [Math.floor(high / 10), high % 10];
  if (low !== 11 || tens > 9 || ones < 2) return undefined;
  const isNamed = [`d${high}`, `2d${tens}`, `d${tens}`].includes(die.notation);
  const isDigit = (total: number): boolean => total % 10 >= 1 && total % 10 <= ones;
  const isDigits = isNamed && spans.every((span) => isDigit(span.low) && isDigit(span.high));
  return isDigits ? parseDice(`d${tens}*10+d${ones}`) : undefined;
}

/** The die that a list's header or the words above give it, if it has a face for each row. */
export function dieOfRows({ header, body, title }: Framed, { heading, intro }: Scene): Dice | undefined {
  return dieOfList(body.length, `${intro}\n${title?.bare ?? heading}\n${header?.[0]!.bare ?? ""}`);
}

/** The die of a plain list: one named nearby that has a result for each entry. */
export function dieOfList(length: number, words: string): Dice | undefined {
  return diceIn(words).findLast(
    (die) => length === (die.notation === "d66" ? 36 : endsOf(die)[1] - endsOf(die)[0] + 1),
  );
}
