import { heightOfElement } from "./measure.ts";

/** The first character of an element that is set at or below `y`. */
function firstBelow(element: Element, y: number): [Text, number] | undefined {
  const range = document.createRange();
  const isBelow = (text: Text, offset: number): boolean => {
    range.setStart(text, offset);
    range.setEnd(text, offset + 1);
    return range.getBoundingClientRect().top >= y;
  };
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode() as Text | null; text; text = walker.nextNode() as Text | null) {
    let [low, high] = [0, text.data.trimEnd().length - 1];
    if (high < 0 || !isBelow(text, high)) continue;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBelow(text, middle)) high = middle;
      else low = middle + 1;
    }
    return [text, low];
  }
  return undefined;
}

/**
 * Cuts a paragraph that no column could hold into runs of a few lines, between which a column may end. The cuts are at
 * the starts of lines, so the runs join without a seam. Lists and tables are split between their rows instead.
 */
export function cutLongProse(block: HTMLElement, columnHeight: number): void {
  const isTall = (element: Element): boolean => heightOfElement(element) > columnHeight * 0.9;
  if (!block.matches(".prose, .group") || !isTall(block) || block.querySelector("table")) return;
  const items = [...block.querySelectorAll(":scope > :is(ul, ol) > li")];
  if (items.length && !items.some(isTall)) return;
  const { top, height } = block.getBoundingClientRect();
  const runs = Math.ceil(height / (columnHeight / 10));
  const cuts = Array.from({ length: runs - 1 }, (_, index) => firstBelow(block, top + (height * (index + 1)) / runs));
  const range = document.createRange();
  for (const [text, offset] of cuts.filter((cut) => cut !== undefined).reverse()) {
    if (!block.contains(text) || offset >= text.length) continue;
    range.selectNodeContents(block);
    range.setStart(text, offset);
    const rest = block.cloneNode(false) as HTMLElement;
    rest.classList.add("run-on");
    rest.append(range.extractContents());
    block.after(rest);
  }
}
