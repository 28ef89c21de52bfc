import type { Bench } from "./bench.ts";
import { jobOf } from "./blocks.ts";
import type { Section } from "./flow.ts";
import { create, taken } from "./pieces.ts";
import type { Plan, PlannedPage } from "./plan.ts";
import { misfitOf } from "./report.ts";

export const isReadyPage = ({ units }: Section): boolean => units.length === 1 && units[0]!.lead.matches(".page");

export const blankPage = (): PlannedPage => ({ look: "blank", placings: [], build: () => create("div", "page blank") });

/** A page that comes whole, such as a cover. Its words are made smaller until they fit. */
export async function readyPage({ shell, units: [unit] }: Section, bench: Bench): Promise<Plan> {
  const [fitted] = await bench.run([jobOf(unit!, undefined, shell, "page")], ([holder]) => {
    const element = holder!.firstElementChild as HTMLElement;
    return [{ element, fits: [...element.querySelectorAll<HTMLElement>(".cover .words")].every(fitWords) }];
  });
  const { element, fits } = fitted!;
  const { place } = unit!;
  const placing = { block: { element, place }, from: 0, to: 1 };
  return {
    pages: [{ look: "ready", placings: [placing], build: () => taken(placing, bench.isOnce) }],
    misfits: fits ? [] : [{ ...misfitOf("tall", element), place }],
  };
}

function fitWords(words: HTMLElement): boolean {
  return [1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3].some((scale) => {
    words.style.setProperty("--scale", String(scale));
    return words.scrollHeight <= words.clientHeight + 1 && words.scrollWidth <= words.clientWidth + 1;
  });
}
