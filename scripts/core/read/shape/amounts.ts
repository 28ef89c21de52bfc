import { type Cell, isNil } from "./cells.ts";

/** Each is half as likely as the one before. */
const RARITIES = [
  /^(?:very common|vc|abundant)$/i,
  /^(?:common|c|häufig|commune?|común|comum|comune)$/i,
  /^(?:uncommon|u|uc|ungewöhnlich|peu commune?|poco común|incomum|non comune)$/i,
  /^(?:rare|r|selten|rar[oa])$/i,
  /^(?:very[ -]rare|v\.? ?rare|vr?|sehr selten|très rare|(?:muy|muito|molto) rar[oa])$/i,
  /^(?:legendary|artifact|unique|extremely rare)$/i,
];

/** 3, 12.5%, 0,25, 1/6, "1 in 6" or tally marks, as a fraction. A dash is 0. */
export function amountOf(cell: Cell): [top: number, bottom: number] | undefined {
  if (isNil(cell)) return [0, 1];
  let text = cell.bare.normalize("NFKC");
  // 1,000 and 1.000 are a thousand: odds with three decimals start with a zero or end with a percent sign.
  if (/^[1-9]\d{0,2}(?:[,.' ]\d{3})+$/.test(text)) text = text.replace(/\D/g, "");
  if (/^[\d.]+e[-+]?\d\d?$/i.test(text)) text = String(Number(text));
  const [, top, bottom] = /^(\d{1,4})(?: ?[/⁄] ?|[- ]in[- ])([1-9]\d{0,3})$/.exec(text) ?? [];
  if (top) return [Number(top), Number(bottom)];
  const [, whole, decimals = ""] = /^\+?(\d{0,9})(?:[.,](\d+))? ?%?$/.exec(text) ?? [];
  if (!whole && !decimals) return /^[|Ix]{1,20}$/.test(text) ? [text.length, 1] : undefined;
  const kept = decimals.slice(0, 4).replace(/0+$/, "");
  return [Number(whole + kept), 10 ** kept.length];
}

/** Words of rarity as tallies: 8, 4, 2 and 1 from common to very rare. */
export function rarityOf({ bare }: Cell): [top: number, bottom: number] | undefined {
  const step = RARITIES.findIndex((words) => words.test(bare));
  return step < 0 ? undefined : [16, 2 ** step];
}

/** Do at least this share of the cells that are typed in have a value? */
export function holds(cells: readonly Cell[], valueOf: (cell: Cell) => unknown, share: number): boolean {
  const typed = cells.filter((cell) => !isNil(cell));
  return typed.length > 0 && typed.filter(valueOf).length >= share * typed.length;
}

export function totalOf(cells: readonly Cell[]): number {
  return cells.map((cell) => amountOf(cell) ?? [0, 1]).reduce((sum, [top, bottom]) => sum + top! / bottom!, 0);
}

export function arePercentages(cells: readonly Cell[]): boolean {
  return cells.every((cell) => isNil(cell) || cell.bare.endsWith("%")) && Math.abs(totalOf(cells) - 100) <= 1;
}
