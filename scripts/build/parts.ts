/** What `--only` chooses among, and the PDFs that each makes. Every other file that a build writes is the site's. */
export const PARTS = {
  site: [],
  booklet: ["booklet.pdf"],
  folded: ["booklet-folded.pdf"],
  screen: ["screen.pdf"],
  chart: ["chart.pdf", "chart-players.pdf"],
} as const;

export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export function partOf(file: string): Part {
  return PART_NAMES.find((part) => (PARTS[part] as readonly string[]).includes(file)) ?? "site";
}
