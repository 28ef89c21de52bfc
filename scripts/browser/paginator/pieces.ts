import { element as newElement } from "../page/document.ts";
import { isWhole, isWidened, justify, type Packing, type Slice, Stack } from "./column.ts";
import { linesBetween } from "./long-prose.ts";
import type { Measured } from "./measure.ts";
import type { PackedColumn, PageBand } from "./pack.ts";
import type { OnPage } from "./plan.ts";

export function create(
  tag: keyof HTMLElementTagNameMap,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  return newElement(tag, { className }, ...children);
}

/** A measured element for a page. It stays as it is, for the next page that may need it, unless there will be none. */
export function taken({ block: { element, place }, mark }: OnPage, isOnce: boolean, copy?: HTMLElement): HTMLElement {
  const made = copy ?? (isOnce ? element : (element.cloneNode(true) as HTMLElement));
  if (place) made.dataset.place = place;
  if (mark) made.dataset.mark = mark;
  return made;
}

/** A copy of an element, in which `holder` has only the children that are given. */
function withRows(element: Node, holder: Element, rows: readonly Element[]): Node {
  if (!element.contains(holder)) return element.cloneNode(true);
  const copy = element.cloneNode() as Element;
  if (element === holder) copy.setAttribute("data-rows", "");
  for (const child of element === holder ? rows : element.childNodes) copy.append(withRows(child, holder, rows));
  return copy;
}

/** The element of a slice: the whole block, some of its lines, or its title and header around some of its rows. */
export function elementOf(slice: Slice<Measured>, isOnce: boolean): HTMLElement {
  const { block, from, to } = slice;
  if (isWhole(slice) && block.lanes === 1) return taken(slice, isOnce);
  if (!block.rows) return taken(slice, isOnce, linesBetween(slice));
  const { children } = block.rows;
  const count = Math.min(children.length, to * block.lanes) - from * block.lanes;
  const rows = Array.from({ length: count }, (_, index) => children[from * block.lanes + index]!);
  const element = withRows(block.element, block.rows, rows) as HTMLElement;
  const heads = element.querySelector("tr")?.cells;
  block.widths?.forEach((width, index) => (heads![index]!.style.width = `${width}%`));
  element.classList.add("frozen");
  const remove = (selector: string): void => element.querySelectorAll(selector).forEach((each) => each.remove());
  if (to < block.split!.rows.length) remove("[data-last]");
  if (from) {
    remove("[data-first], .steps, .title > .aside");
    markContinued(element);
  }
  const holder = element.querySelector("[data-rows]")!;
  holder.classList.remove("abridged");
  if (holder instanceof HTMLOListElement) holder.start += from;
  if (block.lanes === 2) {
    const first = element.querySelector(".scroll")!;
    const [second, lanes] = [withRows(first, holder, []) as HTMLElement, create("div", "lanes")];
    second.querySelector("[data-rows]")!.append(...[...holder.children].slice(Math.ceil(count / 2)));
    first.replaceWith(lanes);
    lanes.append(first, second);
    element.removeAttribute("data-narrow");
  }
  return taken(slice, isOnce, element);
}

/** A repeated title is not a heading, so that a table has one bookmark. */
function markContinued(element: HTMLElement): void {
  const words = document.documentElement.dataset.continued!;
  const title = element.querySelector(".title");
  title?.firstElementChild!.replaceWith(create("p", "", ...title.firstElementChild!.childNodes));
  title?.append(create("p", "aside", words));
  element.querySelector(".caption")?.append(" ", create("span", "aside", words));
}

const inPixels = (length: number): string => `${Math.floor(length * 16) / 16}px`;

/** The top margin of each of a column's slices, and the slack of its rows. Unless the band `runsOn`, a column is opened only if that makes it full. */
function spacingOf({ slices, room }: PackedColumn, runsOn: boolean, packing: Packing): [gaps: string[], slack: string] {
  const fitted = justify(Stack.of(slices), room, packing);
  const { perRow, perGap } = !runsOn && fitted.hole ? { perRow: 0, perGap: 0 } : fitted;
  const gapOf = ({ block }: Slice, index: number): number =>
    index && block.gap + (isWidened(block, slices[index - 1]!.block) ? perGap : 0);
  return [slices.map(gapOf).map(inPixels), perRow ? inPixels(perRow) : ""];
}

/** What a page's bands hold, how they are spaced, and the way to make their elements. */
export function planBands(
  bands: readonly PageBand<Measured>[],
  packing: Packing,
  isOnce: boolean,
): { look: string; placings: OnPage[]; elements(): HTMLElement[] } {
  const planned = bands.map(({ gap, height, columns, runsOn = false }) => ({
    style: `margin-top:${inPixels(gap)};height:${inPixels(height)}`,
    columns: columns.map((column) => ({
      slices: column.slices,
      notes: column.notes.map((block): OnPage => ({ block, from: 0, to: 1 })),
      spacing: spacingOf(column, runsOn, packing),
    })),
  }));
  const bandElement = ({ style, columns }: (typeof planned)[number]): HTMLElement => {
    const band = create("div", "band");
    band.style.cssText = style;
    for (const { slices, notes, spacing } of columns) {
      const [gaps, slack] = spacing;
      const column = band.appendChild(create("div", "column"));
      slices.forEach((slice, index) => {
        const { style } = column.appendChild(elementOf(slice, isOnce));
        style.marginTop = gaps[index]!;
        if (slice.block.give && slack) style.setProperty("--slack", slack);
      });
      if (!notes.length) continue;
      const foot = column.appendChild(create("div", "footnotes", ...notes.map((note) => taken(note, isOnce))));
      foot.style.setProperty("--columns", String(columns.length));
    }
    return band;
  };
  return {
    look: planned.map(({ style, columns }) => style + columns.map(({ spacing }) => spacing.join()).join("|")).join(),
    placings: planned.flatMap(({ columns }) => columns.flatMap(({ slices, notes }) => [...slices, ...notes])),
    elements: () => planned.map(bandElement),
  };
}
