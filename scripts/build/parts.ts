import { PDF_NAMES } from "../render/pdf-names.ts";

/** What `--only` chooses among, and the PDFs that each makes. Every other file that a build writes is the site's. */
const PARTS = {
  site: [],
  booklet: [PDF_NAMES.booklet],
  folded: [PDF_NAMES.folded],
  screen: [PDF_NAMES.screen],
  chart: [PDF_NAMES.chart, PDF_NAMES["chart-players"]],
} as const;

export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export function partOf(file: string): Part {
  return PART_NAMES.find((part) => (PARTS[part] as readonly string[]).includes(file)) ?? "site";
}
