import { bookletLayout } from "./booklet.ts";
import { wrapLayout } from "./covers.ts";
import { cardsLayout } from "./cards.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { looseChartLayout } from "./loose-chart.ts";
import { looseMapLayout } from "./loose-map.ts";
import { screenLayout } from "./screen.ts";

/** The layouts that `DOCUMENTS` names. */
export const LAYOUTS = {
  booklet: bookletLayout,
  cover: wrapLayout,
  screen: screenLayout,
  chart: looseChartLayout,
  map: looseMapLayout,
  cards: cardsLayout,
} satisfies Record<string, DocumentLayout>;
