import { type Dice, endsOf } from "../dice/dice.ts";
import { limitBrokenBy, parseDice } from "../dice/notation.ts";

const usable = (dice: Dice | undefined): Dice | undefined =>
  dice && !limitBrokenBy(dice) && endsOf(dice)[1] >= 1 ? dice : undefined;

/** `3d8+1` or `14`. Of `14 (3d8+1)` and `3d8+1 (14)`, the dice. */
export function parseHitPoints(written: string): Dice | undefined {
  const [, outer = "", inner = ""] = /^([^(]*)(?:\(([^)]*)\))?$/.exec(written.replace(/\s*hp\b/gi, "").trim()) ?? [];
  const [first, second] = [outer, inner].map((each) => parseDice(each.replace(/\.0\s*$/, "")));
  return usable(second?.terms.length ? second : first);
}

/**
 * Old-school hit dice: `3+1` is 3d8+1, and `1/2` is 1d4. Stars for special powers, and an average in brackets, change
 * nothing.
 */
export function parseHitDice(written: string): Dice | undefined {
  const plain = written.normalize("NFKC").replace(/\(.*\)|[*\s]|(?<=\d)\.0$/g, "");
  const part = /^(?:1[/⁄]([248])|0?[.,](5))$/.exec(plain);
  if (part) return parseDice(`1d${8 / Number(part[1] ?? 2)}`);
  const [, count, bonus = ""] = /^(\d+)([-+−–]\d+)?$/.exec(plain) ?? [];
  return usable(parseDice(count ? `${count}d8${bonus}` : plain));
}

/** `200`, `1,100` or `1 100 XP`. */
export function parseXp(written: string): number | undefined {
  const digits = written.replace(/\s*xp$|\.0$/i, "").replace(/[,.\s](?=\d{3}\b)/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

/** Rounded down, as stat blocks give it. */
export function averageOf(dice: Dice): number {
  const [low, high] = endsOf(dice);
  return Math.max(1, Math.floor((low + high) / 2));
}
