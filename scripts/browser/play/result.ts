import type { Roll, Step } from "../../core/roll/recorder.ts";
import { definitionPath, rowFragment } from "../../core/site/addresses.ts";
import { withDieLetter } from "../../core/words/die-letter.ts";
import { element, iconButton, site } from "../page/document.ts";
import { say } from "../page/words.ts";
import { pages } from "../roller/parcel.ts";

const MOST_STEPS = 200;

/** "2d6 9 (6, 3)", "2d6 total 9" or "d20 9 + 2 = 11". */
function throwOf({ die, faces, total, typed, summed, bonus = 0 }: Step & { bonus?: number }): HTMLElement {
  const rolled = total - bonus;
  const showsFaces = !summed && (faces.length > 1 || faces[0] !== rolled);
  return element(
    "span",
    { className: typed ? "die typed" : "die" },
    `${withDieLetter(die, say)} ${bonus ? `${rolled} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ` : ""}`,
    element("b", {}, `${total}`),
    summed ? ` (${say("total")}) ` : showsFaces ? ` (${faces.join(", ")}) ` : " ",
  );
}

function stepItem(step: Step, rollAgain: () => void): HTMLElement {
  const { says, source, row, depth, refused } = step;
  const item = element(
    "li",
    { className: refused ? "refused" : "" },
    throwOf(step),
    element("a", { href: site.root + definitionPath(pages.get(source)!) + rowFragment(source, row) }, says),
    Object.assign(iconButton("again", say("Reroll"), rollAgain), { ariaLabel: `${say("Reroll")}: ${says}` }),
  );
  item.style.setProperty("--depth", `${Math.min(depth, 4)}`);
  return item;
}

/** A roll's result and its steps. The log fills in the losses of the roll that has this `time`. */
export function resultOf(roll: Roll, time: number, rollAgain: (step: Step, place: number) => void): HTMLElement[] {
  const { text, steps, interval } = roll;
  const items = steps.slice(0, MOST_STEPS).map((step, place) => stepItem(step, () => rollAgain(step, place)));
  const remarks = [
    interval ? say("One check every {interval}", { interval: say(interval) }) : "",
    steps.length > MOST_STEPS ? say("The first {shown} of {count}", { shown: MOST_STEPS, count: steps.length }) : "",
  ];
  const losses = element("div", { className: "losses" });
  losses.dataset.time = `${time}`;
  return [
    element("p", { className: "outcome" }, text),
    losses,
    element("ol", { className: "trail" }, ...items),
    element("p", { className: "remark" }, remarks.filter(Boolean).join(" · ")),
  ];
}
