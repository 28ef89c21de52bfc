import { type Misfit, misfitOf } from "./report.ts";

/** Every row and cell of the chart, which must all be on the pages at the end. */
export function countRows(parent: ParentNode): number {
  return parent.querySelectorAll("tbody > tr, .cell, .area").length;
}

/**
 * A fixed page clips in silence, so look for columns that run off it. A column that was opened too far, because its
 * rows came out taller than measured, is closed again first.
 */
export function overflows(pages: readonly HTMLElement[]): Misfit[] {
  const excessOf = (column: HTMLElement): number =>
    column.lastElementChild!.getBoundingClientRect().bottom - column.closest(".body")!.getBoundingClientRect().bottom;
  const columns = pages
    .flatMap((page) => [...page.querySelectorAll<HTMLElement>(".column")])
    .filter((column) => column.lastElementChild?.matches(":not(.plate)"));
  const over = columns.map((column) => ({ column, excess: excessOf(column) })).filter(({ excess }) => excess > 1);
  for (const { column, excess } of over) {
    const rows = column.querySelectorAll(".scroll:first-of-type tbody > tr").length;
    for (const block of column.children as HTMLCollectionOf<HTMLElement>) {
      const slack = parseFloat(block.style.getPropertyValue("--slack") || "0");
      if (rows) block.style.setProperty("--slack", `${Math.max(-3, slack - excess / rows - 0.05)}px`);
    }
  }
  return over
    .filter(({ column }) => excessOf(column) > 3)
    .map(({ column }) => misfitOf("tall", column.lastElementChild!));
}

/** The characters in a text that would print as an empty box: they measure exactly as one that no font has. */
export function missingCharacters(text: string): string[] {
  const unusual = new Set(text.match(/[^\0-\u024f\u2010-\u2026\p{C}\p{Z}\p{M}]|\p{Co}|\p{Cn}/gu));
  if (!unusual.size) return [];
  const canvas = document.createElement("canvas").getContext("2d")!;
  canvas.font = `100px ${getComputedStyle(document.documentElement).getPropertyValue("--sans")}`;
  const shapeOf = (character: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxLeft } =
      canvas.measureText(character);
    return [width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxLeft].join();
  };
  const box = shapeOf("\u{10FFFD}");
  return [...unusual].filter((character) => shapeOf(character) === box);
}
