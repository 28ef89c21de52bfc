import type { Step } from "../../core/roll/recorder.ts";
import { findAll } from "../page/document.ts";

export function rowSelector(source: string, row: number | string | undefined): string {
  return `[data-source="${CSS.escape(source)}"] [data-row="${row}"]`;
}

/** Lights up the rows that these steps landed on and kept, and no others. Returns them in the page's order. */
export function lightRows(steps: readonly Pick<Step, "source" | "row" | "refused">[]): HTMLElement[] {
  for (const row of findAll("[data-row][aria-current]")) row.ariaCurrent = null;
  const selectors = steps.filter(({ refused }) => !refused).map(({ source, row }) => rowSelector(source, row));
  const rows = selectors.length ? findAll([...new Set(selectors)].join()) : [];
  for (const row of rows) row.ariaCurrent = "true";
  return rows;
}

export function lightRowInAddress(): void {
  const [, source, row] = /^#(.+):(\d+)$/.exec(location.hash) ?? [];
  if (source) lightRows([{ source: decodeURI(source), row: Number(row) }])[0]?.scrollIntoView({ block: "center" });
}
