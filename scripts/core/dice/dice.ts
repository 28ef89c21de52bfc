/** `count` dice of `faces` faces, their sum multiplied by `times`. A die that is subtracted has a negative `times`. */
export interface Term {
  count: number;
  faces: number;
  times: number;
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

export function totalOf(dice: Dice, faces: readonly number[]): number {
  let total = dice.plus;
  let next = 0;
  for (const term of dice.terms) {
    for (let i = 0; i < term.count; i++) {
      const face = faces[next++]!;
      total += term.times * (dice.fromZero ? face % term.faces : face);
    }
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
  for (const { count, faces, times } of dice.terms) {
    low += count * Math.min(times, times * faces);
    high += count * Math.max(times, times * faces);
  }
  return [low, high];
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
