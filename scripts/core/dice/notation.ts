import { LIMITS } from "../problems/limits.ts";
import type { Dice, Term } from "./dice.ts";
import { memoised } from "./memo.ts";

const DIE = String.raw`\d{0,9}[dDwW](?:%|\d{1,9})(?:[kK][hHlL]?\d{0,3})?`;
const TIMES = String.raw`(?: ?[×xX*] ?(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?![dDwW]?\d))`;
const ADDEND = String.raw`(?:${DIE}|\d{1,9})${TIMES}?`;
// In prose, "1d6 - 3 of them asleep" is a dash: a minus has no spaces around it.
const SUM = String.raw`${DIE}${TIMES}?(?:(?: ?\+ ?|[-−–]| − )${ADDEND}){0,200}`;

const MOST_FACES_TO_KEEP_FROM = 2000;

/** Finds dice in running text. */
export const DICE_IN_TEXT: RegExp = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:\(${SUM}\)${TIMES}|${SUM})(?![\p{N}%]|\p{L}(?<![gscep](?=p\b)|[xX](?![\p{L}\p{N}])))`,
  "gu",
);

/** Reads `2d6+1`, `d%`, `W20`, `d8+d12`, `3d6×10`, `(1d4+1)x10`, `4d6kh3`, `d66` or a plain number. */
export const parseDice: (written: string) => Dice | undefined = memoised(diceIn);

function diceIn(written: string): Dice | undefined {
  const text = written
    .toLowerCase()
    .replace(/(?<=\d)\s+(?=\d)/g, "?")
    .replace(/\s+|(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/[−–]/g, "-")
    .replace(/[×x]/g, "*")
    .replaceAll("w", "d");
  const [, sum = text, factor = "1"] = /^\((.+)\)\*(\d{1,9})$/.exec(text) ?? [];
  const terms: Term[] = [];
  let plus = 0;
  for (const addend of sum.split(/(?=[+-])/)) {
    const match = /^([+-]?)(?:(\d{0,9})d(%|\d{1,9})(k[hl]?\d{0,3})?|(\d{1,9}))(?:\*(\d{1,9}))?$/.exec(addend);
    if (!match) return undefined;
    const [, sign, count, size, keeps, constant, multiplier = "1"] = match;
    const times = (sign === "-" ? -1 : 1) * Number(multiplier) * Number(factor);
    if (size === undefined) plus += Number(constant) * times;
    else {
      const own = termsOf(Number(count || 1), size, times);
      const keep = keeps ? Number(keeps.replace(/\D/g, "") || 1) : own[0]!.count;
      if (keeps && (!keep || keep > own[0]!.count || own.length > 1)) return undefined;
      if (keep < own[0]!.count) own[0]!.keep = keeps!.includes("l") ? -keep : keep;
      terms.push(...own);
    }
  }
  if (terms.some((term) => !term.count || !term.faces || !term.times)) return undefined;
  return { notation: spell(terms, plus), terms, plus };
}

function termsOf(count: number, size: string, times: number): Term[] {
  if (/^6{2,4}$/.test(size))
    return [...size].map((_, i) => ({ count, faces: 6, times: times * 10 ** (size.length - 1 - i) }));
  return [{ count, faces: size === "%" || size === "00" ? 100 : Number(size), times }];
}

function spell(terms: readonly Term[], plus: number): string {
  const isDigit = (term: Term, i: number): boolean =>
    term.count === 1 && term.faces === 6 && term.times === 10 ** (terms.length - 1 - i);
  const dice =
    terms.length > 1 && terms.every(isDigit)
      ? [`d${"6".repeat(terms.length)}`]
      : terms.map(({ count, faces, times, keep }) => {
          const kept = keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : "";
          const size = Math.abs(times);
          return `${times < 0 ? "-" : "+"}${count === 1 ? "" : count}d${faces}${kept}${size === 1 ? "" : `*${size}`}`;
        });
  const constant = plus || !terms.length ? `${plus < 0 ? "" : "+"}${plus}` : "";
  return (dice.join("") + constant).replace(/^\+/, "");
}

/** The limit that these dice break, in words. */
export function limitBrokenBy({ terms }: Dice): string | undefined {
  if (terms.reduce((sum, term) => sum + term.count, 0) > LIMITS.dice) return "the limit of 100 dice in an expression";
  if (terms.some((term) => term.faces > LIMITS.faces)) return "the limit of 1,000 faces on a die";
  if (terms.reduce((sum, { keep, count, faces }) => sum + (keep ? count * faces : 0), 0) > MOST_FACES_TO_KEEP_FROM)
    return "the limit of 2,000 faces in all on dice of which some are kept";
  return undefined;
}

/** The dice of a count such as 2–8: so many of a usual die if that fits, or else one die and a number. */
export function diceForRange(low: number, high: number): Dice | undefined {
  if (high <= low) return undefined;
  const isUsual = low <= LIMITS.dice && [4, 6, 8, 10, 12, 20].includes(high / low);
  const [count, faces, plus] = isUsual ? [low, high / low, 0] : [1, high - low + 1, low - 1];
  const terms = [{ count, faces, times: 1 }];
  return faces > LIMITS.faces ? undefined : { notation: spell(terms, plus), terms, plus };
}
