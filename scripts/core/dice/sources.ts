import { Refusal } from "../problems/refusal.ts";
import { type Dice, eachDie, facesTotalling, isDigitDice } from "./dice.ts";

/** The faces that came up, and whether a person supplied them all. */
export interface Throw {
  faces: number[];
  typed: boolean;
  /** Only the total was typed, so the faces are made up. */
  summed?: true;
}

/**
 * Where faces come from. `key` names the step's position in the roll, and is the same whenever the roll gets there.
 * Dice that are read singly have no total.
 */
export type DiceSource = (dice: Dice, key: string, isReadSingly?: boolean) => Throw;

function sourceOfBits(next32: () => number): DiceSource {
  const face = (faces: number): number => {
    // Numbers past the last whole multiple of `faces` would favour the low faces.
    const limit = 2 ** 32 - (2 ** 32 % faces);
    let bits = next32();
    while (bits >= limit) bits = next32();
    return (bits % faces) + 1;
  };
  return (dice) => ({ faces: eachDie(dice).map(face), typed: false });
}

export function randomDice(): DiceSource {
  const bits = new Uint32Array(1024);
  let left = 0;
  return sourceOfBits(() => {
    if (!left) left = crypto.getRandomValues(bits).length;
    return bits[--left]!;
  });
}

/** The same seed gives the same faces on every machine: a small fast chaotic (sfc32) generator. */
export function seededDice(seed: string): DiceSource {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next32 = (): number => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  };
  for (const character of `${seed}${" ".repeat(16)}`) {
    b ^= character.codePointAt(0)!;
    next32();
  }
  return sourceOfBits(next32);
}

/** What a physical die shows, as a number: 00 is 100, and 0 on a d10 is 10. */
export function readFace(typed: string, faces: number): number {
  const showsZero = /^10+$/.test(String(faces));
  const face = /^\d+$/.test(typed) ? Number(typed) || (showsZero ? faces : 0) : 0;
  if (face >= 1 && face <= faces) return face;
  throw new Refusal(
    `A d${faces} can't show ${typed}.`,
    `Its faces are 1 to ${faces}${faces === 100 ? ", and 00 is 100" : ""}.`,
  );
}

/**
 * Takes faces off the front of `queue`, and from `rest` once it is empty. A d66 may be typed as one number. If it
 * `takesTotals`, a number too large for a step's first die is that step's total.
 */
export function typedDice(queue: string[], rest: DiceSource, takesTotals: boolean = true): DiceSource {
  return (dice, key, isReadSingly) => {
    const sizes = eachDie(dice);
    if (isDigitDice(dice) && queue[0]?.length === sizes.length) queue.unshift(...queue.shift()!);
    const isTotal = takesTotals && !isReadSingly && /^\d+$/.test(queue[0] ?? "") && Number(queue[0]) > sizes[0]!;
    const madeUp = isTotal && facesTotalling(dice, Number(queue[0]));
    if (madeUp && queue.shift()) return { faces: madeUp, typed: true, summed: true };
    const faces = queue.splice(0, sizes.length).map((typed, i) => readFace(typed, sizes[i]!));
    if (faces.length === sizes.length) return { faces, typed: true };
    return { faces: [...faces, ...rest(dice, key).faces.slice(faces.length)], typed: false };
  };
}
