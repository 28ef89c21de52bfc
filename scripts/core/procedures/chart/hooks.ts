import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import { type Chart, pageAnchor, type PlayedChart } from "./rule.ts";

export const chartHooks: OwnHooks<Chart, PlayedChart> = {
  played: ({ kind, pages, areas, terrains, ...heading }): Whole<PlayedChart> => ({
    ...playedHeading(heading),
    kind,
    pages,
    areas,
    terrains,
  }),
  hosts: ({ pages }) => pages.flatMap(({ rows }) => rows.map(({ table }) => table)),
  indexed: (chart, { hosted }) =>
    chart.pages.map(({ rows }, index) => ({
      anchor: pageAnchor(chart, index + 1),
      encounters: rows.flatMap(({ table }) => hosted(table)?.entries ?? []),
    })),
  exported: ({ pages }, { hosted }) => [
    ...new Set(pages.flatMap(({ rows }) => rows.flatMap(({ table }) => hosted(table) ?? []))),
  ],
  showsSilhouettes: true,
  documents: ["chart", "chart-players"],
};
