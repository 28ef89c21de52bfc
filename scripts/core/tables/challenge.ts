const PARTS = [2, 3, 4, 6, 8];
const XP_OF_PARTS: Record<number, number> = { 8: 25, 4: 50, 2: 100 };

/** The XP of each whole challenge rating, from 0. */
const XP = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
  22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
];

/** The number in a CR as it is typed or as a spreadsheet saves it: 1/8, ⅛, 0.125, 0,125, 2.0, "CR 3", "3 (700 XP)". */
function valueOf(written: string): number {
  const plain = written.normalize("NFKC").replace(/^\s*CR\s*|\(.*\)\s*$/gi, "");
  const [, top, bottom = "1"] = /^\s*(\d*[.,]?\d+)\s*(?:[/⁄]\s*(\d+))?\s*$/.exec(plain) ?? [];
  return Number(top?.replace(",", ".")) / Number(bottom);
}

/** 8 for an eighth, which a cell that shows two decimals saves as 0.13. */
function partOf(value: number): number | undefined {
  return PARTS.find((bottom) => Math.abs(value - 1 / bottom) < 0.0051);
}

/** A CR in its one spelling. What is no plain number stays as the author wrote it. */
export function showChallenge(written: string): string {
  const value = written.includes("(") ? NaN : valueOf(written);
  return partOf(value) ? `1/${partOf(value)}` : Number.isInteger(value) ? String(value) : written;
}

/** Nothing for a CR that is not on the scale, such as "1–3" or "varies". */
export function xpOfChallenge(written: string): number | undefined {
  const value = valueOf(written);
  return XP_OF_PARTS[partOf(value) ?? 0] ?? XP[value];
}
