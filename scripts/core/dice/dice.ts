/** `count` dice of `faces` faces, their sum multiplied by `times`. A die that is subtracted has a negative `times`. */
export interface Term {
  count: number;
  faces: number;
  times: number;
  /** Only so many of the highest count; if negative, of the lowest. */
  keep?: number;
}

/** A dice expression. A plain number has no terms; a d66 is a d6 × 10 and a d6. */
export interface Dice {
  /** The one spelling of this expression: `d20`, `d100`, `2d6+1`, `d8+d12`, `d66`. */
  notation: string;
  terms: Term[];
  plus: number;
  /** The top face reads as 0, for a table numbered 00–99 or 0–9. */
  fromZero?: true;
}

export function diceOf(count: number, faces: number): Dice {
  return { notation: `${count === 1 ? "" : count}d${faces}`, terms: [{ count, faces, times: 1 }], plus: 0 };
}

export const D6: Dice = diceOf(1, 6);
export const D20: Dice = diceOf(1, 20);
export const D100: Dice = diceOf(1, 100);

function kept({ keep }: Term, faces: number[]): number[] {
  return keep ? faces.sort((a, b) => (b - a) * keep).slice(0, Math.abs(keep)) : faces;
}

/** How many of a term's dice count. */
export function countKept({ count, keep }: Term): number {
  return Math.abs(keep ?? count);
}

export function totalOf(dice: Dice, faces: readonly number[]): number {
  let total = dice.plus;
  let next = 0;
  for (const term of dice.terms) {
    for (const face of kept(term, faces.slice(next, (next += term.count))))
      total += term.times * (dice.fromZero ? face % term.faces : face);
  }
  return total;
}

/** The number of faces of each physical die, in the order rolled. */
export function eachDie(dice: Dice): number[] {
  const sizes: number[] = [];
  for (const term of dice.terms) for (let i = 0; i < term.count; i++) sizes.push(term.faces);
  return sizes;
}

/** The lowest and the highest total. */
export function endsOf(dice: Dice): [number, number] {
  let low = dice.plus - (dice.fromZero ? 1 : 0);
  let high = low;
  for (const term of dice.terms) {
    const { faces, times } = term;
    low += countKept(term) * Math.min(times, times * faces);
    high += countKept(term) * Math.max(times, times * faces);
  }
  return [low, high];
}

/** Some faces that give a total, if any do. */
export function facesTotalling(dice: Dice, total: number): number[] | undefined {
  const each = dice.terms.flatMap((term) =>
    Array.from({ length: term.count }, (_, index) => ({
      ...term,
      counts: index < countKept(term),
      // A die that is dropped shows the face that is dropped first.
      face: (term.keep ?? 0) < 0 ? term.faces : 1,
    })),
  );
  let left = total - endsOf(dice)[0];
  for (const die of each.filter(({ counts }) => counts).sort((a, b) => Math.abs(b.times) - Math.abs(a.times))) {
    const rise = Math.max(0, Math.min(die.faces - 1, Math.floor(left / Math.abs(die.times))));
    left -= rise * Math.abs(die.times);
    die.face = die.times > 0 ? 1 + rise : die.faces - rise;
  }
  return left === 0 ? each.map(({ face }) => face) : undefined;
}

export function isDigitDice(dice: Dice): boolean {
  return dice.terms.length > 1 && /^d6+$/.test(dice.notation);
}

/** How many digits a result is written with: two on d%, where 100 is 00, three on d1000, else as many as it has (0). */
export function paddingOf(dice: Dice): number {
  return /^d100+$/.test(dice.notation) ? dice.notation.length - 2 : 0;
}

/** A table's die as it is printed. */
export function showDie(dice: Dice): string {
  return dice.notation === "d100" ? "d%" : dice.notation.replaceAll("-", "−").replaceAll("*", "×");
}

/** A count as it is printed: 1d4, not d4. */
export function showCount(dice: Dice): string {
  return dice.notation
    .replace(/^d(?!66)/, "1d")
    .replaceAll("-", "−")
    .replaceAll("*", "×");
}
