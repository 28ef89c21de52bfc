import type { Roll, Step } from "../../core/roll/recorder.ts";
import { definitionPath, rowFragment } from "../../core/site/addresses.ts";
import { element, findAll, site } from "../page/document.ts";
import { say } from "../page/words.ts";
import { pages } from "./parcel.ts";

const MOST_STEPS = 200;

/** Lights up the rows that these steps landed on, and no others. Returns them in the page's order. */
export function lightRows(steps: readonly Pick<Step, "source" | "row">[]): HTMLElement[] {
  for (const row of findAll("[data-row][aria-current]")) row.ariaCurrent = null;
  const selectors = steps.map(({ source, row }) => `[data-source="${CSS.escape(source)}"] [data-row="${row}"]`);
  const rows = steps.length ? findAll([...new Set(selectors)].join()) : [];
  for (const row of rows) row.ariaCurrent = "true";
  return rows;
}

function stepItem(step: Step, showsFaces: boolean, onclick: () => void): HTMLElement {
  const { die, faces, total, says, source, row, depth, typed } = step;
  const detail = showsFaces && (faces.length > 1 || faces[0] !== total) ? ` (${faces.join(", ")})` : "";
  const item = element(
    "li",
    {},
    element("span", { className: typed ? "die typed" : "die" }, `${die} `, element("b", {}, `${total}`), `${detail} `),
    element("a", { href: site.root + definitionPath(pages.get(source)!) + rowFragment(source, row) }, says),
    element("button", { type: "button", onclick, title: say("Reroll"), ariaLabel: `${say("Reroll")}: ${says}` }),
  );
  item.style.setProperty("--depth", `${Math.min(depth, 4)}`);
  return item;
}

/** A roll's result and its steps. `summed` is the step whose total alone was typed, so that its faces are not known. */
export function resultOf(
  { text, steps, interval }: Roll,
  summed: number[] | undefined,
  rollAgain: (step: Step) => void,
): HTMLElement[] {
  const items = steps.slice(0, MOST_STEPS).map((step) => stepItem(step, step.faces !== summed, () => rollAgain(step)));
  const remarks = [
    interval ? say("One check every {interval}", { interval: say(interval) }) : "",
    steps.length > MOST_STEPS ? say("The first {shown} of {count}", { shown: MOST_STEPS, count: steps.length }) : "",
  ];
  return [
    element("p", { className: "outcome" }, text),
    element("ol", { className: "trail" }, ...items),
    element("p", { className: "remark" }, remarks.filter(Boolean).join(" · ")),
  ];
}
