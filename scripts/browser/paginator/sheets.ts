/** From a plan's pages to the sheets that show them, with their page numbers and links. */
import { anchorOf, ANCHORS, contentsOf, LINKS, SLOTS, targetOf } from "./contents.ts";
import { foldingOrder } from "./folding.ts";
import { create } from "./pieces.ts";
import type { OnPage, PlannedPage } from "./plan.ts";
import type { Report } from "./report.ts";

/** One side of a piece of paper: a page, or two to be folded. */
export interface PlannedSheet {
  /** Two sheets with one signature are the same. */
  signature: string;
  placings: OnPage[];
  build(): HTMLElement;
}

/** The page that each definition, chapter and heading starts on. Each placing is given its mark on the way. */
export function startsIn(pages: readonly PlannedPage[]): Map<string, number> {
  const [starts, uses] = [new Map<string, number>(), new Map<string, number>()];
  pages.forEach(({ placings }, index) => {
    for (const placing of placings) {
      const { name, anchors } = contentsOf(placing.block.element);
      placing.mark = `${uses.set(name, (uses.get(name) ?? 0) + 1).get(name)} ${name}`;
      for (const id of anchors) if (!starts.has(id)) starts.set(id, index + 1);
    }
  });
  return starts;
}

/** `bookletPages` is for a document that gives the booklet's page numbers in place of its own. */
export function sheetsOf(
  pages: readonly PlannedPage[],
  starts: ReadonlyMap<string, number>,
  bookletPages?: Report["pages"],
): PlannedSheet[] {
  const pageOf = (id: string): number | undefined => (bookletPages ? bookletPages[id] : starts.get(id));
  const singles = pages.map(({ look, placings, build }, index): PlannedSheet => {
    const parts = placings.map(({ block, from, to, mark }) => {
      const { serial, anchors, slots, targets } = contentsOf(block.element);
      const [own, dead] = [
        anchors.filter((id) => starts.get(id) === index + 1),
        targets.filter((id) => !starts.has(id)),
      ];
      return `${serial} ${from} ${to} ${block.place} ${mark} ${own} ${slots.map(pageOf)} ${dead}`;
    });
    return {
      signature: `${look}\n${parts.join("\n")}`,
      placings,
      build: () => linked(build(), index + 1, starts, pageOf),
    };
  });
  if (!("folded" in document.documentElement.dataset)) return singles;
  return foldingOrder(singles.length).map((numbers) => {
    const sides = numbers.map((number) => singles[number - 1]!);
    return {
      signature: sides.map(({ signature }) => signature).join("\n\n"),
      placings: sides.flatMap(({ placings }) => placings),
      build: () => create("div", "sheet", ...sides.map(({ build }) => build())),
    };
  });
}

/** Makes the first block of each definition and chapter the target of links to it, and fills in page numbers. */
function linked(
  page: HTMLElement,
  number: number,
  starts: ReadonlyMap<string, number>,
  pageOf: (id: string) => number | undefined,
): HTMLElement {
  const given = new Set<string>();
  for (const element of [...(page.matches(ANCHORS) ? [page] : []), ...page.querySelectorAll<HTMLElement>(ANCHORS)]) {
    const id = anchorOf(element);
    if (starts.get(id) === number && !given.has(id)) given.add((element.id = id));
  }
  for (const slot of page.querySelectorAll<HTMLElement>(SLOTS))
    slot.textContent = String(pageOf(slot.dataset.page!) ?? "–");
  dropRepeatedPages(page);
  for (const link of page.querySelectorAll(LINKS)) if (!starts.has(targetOf(link))) link.removeAttribute("href");
  return page;
}

/** A creature in several groups on one page is indexed to that page once. */
function dropRepeatedPages(page: Element): void {
  for (const slot of page.querySelectorAll(`.indexed ${SLOTS}`)) {
    const link = slot.closest("a");
    if (!link || link.textContent !== link.nextElementSibling?.textContent) continue;
    link.nextSibling!.remove();
    link.remove();
  }
}
