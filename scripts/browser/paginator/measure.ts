import { heightOfRowsAlike } from "./abridge.ts";
import type { Block } from "./column.ts";

/** A block and its element, measured once at its final width. */
export interface Measured extends Block {
  element: HTMLElement;
  /** A long, narrow table prints in two lanes, side by side; one of its `split.rows` is then a row of each. */
  lanes: 1 | 2;
  /** The element whose children are its rows. */
  rows?: Element;
  /** Its table's columns in percent, so that every piece of it has the same. */
  widths?: number[];
}

export const heightOfElement = (element: Element): number => element.getBoundingClientRect().height;

/** The blocks under an element, each marked with its definition, since it will be moved out of it. */
export function blocksIn(parent: Element): HTMLElement[] {
  const blocks = [...parent.querySelectorAll<HTMLElement>(".block, .prose")];
  for (const block of blocks) {
    const definition = block.closest<HTMLElement>(".definition");
    if (definition)
      Object.assign(block.dataset, {
        owner: definition.dataset.id,
        number: definition.dataset.number,
        title: definition.dataset.title,
      });
  }
  return blocks;
}

export function isTooWide(element: HTMLElement): boolean {
  return [element, ...element.querySelectorAll(".scroll")].some((each) => each.scrollWidth > each.clientWidth + 1);
}

/** How many lines the rows of a block's table take, on average. */
export function linesPerRow(element: HTMLElement): number {
  const body = element.querySelector("tbody");
  if (!body?.rows.length) return 1;
  const size = parseFloat(getComputedStyle(body).fontSize);
  return (heightOfElement(body) / body.rows.length - 0.32 * size) / (1.1 * size);
}

export function columnCount(element: HTMLElement): number {
  return element.querySelector("tr")?.cells.length ?? 0;
}

/** A line or two between a heading and a table or a list would be as stranded as the heading alone. */
function isLeadIn(element: HTMLElement): boolean {
  return (
    element.matches(".keep:not(.opening) + .prose:has(+ .definition, + .prose > :is(ul, ol))") &&
    heightOfElement(element) < 2.5 * parseFloat(getComputedStyle(element).lineHeight)
  );
}

/** Where the first of an element's children starts, and how far it is from each to the next. */
function rowsIn(parent: Element): { top: number; heights: number[] } {
  const [rows, box, alike] = [[...parent.children], parent.getBoundingClientRect(), heightOfRowsAlike(parent)];
  if (alike)
    return {
      top: box.top,
      heights: rows.map((row) => (row.hasAttribute("data-alike") ? alike : heightOfElement(row))),
    };
  const tops = rows.map((row) => row.getBoundingClientRect().top);
  return { top: tops[0]!, heights: tops.map((top, index) => (tops[index + 1] ?? box.bottom) - top) };
}

/** Reads a block's heights. Only one taller than `splitsAbove` has its rows read. This changes nothing, so the layout is done once. */
export function measure(element: HTMLElement, splitsAbove: number): Measured {
  const { owner, number } = element.dataset;
  const has = (name: string): boolean => element.classList.contains(name);
  const body = element.querySelector("tbody");
  const block: Measured = {
    element,
    // 27 and 27B keep their order, as the parts of one definition do.
    owner: number ? `#${parseInt(number)}` : owner,
    height: heightOfElement(element),
    gap: parseFloat(getComputedStyle(element).marginTop),
    wide: has("wide"),
    plate: has("plate"),
    keep: has("keep") || isLeadIn(element),
    opens: has("opening"),
    give: body?.rows.length ?? 0,
    lanes: element.hasAttribute("data-narrow") ? 2 : 1,
    rows: element.querySelector("tbody, [data-rows], :scope.prose > :is(ul, ol)") ?? undefined,
  };
  if (!block.rows?.children.length || block.plate || (block.height <= splitsAbove && block.lanes === 1)) return block;

  const [box, rowsBox] = [element.getBoundingClientRect(), block.rows.getBoundingClientRect()];
  const { top, heights } = rowsIn(block.rows);
  let rows = heights;
  if (block.lanes === 2) rows = Array<number>(Math.ceil(rows.length / 2)).fill(rows.reduce((a, b) => Math.max(a, b)));
  const sumOf = (selector: string): number =>
    [...element.querySelectorAll(selector)].reduce((sum, each) => sum + heightOfElement(each), 0);
  const foot = sumOf("[data-last]");
  // The rule under a table, and a card's frame, close every piece.
  const head = top - box.top + (box.bottom - rowsBox.bottom - foot);
  // "Continued" may push a long title onto another line.
  const spareLine = element.querySelector(".title, .caption")
    ? 1.5 * parseFloat(getComputedStyle(element).fontSize)
    : 0;
  const table = body?.parentElement;
  return {
    ...block,
    height: head + rows.reduce((a, b) => a + b) + foot,
    give: block.give && rows.length,
    split: { rows, head, foot, headAgain: head - sumOf("[data-first], .steps") + spareLine },
    widths: table
      ? [...table.querySelector("tr")!.cells].map(
          (cell) => (100 * cell.getBoundingClientRect().width) / table.getBoundingClientRect().width,
        )
      : undefined,
  };
}
