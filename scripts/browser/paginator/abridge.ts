import { SLIVER } from "./column.ts";
import { boxesIn } from "./ranges.ts";

/** How much wider than its estimate a cell that was not measured may be. */
const DOUBT = 1.2;

/** The height of each row that an abridged table leaves out. */
const unmeasured = new WeakMap<Element, number>();

/** Most tables' rows are as tall as the last one's, and a right guess at the blank saves a second layout. */
let likelyHeight = 0;

export function heightOfRowsAlike(rows: Element): number | undefined {
  return unmeasured.get(rows);
}

/**
 * Laying out rows is most of the work of measuring. Where a table's widest plain rows fit on one line with room to
 * spare, those like them are left out of the layout, and a blank of their height stands in for them.
 */
export function abridge(holders: readonly HTMLElement[]): void {
  // A project's own stylesheet may give any row any height.
  if (!("stockStyles" in document.documentElement.dataset)) return;
  const widest = holders.flatMap((holder) => [...holder.querySelectorAll("[data-widest]:not(.frozen *)")]);
  const bodies = [...new Set(widest.map((row) => row.parentElement!))];
  for (const body of bodies) {
    unmeasured.delete(body);
    body.classList.add("abridged");
    leaveRoom(body, likelyHeight);
  }
  const heights = bodies.map(heightOfEachRow);
  bodies.forEach((body, index) => {
    const height = heights[index];
    if (height === undefined) return body.classList.remove("abridged");
    unmeasured.set(body, height);
    leaveRoom(body, (likelyHeight = height));
  });
}

function leaveRoom(body: HTMLElement, rowHeight: number): void {
  body.style.setProperty("--left-out", `${rowHeight * body.querySelectorAll("[data-alike]").length}px`);
}

function heightOfEachRow(body: HTMLElement): number | undefined {
  const widest = [...body.querySelectorAll<HTMLTableRowElement>("[data-widest]")];
  const heights = widest.map((row) => row.getBoundingClientRect().height);
  const areEven = Math.max(...heights) - Math.min(...heights) < SLIVER;
  return areEven && widest.every(({ cells }) => [...cells].every(hasRoom)) ? heights[0] : undefined;
}

function hasRoom(cell: HTMLElement): boolean {
  const { whiteSpace, paddingLeft, paddingRight } = getComputedStyle(cell);
  if (whiteSpace === "nowrap") return true;
  const [line, another] = boxesIn(cell);
  return (
    !another && (line?.width ?? 0) * DOUBT <= cell.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
  );
}
