import { label } from "../words/say.ts";

export interface PrintedDocument {
  pdf: string;
  /** What `--only` calls it. */
  part: string;
  title: string;
  /** Its template in `layouts/print/`, and the way its pages are set. */
  layout: string;
}

/** The printed documents. `--only`, the build, the preview, the home page and the files' names all come from this. */
export const DOCUMENTS = {
  booklet: { pdf: "booklet.pdf", part: "booklet", title: label("Booklet"), layout: "booklet" },
  folded: { pdf: "booklet-folded.pdf", part: "folded", title: label("Booklet to fold"), layout: "booklet" },
  cover: { pdf: "cover.pdf", part: "booklet", title: label("Cover for a print shop"), layout: "cover" },
  screen: { pdf: "screen.pdf", part: "screen", title: label("GM screen"), layout: "screen" },
  chart: { pdf: "chart.pdf", part: "chart", title: label("Picture chart"), layout: "chart" },
  "chart-players": { pdf: "chart-players.pdf", part: "chart", title: label("Players’ chart"), layout: "chart" },
  map: { pdf: "map.pdf", part: "map", title: label("Map"), layout: "map" },
  "map-players": { pdf: "map-players.pdf", part: "map", title: label("Players’ map"), layout: "map" },
  cards: { pdf: "cards.pdf", part: "cards", title: label("Area cards"), layout: "cards" },
} as const satisfies Record<string, PrintedDocument>;

export type DocumentName = keyof typeof DOCUMENTS;
export const DOCUMENT_NAMES = Object.keys(DOCUMENTS) as DocumentName[];

export function documentPrintedAs(pdf: string): (typeof DOCUMENTS)[DocumentName] | undefined {
  return Object.values(DOCUMENTS).find((each) => each.pdf === pdf);
}
