/** An exact ratio in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const ZERO: Fraction = { top: 0n, bottom: 1n };
export const ONE: Fraction = { top: 1n, bottom: 1n };

export function fraction(top: bigint | number, bottom: bigint | number = 1n): Fraction {
  const [over, under] = [BigInt(top), BigInt(bottom)];
  let [a, b] = [over < 0n ? -over : over, under];
  while (b) [a, b] = [b, a % b];
  return { top: over / a, bottom: under / a };
}

/** The greatest one, of whole numbers that are small enough to need no `bigint`. */
export function commonDivisor(a: number, b: number): number {
  return b ? commonDivisor(b, a % b) : a;
}

export function add(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
}

export function multiply(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.top, a.bottom * b.bottom);
}

/** `b` must be above zero. */
export function divide(a: Fraction, b: Fraction): Fraction {
  return multiply(a, { top: b.bottom, bottom: b.top });
}

/** 1 − a. */
export function complement(a: Fraction): Fraction {
  return { top: a.bottom - a.top, bottom: a.bottom };
}

/** The chance that something with this chance happens at least once in so many tries. */
export function atLeastOnce(chance: Fraction, tries: number): Fraction {
  const miss = complement(chance);
  return complement({ top: miss.top ** BigInt(tries), bottom: miss.bottom ** BigInt(tries) });
}

export function toNumber({ top, bottom }: Fraction): number {
  return Number((top * 10n ** 15n) / bottom) / 1e15;
}

export function showFraction({ top, bottom }: Fraction): string {
  return `${top}/${bottom}`;
}

/** Never rounds a possible thing to 0%, nor an uncertain one to 100%. */
export function showPercent(chance: Fraction, decimals: number = 1): string {
  const rounded = Number((toNumber(chance) * 100).toFixed(decimals));
  const least = 1 / 10 ** decimals;
  if (rounded === 0 && chance.top > 0n) return `<${least}%`;
  if (rounded === 100 && chance.top < chance.bottom) return `>${100 - least}%`;
  return `${rounded}%`;
}

/** An expected number, which may be above 1 and so is no percentage: 1.5, 0.39, 0.0042. */
export function showAverage(average: Fraction): string {
  const number = toNumber(average);
  return number < 0.0001 && average.top
    ? "<0.0001"
    : String(Number(number < 0.1 ? number.toPrecision(2) : number.toFixed(2)));
}
