/** The printed documents, and the PDF that each becomes. */
export const PDF_NAMES = {
  booklet: "booklet.pdf",
  folded: "booklet-folded.pdf",
  screen: "screen.pdf",
  chart: "chart.pdf",
  "chart-players": "chart-players.pdf",
} as const;
export type DocumentName = keyof typeof PDF_NAMES;
