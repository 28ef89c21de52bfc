const FRACTIONS: [shown: string, value: number, xp: number][] = [
  ["1/8", 0.125, 25],
  ["1/4", 0.25, 50],
  ["1/2", 0.5, 100],
];

/** The XP of each whole challenge rating, from 0. */
const XP = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
  22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
];

/** The number in a CR as it is typed or as a spreadsheet saves it: 1/8, ⅛, 0.125, 0,125, 2.0, "CR 3", "3 (700 XP)". */
function valueOf(written: string): number {
  const plain = written.normalize("NFKC").replace(/^\s*CR\s*|\(.*\)\s*$/gi, "");
  const [, top, bottom = "1"] = /^\s*(\d*[.,]?\d+)\s*(?:[/⁄]\s*(\d+))?\s*$/.exec(plain) ?? [];
  const value = Number(top?.replace(",", ".")) / Number(bottom);
  // A cell that shows two decimals saves an eighth so.
  return value === 0.13 || value === 0.12 ? 0.125 : value;
}

/** A CR in its one spelling. One that is not on the scale stays as the author wrote it. */
export function showChallenge(written: string): string {
  if (written.includes("(")) return written;
  const value = valueOf(written);
  return FRACTIONS.find((each) => each[1] === value)?.[0] ?? (XP[value] ? String(value) : written);
}

/** Nothing for a CR that is not on the scale, such as "1–3" or "varies". */
export function xpOfChallenge(written: string): number | undefined {
  const value = valueOf(written);
  return FRACTIONS.find((each) => each[1] === value)?.[2] ?? XP[value];
}
