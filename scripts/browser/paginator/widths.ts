import { columnCount, isFull, isTooWide, linesPerRow } from "./measure.ts";

/** Below this many of its own ems for each column, a table with broken words can't be read. */
const NARROWEST_COLUMN = 2.6;

/** A table of several columns whose rows mostly wrap is easier to read with more room. */
function isCramped(element: HTMLElement): boolean {
  return isTooWide(element) || (columnCount(element) >= 4 && linesPerRow(element) > 1.45);
}

/**
 * Gives each block the least remedy that makes it fit across: one lane, the page's width, smaller type, broken words.
 * Each pass reads every block before it changes any, so that it costs one layout. Returns those that still don't fit.
 */
export function fitWidths(blocks: readonly HTMLElement[], canSpan: boolean): HTMLElement[] {
  const candidates = blocks.filter((block) => !isFull(block));
  const squashed = candidates.filter(
    (block) => block.hasAttribute("data-narrow") && (isTooWide(block) || linesPerRow(block) > 1.02),
  );
  for (const block of squashed) block.removeAttribute("data-narrow");

  let cramped = candidates.filter(isCramped);
  if (canSpan) {
    for (const block of cramped) block.classList.add("wide");
    cramped = cramped.filter(isTooWide);
  }
  for (const block of cramped) block.classList.add("tight");
  cramped = cramped.filter(isTooWide);
  for (const block of cramped) block.classList.add("broken");
  return cramped.filter(
    (block) =>
      isTooWide(block) ||
      block.clientWidth / columnCount(block) < NARROWEST_COLUMN * parseFloat(getComputedStyle(block).fontSize),
  );
}
