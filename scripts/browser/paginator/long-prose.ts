import type { Bench } from "./bench.ts";
import type { Slice } from "./column.ts";
import { heightOfElement, linesOf, type Measured } from "./measure.ts";
import { spareRange } from "./ranges.ts";

type Point = [text: Text, offset: number];

/** A browser takes longer to find each word's box the longer its paragraph is. This is some pages of text. */
const MOST_LETTERS = 20_000;

/** Cuts a vast paragraph into runs, between words, before it is laid out. The last line of each may be short. */
export function cutVastParagraph(block: HTMLElement): void {
  const paragraph = block.querySelector(":scope.prose > p:first-child");
  if (!paragraph || paragraph.textContent.length < 2 * MOST_LETTERS) return;
  let [run, letters]: [Node[], number] = [[], 0];
  for (let node = paragraph.firstChild; node; node = node.nextSibling) {
    const space = node instanceof Text ? node.data.indexOf(" ", MOST_LETTERS - letters) : -1;
    run.push(node);
    letters += node.textContent!.length;
    if (space < 0) continue;
    const rest = (node as Text).splitText(space + 1);
    const before = block.cloneNode() as HTMLElement;
    before.appendChild(paragraph.cloneNode() as Element).append(...run);
    block.before(before);
    block.classList.add("run-on");
    [run, letters] = [[], 0];
    // The walk goes on from what is now the paragraph's first node.
    node = paragraph.insertBefore(new Text(), rest);
  }
}

function isBelow(text: Text, offset: number, y: number): boolean {
  // A character alone may have no box, if it is a space; and after a hyphen its first box is on the line above.
  const range = spareRange();
  range.setStart(text, Math.max(0, offset - 8));
  range.setEnd(text, offset + 1);
  const box = [...range.getClientRects()].findLast(({ width }) => width);
  return Boolean(box && (box.top + box.bottom) / 2 >= y);
}

/** For each of these heights, from the top down: the first character of an element whose line has its middle at or below it. */
function firstsBelow(element: Element, heights: readonly number[]): (Point | undefined)[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = walker.nextNode() as Text | null;
  return heights.map((y) => {
    for (; text; text = walker.nextNode() as Text | null) {
      let [low, high] = [0, text.data.trimEnd().length - 1];
      if (high < 0 || !isBelow(text, high, y)) continue;
      while (low < high) {
        const middle = (low + high) >> 1;
        if (isBelow(text, middle, y)) high = middle;
        else low = middle + 1;
      }
      return [text, low];
    }
    return undefined;
  });
}

/** A range from a point, which starts outside any element that the point is the very start of. */
function rangeFrom(block: HTMLElement, point?: Point, range: Range = document.createRange()): Range {
  range.selectNodeContents(block);
  if (!point) return range;
  range.setStart(...point);
  while (!range.startOffset && range.startContainer !== block) range.setStartBefore(range.startContainer);
  return range;
}

/**
 * Cuts prose that no column could hold into runs of a few lines, between which a column may end. The cuts are at the
 * starts of lines, so the runs join without a seam. Plain paragraphs, lists and tables have rows to be split between.
 */
export function cutLongProse(block: HTMLElement, columnHeight: number): void {
  const isTall = (element: Element): boolean => heightOfElement(element) > columnHeight * 0.9;
  if (!block.matches(".prose, .group") || !isTall(block) || block.querySelector("table") || linesOf(block)) return;
  const items = [...block.querySelectorAll(":scope > :is(ul, ol) > li")];
  if (items.length && !items.some(isTall)) return;
  const { top, height } = block.getBoundingClientRect();
  const runs = Math.ceil(height / (columnHeight / 10));
  const heights = Array.from({ length: runs - 1 }, (_, index) => top + (height * (index + 1)) / runs);
  const cuts = firstsBelow(block, heights);
  for (const [text, offset] of cuts.filter((cut) => cut !== undefined).reverse()) {
    if (!block.contains(text) || offset >= text.length) continue;
    const range = rangeFrom(block, [text, offset], spareRange());
    if (range.startContainer === block && !range.startOffset) continue;
    const rest = block.cloneNode(false) as HTMLElement;
    rest.classList.add("run-on");
    rest.append(range.extractContents());
    block.after(rest);
  }
}

/** Where the lines of a paragraph start, of those at which it has been split. */
const lineStarts = new WeakMap<HTMLElement, Map<number, Point | undefined>>();

/** Finds where each of these slices starts in its text, if it is part of a paragraph. */
export async function findLineStarts(slices: readonly Slice<Measured>[], bench: Bench): Promise<void> {
  const wanted = new Map<HTMLElement, { block: Measured; lines: number[] }>();
  for (const { block, from } of slices) {
    if (!from || block.rows || lineStarts.get(block.element)?.has(from)) continue;
    if (!wanted.has(block.element)) wanted.set(block.element, { block, lines: [] });
    wanted.get(block.element)!.lines.push(from);
  }
  const jobs = [...wanted.values()].map((each) => ({
    ...each,
    shell: each.block.shell,
    make: () => [each.block.element],
  }));
  await bench.run(jobs, (_, batch) =>
    batch.map(({ block: { element, split }, lines }) => {
      const known = lineStarts.get(element) ?? lineStarts.set(element, new Map()).get(element)!;
      const { top } = element.getBoundingClientRect();
      const heights = lines.map((line) => top + line * split!.rows[0]!);
      firstsBelow(element, heights).forEach((point, index) => known.set(lines[index]!, point));
    }),
  );
}

/** A copy of some of a paragraph's lines. */
export function linesBetween({ block: { element }, from, to }: Slice<Measured>): HTMLElement {
  const starts = lineStarts.get(element)!;
  const [range, end] = [rangeFrom(element, starts.get(from)), starts.get(to)];
  if (end) {
    const { startContainer, startOffset } = rangeFrom(element, end);
    range.setEnd(startContainer, startOffset);
  }
  const contents = range.cloneContents();
  // A word that was broken at the end of the last line still needs its hyphen.
  if (end && contents.textContent.endsWith("\u00ad")) lastTextIn(contents).appendData("-");
  const piece = wrappedAs(range.commonAncestorContainer, element, contents);
  piece.classList.toggle("run-on", from > 0);
  piece.classList.toggle("runs-over", Boolean(end));
  return piece;
}

/** Puts contents inside copies of the elements from `inner` out to `outer`. */
function wrappedAs(inner: Node, outer: HTMLElement, contents: Node): HTMLElement {
  if (!(inner instanceof Element)) return wrappedAs(inner.parentNode!, outer, contents);
  const copy = inner.cloneNode() as HTMLElement;
  copy.append(contents);
  return inner === outer ? copy : wrappedAs(inner.parentNode!, outer, copy);
}

function lastTextIn(node: Node): Text {
  const last = [...node.childNodes].findLast(({ textContent }) => textContent);
  return last ? lastTextIn(last) : (node as Text);
}
