import { columnCount, isTooWide, linesPerRow } from "./measure.ts";

/** Below this many of its own ems for each column, a table with broken words can't be read. */
const NARROWEST_COLUMN = 2.6;

/** A table of several columns whose rows mostly wrap is easier to read with more room. */
export function isCramped(element: HTMLElement): boolean {
  return isTooWide(element) || (columnCount(element) >= 4 && linesPerRow(element) > 1.45);
}

/**
 * Gives each block the least remedy that makes it fit across: one lane, no odds, the page's width, smaller type, broken words.
 * Each pass reads every block before it changes any, so that it costs one layout. Returns those that still don't fit.
 */
export function fitWidths(blocks: readonly HTMLElement[], canSpan: boolean): HTMLElement[] {
  const candidates = blocks.filter((block) => !block.classList.contains("plate"));
  const squashed = candidates.filter(
    (block) => block.hasAttribute("data-narrow") && (isTooWide(block) || linesPerRow(block) > 1.02),
  );
  for (const block of squashed) block.removeAttribute("data-narrow");

  const crowded = candidates.filter(
    (block) => block.hasAttribute("data-spare-odds") && (isTooWide(block) || linesPerRow(block) > 1.2),
  );
  for (const block of crowded) for (const cell of block.querySelectorAll(".odds")) cell.remove();

  let cramped = candidates.filter(isCramped);
  if (canSpan) {
    for (const block of cramped) block.classList.add("wide");
    // A table alone between two wide ones would leave a hole beside it.
    const isWideTable = (block?: HTMLElement): boolean => Boolean(block?.matches(".block.wide"));
    const hemmed = blocks.filter(
      (block, index) =>
        block.matches(".block:not([data-narrow])") && isWideTable(blocks[index - 1]) && isWideTable(blocks[index + 1]),
    );
    for (const block of hemmed) block.classList.add("wide");
    // A heading spans the page with what it heads.
    for (let index = blocks.length - 2; index >= 0; index--) {
      if (blocks[index]!.classList.contains("keep") && blocks[index + 1]!.classList.contains("wide"))
        blocks[index]!.classList.add("wide");
    }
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
