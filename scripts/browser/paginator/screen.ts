import type { Bench, BenchJob } from "./bench.ts";
import { type Body, bodyOf, jobOf, kindOf, withSlotsFilled } from "./blocks.ts";
import { contentsOf } from "./contents.ts";
import { deal } from "./deal.ts";
import type { Section, Unit } from "./flow.ts";
import { heightOfElement } from "./measure.ts";
import { bestFit, type Columns, FIXED, leftOver, loosened, NARROWEST_COLUMN_PX, packingOf } from "./panel-fit.ts";
import { create, elementOf, planBands, taken } from "./pieces.ts";
import type { Plan, PlannedPage } from "./plan.ts";
import { type Misfit, misfitNote, misfitOf } from "./report.ts";

/** What a panel shows: a block of a fixed size, and beside it the others as they fit, or the names of those that don't. */
interface Filled {
  fixed?: HTMLElement;
  fit?: { columns: Columns; size: number };
  misfit?: Misfit;
}

/** Sets each panel as one page. One marked `data-deal` becomes as many as it takes. */
export async function planScreen(sections: Section[], bench: Bench): Promise<Plan> {
  const panels: { banner: HTMLElement; height: number; filled: Filled }[] = [];
  const misfits: Misfit[] = [];
  for (const { shell, units } of sections) {
    const body = await bodyOf(shell, bench);
    const [banner] = await bench.run([jobOf(units[0]!, undefined, shell, "banner")], ([holder]) => [
      fitTitle(holder!.firstElementChild as HTMLElement),
    ]);
    const placed = units.slice(1).filter(({ lead }) => !lead.matches(".page-break, .column-break"));
    const all =
      "deal" in shell.dataset ? dealtPanels(shell, placed, body, bench) : fitted(handOf(shell, placed), body, bench);
    for (const filled of await all) {
      panels.push({ banner: banner!, height: body.height, filled });
      const { place } = shell.dataset;
      if (filled.misfit) misfits.push(place ? { ...filled.misfit, owner: undefined, place } : filled.misfit);
    }
  }
  const pages = panels.map(({ banner, height, filled }, index) =>
    pageOf(banner, [index + 1, panels.length], height, filled, bench.isOnce),
  );
  return { pages, misfits };
}

function handOf(shell: HTMLElement, units: readonly Unit[]): BenchJob {
  const made = ({ make, place }: Unit): Node => {
    const holder = withSlotsFilled(create("div", "", make()));
    if (place) holder.firstElementChild!.setAttribute("data-place", place);
    return holder;
  };
  const key = `panel ${kindOf(shell)} ${units.map(({ key, place }) => `${key} ${place}`).join()}`;
  return { key, shell, make: () => units.map(made) };
}

/** Dealt panels are full as they come. Only one that ends a run, and so may have room to spare, is fitted again. */
async function dealtPanels(shell: HTMLElement, units: Unit[], body: Body, bench: Bench): Promise<Filled[]> {
  const { panels, size, isCramped } = await deal(shell, units, body, bench);
  const flows = (columns?: Columns): boolean => Boolean(columns && !columns[0]![0]!.block.full);
  const filled: Filled[] = [];
  for (const [index, columns] of panels.entries()) {
    const slices = columns.flat();
    const key = `hand ${slices.map(({ block, from, to }) => `${contentsOf(block.element).serial} ${from} ${to}`)}`;
    const make = (): Node[] => slices.map((slice) => elementOf(slice, bench.isOnce));
    // A table that is continued keeps its size.
    const isSet = flows(columns) && (flows(panels[index + 1]) || slices[0]!.from);
    if (isSet && !isCramped) filled.push({ fit: { columns, size } });
    else filled.push(...(await fitted({ key, shell, make }, body, bench)));
  }
  return filled;
}

async function fitted(hand: BenchJob, { height }: Body, bench: Bench): Promise<Filled[]> {
  return (await bench.run([hand], ([holder]) => [fill(holder!, height)]))[0]!;
}

/** Fits a holder's blocks to a panel. Of those of a fixed size, only one that leaves room for a column shares it. */
function fill(holder: HTMLElement, height: number): Filled[] {
  const all = loosened(holder);
  const [fixed, blocks] = [all.filter((each) => each.matches(FIXED)), all.filter((each) => !each.matches(FIXED))];
  if (!blocks.length) return fixed.length ? fixed.map((each) => ({ fixed: each })) : [{}];
  const beside = fixed.find(({ offsetWidth }) => holder.clientWidth - offsetWidth > 1.2 * NARROWEST_COLUMN_PX);
  if (beside) holder.style.width = `calc(100% - var(--gutter) - ${beside.getBoundingClientRect().width}px)`;
  holder.replaceChildren(...blocks);
  keepFirstBoxes(holder);
  const panel = { holder, blocks, height };
  const fit = bestFit(panel);
  const misfit = fit ? undefined : misfitOf("panel", blocks[0]!, leftOver(panel));
  return [...fixed.filter((each) => each !== beside).map((each) => ({ fixed: each })), { fixed: beside, fit, misfit }];
}

function pageOf(
  banner: HTMLElement,
  [number, count]: [number, number],
  height: number,
  { fixed, fit, misfit }: Filled,
  isOnce: boolean,
): PlannedPage {
  const columns = fit?.columns.map((slices) => ({
    slices: slices.map((each) => ({ ...each })),
    room: height,
    notes: [],
  }));
  const bands = columns ? [{ gap: 0, height, columns, runsOn: true }] : [];
  const { look, placings, elements } = planBands(bands, packingOf(height, 0, fit?.size ?? 0), isOnce);
  const sides = fixed ? [{ block: { element: fixed }, from: 0, to: 1 }] : [];
  return {
    look: [contentsOf(banner).serial, number, count, fit?.size, misfit?.names, look].join(),
    placings: [...sides, ...placings],
    build() {
      const title = banner.cloneNode(true) as HTMLElement;
      const counter = title.lastElementChild!;
      counter.textContent = counter.textContent.replace("{number}", String(number)).replace("{count}", String(count));
      const body = create("div", "body", ...sides.map((side) => taken(side, isOnce)), ...elements());
      keepFirstBoxes(body);
      if (fit) body.style.setProperty("--size", `${fit.size}pt`);
      if (misfit) body.append(misfitNote([misfit]));
      return create("div", "page loose panel", title, body);
    },
  };
}

/** A long title gets smaller type, and then a second line. */
function fitTitle(banner: HTMLElement): HTMLElement {
  const title = banner.querySelector("h1")!;
  for (let em = 1.8; em > 0.6 && heightOfElement(title) > heightOfElement(banner); em -= 0.1)
    title.style.fontSize = `max(7.5pt, ${em}em)`;
  return banner;
}

/** Tables that share a pool share one set of tick boxes on a panel. */
function keepFirstBoxes(holder: HTMLElement): void {
  const seen = new Set<string | undefined>();
  for (const boxes of holder.querySelectorAll<HTMLElement>(".pool > .boxes")) {
    if (seen.has(boxes.dataset.pool)) boxes.remove();
    seen.add(boxes.dataset.pool);
  }
}
