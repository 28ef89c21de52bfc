export interface Paper {
  widthIn: number;
  heightIn: number;
}

const mm = (width: number, height: number): Paper => ({ widthIn: width / 25.4, heightIn: height / 25.4 });

export const PAPERS = {
  letter: { widthIn: 8.5, heightIn: 11 },
  a4: mm(210, 297),
  "half-letter": { widthIn: 5.5, heightIn: 8.5 },
  a5: mm(148, 210),
} as const;

export type PaperName = keyof typeof PAPERS;
export const PAPER_NAMES = Object.keys(PAPERS) as PaperName[];

/** The sheet that a home printer takes, where this is the booklet's paper, and the half of it that a folded page is. */
export function familyOf(paper: PaperName): { sheet: PaperName; half: PaperName } {
  return paper === "a4" || paper === "a5" ? { sheet: "a4", half: "a5" } : { sheet: "letter", half: "half-letter" };
}

const INCHES: Record<string, number> = { in: 1, '"': 1, cm: 1 / 2.54, mm: 1 / 25.4 };

/** A paper's name, or a size from 2 to 48 inches such as `4x6in` or `100 × 150 mm`. */
export function parsePaper(written: string): Paper | undefined {
  const text = written.toLowerCase().replace(/\s+/g, "");
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as PaperName];
  const [, width, height, unit = ""] = /^([\d.]+)(?:in|"|cm|mm)?[x×]([\d.]+)(in|"|cm|mm)$/.exec(text) ?? [];
  const [widthIn, heightIn] = [Number(width) * INCHES[unit]!, Number(height) * INCHES[unit]!];
  return [widthIn, heightIn].every((side) => side >= 2 && side <= 48) ? { widthIn, heightIn } : undefined;
}

export function turned({ widthIn, heightIn }: Paper, orientation: "landscape" | "portrait"): Paper {
  const [short, long] = [Math.min(widthIn, heightIn), Math.max(widthIn, heightIn)];
  return orientation === "landscape" ? { widthIn: long, heightIn: short } : { widthIn: short, heightIn: long };
}

export const THEMES = ["parchment", "ink"] as const;
export type Theme = (typeof THEMES)[number];
