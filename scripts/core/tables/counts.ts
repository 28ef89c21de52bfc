import type { Dice } from "../dice/dice.ts";
import { diceForRange, parseDice } from "../dice/notation.ts";
import { isDice, isStyle, plain, soleLink, type Text } from "../text/pieces.ts";
import { asOneMeasure, isMeasure } from "./measures.ts";
import type { Counted, PlayedEncounter } from "./table.ts";

/** Reads how many an entry's text says there are. */

type Count = Pick<Counted, "count" | "writtenCount" | "subject" | "one" | "measure" | "repeated">;

const RANGE = String.raw`(\d{1,4})(?: ?[-–—−] ?| to )(\d{1,5})`;
const WHOLE_RANGE = new RegExp(`^${RANGE}$`);
const LEADING = new RegExp(String.raw`^(${RANGE}|\d{1,9})((?:\s|[x×]\s).*)?$`, "s");
const CLOSING = new RegExp(String.raw`^(.*[^\s(]|)\s*\((${RANGE})\)$`, "s");
const JOINER = String.raw`(?:,? (?:and|&) |, ?)`;
const BEFORE_DICE = new RegExp(`${JOINER}$`, "i");
const AFTER_CLOSING = new RegExp(String.raw`^\)(${JOINER})`, "i");
const BEFORE_RANGE = new RegExp(String.raw`(${JOINER})(?=${RANGE}(?: \p{L}| $))`, "iu");

const tidy = (text: Text): Text => text.filter((piece) => piece !== "");

/** `2-5` as a count. */
export function rangeCount(written: string): Dice | undefined {
  const [, low, high] = WHOLE_RANGE.exec(written) ?? [];
  return high === undefined ? undefined : diceForRange(Number(low), Number(high));
}

function measures(subject: Text, { terms, plus }: Dice): true | undefined {
  return isMeasure(plain(subject, () => "…").slice(0, 80), !terms.length && plus % 5 === 0) || undefined;
}

/** `2d4 wolves`, `3 ogres`, `2-5 eels`, `**1d6** rats`; not `10-foot pit`, and not dice that count nothing. */
function leadingCount(text: Text): Count | undefined {
  const at = text.findIndex((piece) => !isStyle(piece));
  const first = text[at];
  const [, digits, low, , words = ""] = typeof first === "string" ? (LEADING.exec(first) ?? []) : [];
  const count = isDice(first) ? first.dice : digits && (low ? rangeCount(digits) : parseDice(digits));
  if (!count) return undefined;
  const after = tidy(text.with(at, words));
  if (isDice(first) && first.repeats)
    return soleLink(after) && { count, repeated: true, subject: after.filter((piece) => typeof piece !== "string") };
  const next = after.findIndex((piece) => !isStyle(piece));
  const rest = after[next];
  if (typeof rest !== "string" || !/^[x×]?\s/.test(rest)) return undefined;
  const subject = tidy(after.with(next, rest.replace(/^\s*(?:[x×]\s)?\s*/, "")));
  const measure = measures(subject, count);
  // With nothing to roll, a measure is only words.
  if (measure && !count.terms.length) return { measure };
  const one =
    measure && subject.map((piece, index) => (index || typeof piece !== "string" ? piece : asOneMeasure(piece)));
  return { count, writtenCount: low ? digits : undefined, subject, one, measure };
}

/** `wolves (2d4)` or `wolves (2-8)`, but not `level (1-3)`. */
function closingCount(text: Text): Count | undefined {
  const [before, dice, after] = text.slice(-3);
  const last = text.at(-1);
  const [, words = "", range] = typeof last === "string" && last.endsWith(")") ? (CLOSING.exec(last) ?? []) : [];
  const [count, subject] =
    range && !/\b(?:levels?|tiers?|cr|hd|ages?|pages?|rooms?|rolls?|on)$/i.test(words)
      ? [rangeCount(range), tidy([...text.slice(0, -1), words])]
      : typeof before === "string" && before.endsWith("(") && isDice(dice) && after === ")"
        ? [dice.dice, tidy([...text.slice(0, -3), before.slice(0, -1).trimEnd()])]
        : [];
  return count && subject?.length
    ? { count, writtenCount: range, subject, measure: measures(subject, count) }
    : undefined;
}

type Cut = { lead: string; text: Text };

/** Neither "1d6 hours old" nor "1d4 of them asleep" counts anything more. Dice in those are rolled among the words. */
function laterCount(text: Text): Count {
  const count = leadingCount(text) ?? closingCount(text) ?? {};
  const isRemark = count.measure ?? /^of (?:them|which|whom|these|those)\b/i.test(plain(count.subject ?? [], String));
  return isRemark && !count.writtenCount ? { measure: true } : count;
}

/** Cuts a text before each count that comes straight after "and" or a comma, outside brackets; and in "orcs (1d4) and goblins (1d6)". */
function cutAtCounts(text: Text): Cut[] {
  const cuts: Cut[] = [{ lead: "", text: [] }];
  const countsClose = !leadingCount(text) && closingCount(text);
  const pieces = text.filter((piece) => !isStyle(piece));
  let depth = 0;
  const add = (words: string, lead: string | undefined): void => {
    depth += words.split("(").length - words.split(")").length;
    const own = cuts.at(-1)!.text;
    own.push(words);
    if (lead && depth <= 0 && tidy(own).length) cuts.push({ lead, text: [] });
    else own.push(`${own.pop() as string}${lead ?? ""}`);
  };
  pieces.forEach((piece, index) => {
    if (typeof piece !== "string") return void cuts.at(-1)!.text.push(piece);
    const closing = countsClose && isDice(pieces[index - 1]) && AFTER_CLOSING.exec(piece);
    if (closing) add(")", closing[1]);
    // Each split gives the words before it, the joiner, and the two ends of the range that it looked at.
    const split = (closing ? piece.slice(closing[0].length) : piece).split(BEFORE_RANGE);
    for (let at = 0; at + 1 < split.length; at += 4) add(split[at]!, split[at + 1]);
    const words = split.at(-1)!;
    const follows = pieces.slice(index + 1, index + 4);
    const isCount = isDice(follows[0]) && (follows[0].repeats ?? leadingCount(follows));
    const lead = isCount ? BEFORE_DICE.exec(words)?.[0] : undefined;
    add(words.slice(0, words.length - (lead?.length ?? 0)), lead);
  });
  return cuts.map(({ lead, text }) => ({ lead, text: tidy(text) }));
}

/** `given` is the count that was written apart from the text, as `number`. */
export function countsIn(text: Text, given?: Count): Count & Pick<PlayedEncounter, "parts"> {
  const own = (words: Text): Count =>
    given
      ? {
          count: given.count,
          writtenCount: given.writtenCount,
          measure: measures(words, given.count!),
          repeated: soleLink(words) && given.repeated,
        }
      : (leadingCount(words) ?? closingCount(words) ?? {});
  const mayHaveMore = text.some((piece) => typeof piece === "string" && /,| (?:and|&) /i.test(piece));
  const [first, ...others] = mayHaveMore ? cutAtCounts(text) : [];
  if (!others.length) return own(text);
  const parts = [
    { ...first!, ...own(first!.text) },
    ...others.map((other) => ({ ...other, ...laterCount(other.text) })),
  ];
  return parts.some(({ count }) => count) ? { ...own(text), parts } : own(text);
}
