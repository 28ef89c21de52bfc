import { element as newElement } from "../page/document.ts";
import { isWhole, type Piece } from "./column.ts";
import type { Measured } from "./measure.ts";
import { type Band, isWidened, justify, type Layout } from "./pack.ts";

export function create(
  tag: keyof HTMLElementTagNameMap,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  return newElement(tag, { className }, ...children);
}

/** The rows of each block that has been taken apart. */
const takenRows = new WeakMap<Measured, Element[]>();

function rowsOf(block: Measured): Element[] {
  if (!takenRows.has(block)) {
    takenRows.set(block, [...block.rows!.children]);
    block.rows!.replaceChildren();
    block.rows!.setAttribute("data-rows", "");
    const heads = block.element.querySelector("tr")?.cells;
    block.widths?.forEach((width, index) => (heads![index]!.style.width = `${width}%`));
    block.element.classList.add("frozen");
  }
  return takenRows.get(block)!;
}

/** The element of a piece: the block itself, or a copy of its title and header around some of its rows. */
export function elementOf(piece: Piece<Measured>): HTMLElement {
  const { block, from, to } = piece;
  if (isWhole(piece) && block.lanes === 1) return block.element;
  const rows = rowsOf(block).slice(from * block.lanes, to * block.lanes);
  const element = block.element.cloneNode(true) as HTMLElement;
  const remove = (selector: string): void => element.querySelectorAll(selector).forEach((each) => each.remove());
  if (to < block.split!.rows.length) remove("[data-last]");
  if (from) {
    remove("[data-first], .steps, .title > .aside");
    markContinued(element);
  }
  const holder = element.querySelector("[data-rows]")!;
  if (holder instanceof HTMLOListElement) holder.start += from;
  if (block.lanes === 2) {
    const first = element.querySelector(".scroll")!;
    const [second, lanes] = [first.cloneNode(true) as HTMLElement, create("div", "lanes")];
    second.querySelector("[data-rows]")!.append(...rows.splice(Math.ceil(rows.length / 2)));
    first.replaceWith(lanes);
    lanes.append(first, second);
    element.removeAttribute("data-narrow");
  }
  holder.append(...rows);
  return element;
}

/** A repeated title is not a heading, so that a table has one bookmark. */
function markContinued(element: HTMLElement): void {
  const words = document.documentElement.dataset.continued!;
  const title = element.querySelector(".title");
  title?.firstElementChild!.replaceWith(create("p", "", ...title.firstElementChild!.childNodes));
  title?.append(create("p", "aside", words));
  element.querySelector(".caption")?.append(" ", create("span", "aside", words));
}

/** Sets a band's pieces in their columns. Unless the band `runsOn`, a column is opened only if that makes it full. */
export function bandElement({ gap, height, columns, runsOn }: Band<Measured>, layout: Layout): HTMLElement {
  const band = create("div", "band");
  Object.assign(band.style, { marginTop: `${gap}px`, height: `${height}px` });
  for (const pieces of columns) {
    const fitted = justify(pieces, height, layout);
    const isSlack =
      !runsOn && fitted.perRow >= 0 && (fitted.perRow === layout.stretch || fitted.perGap === layout.widen);
    const { perRow, perGap } = isSlack ? { perRow: 0, perGap: 0 } : fitted;
    const elements = pieces.map((piece, index) => {
      const element = elementOf(piece);
      element.style.marginTop = `${index && piece.block.gap + (isWidened(piece.block, pieces[index - 1]!.block) ? perGap : 0)}px`;
      if (piece.block.give && perRow) element.style.setProperty("--slack", `${Math.floor(perRow * 16) / 16}px`);
      return element;
    });
    band.append(create("div", "column", ...elements));
  }
  return band;
}
