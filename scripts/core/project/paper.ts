import { slug } from "../text/slug.ts";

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
export function familyOf(paper: string): { sheet: PaperName; half: PaperName } {
  return /^a\d$|[cm]m$/.test(paper) ? { sheet: "a4", half: "a5" } : { sheet: "letter", half: "half-letter" };
}

const INCHES: Record<string, number> = { in: 1, '"': 1, cm: 1 / 2.54, mm: 1 / 25.4, pt: 1 / 72 };

/** A length with its unit, such as `3mm` or `0.125 in`. */
export function parseInches(written: string): number | undefined {
  const [, number = "", unit = ""] = /^(\d*[.,]?\d+) *(in|"|cm|mm|pt)$/.exec(written.trim().toLowerCase()) ?? [];
  return unit ? Number(number.replace(",", ".")) * INCHES[unit]! : undefined;
}

/** A paper's name, or a size from 2 to 48 inches such as `4x6in` or `100 × 150 mm`. */
export function parsePaper(written: string): Paper | undefined {
  const text = spelled(written);
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as PaperName];
  const [, width, own, height, unit] = /^([\d.,]+)(in|"|cm|mm)?[x×]([\d.,]+)(in|"|cm|mm)$/.exec(text) ?? [];
  const [widthIn = 0, heightIn = 0] = [parseInches(`${width}${own ?? unit}`), parseInches(`${height}${unit}`)];
  return [widthIn, heightIn].every((side) => side >= 2 && side <= 48) ? { widthIn, heightIn } : undefined;
}

function spelled(written: string): string {
  const text = written.toLowerCase().replace(/\s+/g, "");
  return PAPER_NAMES.find((name) => name === slug(written)) ?? text.replace(/inch(es)?|[”″]/g, "in");
}

/** A smaller page has no room for a table between its margins. */
const SMALLEST_BOOKLET_IN = 3.5;
export const HOW_TO_WRITE_PAPER: string =
  "Write letter, a4, half-letter, a5, or a size from 3.5 to 48 inches such as 6x9in or 170x240mm.";

/** The booklet's paper, a name or a size, in one spelling. */
export function parseBookletPaper(written: string): string | undefined {
  const { widthIn = 0, heightIn = 0 } = parsePaper(written) ?? {};
  return Math.min(widthIn, heightIn) >= SMALLEST_BOOKLET_IN ? spelled(written) : undefined;
}

/** The size of a paper that `parseBookletPaper` gave. */
export function paperOf(paper: string): Paper {
  return parsePaper(paper)!;
}

export function turned({ widthIn, heightIn }: Paper, orientation: "landscape" | "portrait"): Paper {
  const [short, long] = [Math.min(widthIn, heightIn), Math.max(widthIn, heightIn)];
  return orientation === "landscape" ? { widthIn: long, heightIn: short } : { widthIn: short, heightIn: long };
}

export const THEMES = ["parchment", "ink"] as const;
export type Theme = (typeof THEMES)[number];
