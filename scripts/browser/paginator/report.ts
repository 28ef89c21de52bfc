import type { Misfit, Report } from "../../core/render/report.ts";
import { create } from "./pieces.ts";

export type { Misfit, Report };

export function misfitOf(kind: Misfit["kind"], element: Element, names?: string[]): Misfit {
  const { owner, place } = element.closest<HTMLElement>("[data-owner], [data-place]")?.dataset ?? {};
  return { kind, owner, place, names };
}

/** Says what doesn't fit, for a draft or a preview. */
export function misfitNote(misfits: readonly Misfit[]): HTMLElement {
  const names = misfits.flatMap(({ names, owner, place }) => names ?? owner ?? place ?? []);
  return create("p", "misfits", `${document.documentElement.dataset.misfits} ${names.join(", ")}`);
}

/** Puts that note above a reader's pages, in place of the last. */
export function showMisfits(misfits: readonly Misfit[]): void {
  document.querySelector("body > .misfits")?.remove();
  if (misfits.length) document.body.append(misfitNote(misfits));
}
