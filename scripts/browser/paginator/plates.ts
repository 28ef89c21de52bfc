import { create } from "./pieces.ts";
import { type Misfit, misfitOf } from "./report.ts";

/** Type sizes to try, in points. Smaller than the last can't be read at a table. */
const SIZES = [11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
/** A page's rows are shared over two pages before its type goes below this, where there is a choice. */
const COMFORTABLE = 7;
const FEWEST_IN_A_LINE = 5;

function fitsCells(plate: HTMLElement): boolean {
  return [...plate.querySelectorAll(".cell > div, .cell p, .land .label")].every(
    (each) => each.scrollWidth <= each.clientWidth + 1 && each.scrollHeight <= each.clientHeight + 2,
  );
}

function shrinkToFit(plate: HTMLElement, least: number): boolean {
  return SIZES.filter((size) => size >= least).some((size) => {
    plate.style.setProperty("--size", `${size}pt`);
    return fitsCells(plate);
  });
}

/** Gives a row's cells twice the width, on twice the lines, unless they are already few to a line. */
function halveLines(land: Element): boolean {
  const lines = [...land.querySelectorAll(".line")].filter(({ children }) => children.length > FEWEST_IN_A_LINE);
  for (const line of lines)
    line.after(create("div", "line", ...[...line.children].slice(Math.ceil(line.children.length / 2))));
  return lines.length > 0;
}

/**
 * Fits a page of the chart to its paper: by smaller type, then by moving half of its rows to a page of their own, and
 * for a row that is alone, by wider cells.
 */
export function fitPlate(plate: HTMLElement, keepsToOnePage: boolean): Misfit[] {
  const lands = [...plate.querySelectorAll(".land")];
  if (shrinkToFit(plate, keepsToOnePage || lands.length === 1 ? 0 : COMFORTABLE)) return [];
  if (lands.length === 1) {
    if (halveLines(lands[0]!)) return fitPlate(plate, keepsToOnePage);
    plate.classList.add("broken");
    return shrinkToFit(plate, 0)
      ? []
      : [
          misfitOf("plate", plate, [
            `${plate.querySelector(".banner > *")!.textContent}, ${lands[0]!.querySelector(".label")!.textContent}`,
          ]),
        ];
  }
  const rest = plate.cloneNode(true) as HTMLElement;
  const heading = rest.querySelector(".banner > *")!;
  heading.replaceWith(create("p", "", heading.textContent));
  rest.querySelector(".lands")!.replaceChildren(...lands.slice(Math.ceil(lands.length / 2)));
  plate.after(rest);
  return [plate, rest].flatMap((half) => fitPlate(half, keepsToOnePage));
}
