import { heightOfRowsAlike } from "./abridge.ts";
import type { BlockBox, NoteBox } from "./column.ts";
import { boxesIn } from "./ranges.ts";

export interface Footnote extends NoteBox {
  element: HTMLElement;
}

/** A block and its element, measured once at its final width. */
export interface Measured extends BlockBox {
  element: HTMLElement;
  /** What it was measured inside. */
  shell: HTMLElement;
  place?: string;
  /** A long, narrow table prints in two lanes, side by side; one of its `split.rows` is then a row of each. */
  lanes: 1 | 2;
  /** The element whose children are its rows. A paragraph has none: its rows are its lines. */
  rows?: Element;
  /** Its table's columns in percent, so that every piece of it has the same. */
  widths?: number[];
  notes?: Footnote[];
  /** It is a line or two of prose. */
  isBrief?: boolean;
}

export const heightOfElement = (element: Element): number => element.getBoundingClientRect().height;

/** The blocks under an element, each marked with its definition, since it will be moved out of it. */
export function blocksIn(parent: Element): HTMLElement[] {
  const blocks = [...parent.querySelectorAll<HTMLElement>(":is(.block, .prose):not([hidden])")];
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

export const isFull = (block: HTMLElement): boolean => block.matches(".full, .plate");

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

/** Where the first of an element's children starts, and how far it is from each to the next. */
export function rowsIn(parent: Element): { top: number; heights: number[] } {
  const [rows, box, alike] = [[...parent.children], parent.getBoundingClientRect(), heightOfRowsAlike(parent)];
  if (alike)
    return {
      top: box.top,
      heights: rows.map((row) => (row.hasAttribute("data-alike") ? alike : heightOfElement(row))),
    };
  const tops = rows.map((row) => row.getBoundingClientRect().top);
  return { top: tops[0]!, heights: tops.map((top, index) => (tops[index + 1] ?? box.bottom) - top) };
}

/** A plain paragraph's lines, if they are all of one height, and enough to part. */
export function linesOf(element: HTMLElement): number[] | undefined {
  if (!element.matches(".prose:not(.keep):has(> p:only-child)")) return undefined;
  const [height, line] = [
    heightOfElement(element),
    parseFloat(getComputedStyle(element.firstElementChild!).lineHeight),
  ];
  const count = Math.round(height / line);
  const isEven = Math.abs(height - count * line) < 1 + count / 50 && !element.querySelector("img");
  return isEven && count >= 4 ? Array<number>(count).fill(height / count) : undefined;
}

/** The lines of a paragraph that end in a hyphen of the browser's, which has a box of its own after its word's. */
function hyphensIn(element: HTMLElement, lineHeight: number): number[] {
  const found: number[] = [];
  const start = element.getBoundingClientRect().top;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode() as Text | null; text; text = walker.nextNode() as Text | null) {
    if (!text.data.includes("\u00ad")) continue;
    const lines = boxesIn(text).map(({ top, bottom }) => Math.floor(((top + bottom) / 2 - start) / lineHeight));
    found.push(...lines.filter((line, index) => line === lines[index - 1]));
  }
  return found;
}

/** Reads a block's heights. Only a table taller than `splitsAbove` has its rows read. This changes nothing, so the layout is done once. */
export function measure(element: HTMLElement, splitsAbove: number): Measured {
  const has = (name: string): boolean => element.classList.contains(name);
  const body = element.querySelector("tbody");
  const { marginTop, lineHeight } = getComputedStyle(element);
  const height = heightOfElement(element);
  const list = element.querySelector(":scope.prose:not(.keep) > :is(ul, ol)");
  const block: Measured = {
    element,
    shell: element.closest("#flow > *")!,
    owner: element.dataset.owner,
    height,
    gap: parseFloat(marginTop),
    wide: has("wide"),
    full: isFull(element),
    isLeft: element.dataset.side === "left",
    keep: has("keep"),
    opens: has("opening"),
    closes: has("colophon"),
    flows: Boolean(list) || element.matches(".prose:not(.keep):has(> p:only-child)"),
    isBrief: has("prose") && height < 2.5 * parseFloat(lineHeight),
    give: body?.rows.length ?? 0,
    lanes: element.hasAttribute("data-narrow") ? 2 : 1,
    rows: list ?? element.querySelector("tbody, [data-rows]") ?? undefined,
  };
  if (block.full) return { ...block, give: 0, lanes: 1 };
  const lines = linesOf(element);
  if (lines)
    return { ...block, split: { rows: lines, head: 0, headAgain: 0, foot: 0 }, hyphens: hyphensIn(element, lines[0]!) };
  if (!block.rows?.children.length || (height <= splitsAbove && block.lanes === 1 && !list)) return block;
  return { ...block, ...splitOf(block), give: list ? 0 : block.give && Math.ceil(block.give / block.lanes) };
}

function splitOf({ element, rows: parent, lanes }: Measured): Pick<Measured, "height" | "split" | "widths"> {
  const [box, rowsBox] = [element.getBoundingClientRect(), parent!.getBoundingClientRect()];
  const { top, heights } = rowsIn(parent!);
  let rows = heights;
  if (lanes === 2) rows = Array<number>(Math.ceil(rows.length / 2)).fill(rows.reduce((a, b) => Math.max(a, b)));
  const sumOf = (selector: string): number =>
    [...element.querySelectorAll(selector)].reduce((sum, each) => sum + heightOfElement(each), 0);
  const foot = sumOf("[data-last]");
  // The rule under a table, and a card's frame, close every piece.
  const head = top - box.top + (box.bottom - rowsBox.bottom - foot);
  // "Continued" may push a long title onto another line.
  const spareLine = element.querySelector(".title, .caption")
    ? 1.5 * parseFloat(getComputedStyle(element).fontSize)
    : 0;
  const table = parent!.closest("table");
  return {
    height: head + rows.reduce((a, b) => a + b) + foot,
    split: { rows, head, foot, headAgain: head - sumOf("[data-first], .steps") + spareLine },
    widths: table
      ? [...table.querySelector("tr")!.cells].map(
          (cell) => (100 * cell.getBoundingClientRect().width) / table.getBoundingClientRect().width,
        )
      : undefined,
  };
}
