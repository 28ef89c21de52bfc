import { escapeHtml } from "../text/html.ts";
import { capitalised } from "../text/slug.ts";
import type { GridCell } from "./view.ts";

/** The cells of a grid that hold plain text. */

export function wordsCell(text: string): GridCell {
  return { html: escapeHtml(capitalised(text)) };
}

export function rangeCell(text: string): GridCell {
  return { html: escapeHtml(text), kind: "range" };
}

export function figureCell(text: string | number): GridCell {
  return { html: escapeHtml(String(text)), kind: "figure" };
}
