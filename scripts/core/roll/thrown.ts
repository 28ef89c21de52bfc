import type { Step } from "./recorder.ts";

/** What a step's dice came to: "7", "7 (3, 4)", or with a bonus "9 + 2 = 11 (4, 5)". A typed total has no faces. */
export function thrownWords({ faces, total, bonus = 0, summed }: Step): string {
  const rolled = total - bonus;
  const sum = bonus ? `${rolled} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ${total}` : String(total);
  return !summed && (faces.length > 1 || faces[0] !== rolled) ? `${sum} (${faces.join(", ")})` : sum;
}
