import type { Roll, Step } from "../../core/roll/recorder.ts";
import { thrownWords } from "../../core/roll/thrown.ts";
import { definitionPath, rowFragment } from "../../core/site/addresses.ts";
import { withDieLetter } from "../../core/words/die-letter.ts";
import { element, iconButton, site } from "../page/document.ts";
import { say } from "../page/words.ts";
import { pages } from "../roller/parcel.ts";
import { resultWords } from "../roller/result-words.ts";
import { statBlocksOf } from "../roller/stat-blocks.ts";
import { blocksIn, factsOf, partsOf } from "./encounter.ts";

const MOST_STEPS = 200;

/** "2d6 9 (6, 3)", "2d6 9 (total)" or "d20 9 + 2 = 11", with the total in bold. */
function throwOf(step: Step): HTMLElement {
  const [, sum = "", total, faces = ""] = /^(.*= )?(\S+)(.*)$/.exec(thrownWords(step))!;
  return element(
    "span",
    { className: step.typed ? "die typed" : "die" },
    `${withDieLetter(step.die, say).replace("*", "×")} ${sum}`,
    element("b", {}, total!),
    `${step.summed ? ` (${say("total")})` : faces} `,
  );
}

function stepItem(step: Step, rollAgain: () => void): HTMLElement {
  const { says, source, row, depth, refused } = step;
  const item = element(
    "li",
    { className: refused ? "refused" : "" },
    step.idle ? "" : throwOf(step),
    element("a", { href: site.root + definitionPath(pages.get(source)!) + rowFragment(source, row) }, says),
    Object.assign(iconButton("again", say("Reroll"), rollAgain), { ariaLabel: `${say("Reroll")}: ${says}` }),
  );
  item.style.setProperty("--depth", `${Math.min(depth, 4)}`);
  return item;
}

/** A roll's result and its steps. The log fills in the losses of the roll that has this `time`. */
export function resultOf(
  roll: Roll,
  characters: string | undefined,
  time: number,
  rollAgain: (step: Step, place: number) => void,
): HTMLElement[] {
  const { interval } = roll;
  const steps = roll.steps.filter(({ hitPoints }) => !hitPoints);
  const items = steps.slice(0, MOST_STEPS).map((step, place) => stepItem(step, () => rollAgain(step, place)));
  const remarks = [
    interval ? say("One check every {interval}", { interval: say(interval) }) : "",
    steps.length > MOST_STEPS ? say("The first {shown} of {count}", { shown: MOST_STEPS, count: steps.length }) : "",
  ];
  const losses = element("div", { className: "losses" });
  losses.dataset.time = `${time}`;
  return [
    element("p", { className: "outcome" }, ...resultWords(partsOf(roll).met)),
    factsOf(roll, characters),
    statBlocksOf(blocksIn(roll)),
    losses,
    element("ol", { className: "trail" }, ...items),
    element("p", { className: "remark" }, remarks.filter(Boolean).join(" · ")),
  ];
}
