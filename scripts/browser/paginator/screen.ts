import { abridge } from "./abridge.ts";
import type { Bench, BenchJob } from "./bench.ts";
import { bodyOf, jobOf, kindOf, withSlotsFilled } from "./blocks.ts";
import { contentsOf } from "./contents.ts";
import type { Section, Unit } from "./flow.ts";
import { blocksIn, heightOfElement, isTooWide, type Measured } from "./measure.ts";
import { pack, slicesOn } from "./pack.ts";
import {
  bestFit,
  columnCounts,
  type Columns,
  leftOver,
  measureForPanel,
  NARROWEST_COLUMN_PX,
  packingOf,
  setAt,
} from "./panel-fit.ts";
import { create, elementOf, planBands, taken } from "./pieces.ts";
import type { Plan, PlannedPage } from "./plan.ts";
import { type Misfit, misfitNote, misfitOf } from "./report.ts";

/** The size at which tables are dealt onto panels when the author lists none. */
const DEALING_SIZE = 8;
/** A block whose size is its own, such as a map. */
const FIXED = ".beside, .full";

/** What a panel shows: a block of a fixed size, and beside it the others as they fit, or the names of those that don't. */
interface Filled {
  fixed?: HTMLElement;
  fit?: { columns: Columns; size: number };
  misfit?: Misfit;
}

/** Some blocks for a panel, and their number of columns, if that needs no search. */
interface Hand extends BenchJob {
  columns?: number;
}

/** Sets each panel as one page. One marked `data-deal` becomes as many as it takes. */
export async function planScreen(sections: Section[], bench: Bench): Promise<Plan> {
  const panels: { banner: HTMLElement; height: number; filled: Filled }[] = [];
  const misfits: Misfit[] = [];
  for (const { shell, units } of sections) {
    const { height, width } = await bodyOf(shell, bench);
    const [banner] = await bench.run([jobOf(units[0]!, undefined, shell, "banner")], ([holder]) => [
      fitTitle(holder!.firstElementChild as HTMLElement),
    ]);
    const placed = units.slice(1).filter(({ lead }) => !lead.matches(".page-break, .column-break"));
    const hands = "deal" in shell.dataset ? await deal(shell, placed, width, height, bench) : [handOf(shell, placed)];
    const all = await bench.run(hands, (holders, batch) =>
      holders.map((holder, index) => fill(holder, height, batch[index]!.columns)),
    );
    for (const filled of all.flat()) {
      panels.push({ banner: banner!, height, filled });
      const { place } = shell.dataset;
      if (filled.misfit) misfits.push(place ? { ...filled.misfit, owner: undefined, place } : filled.misfit);
    }
  }
  const pages = panels.map(({ banner, height, filled }, index) =>
    pageOf(banner, [index + 1, panels.length], height, filled, bench.isOnce),
  );
  return { pages, misfits };
}

function handOf(shell: HTMLElement, units: readonly Unit[]): Hand {
  const made = ({ make, place }: Unit): Node => {
    const holder = withSlotsFilled(create("div", "", make()));
    if (place) holder.firstElementChild!.setAttribute("data-place", place);
    return holder;
  };
  const key = `panel ${kindOf(shell)} ${units.map(({ key, place }) => `${key} ${place}`).join()}`;
  return { key, shell, make: () => units.map(made) };
}

/** A holder's blocks, taken out of their definitions. Two lanes serve only a table too long for a column. */
function loosened(holder: HTMLElement): HTMLElement[] {
  const blocks = blocksIn(holder);
  for (const block of blocks) if (block.querySelectorAll("tr").length < 50) block.removeAttribute("data-narrow");
  holder.replaceChildren(...blocks);
  return blocks;
}

/** Deals blocks onto as many panels as they take. All but the last are full, so their `columns` need no search. */
async function deal(shell: HTMLElement, units: Unit[], width: number, height: number, bench: Bench): Promise<Hand[]> {
  let [columns, blocks]: [number, Measured[]] = [columnCounts(width)[0]! + 1, []];
  for (let isCramped = true; isCramped && columns > 1;) {
    const sized = shell.cloneNode() as HTMLElement;
    setAt(sized, --columns, DEALING_SIZE);
    // Each unit may be laid out at several widths.
    const jobs = units.map((unit) =>
      jobOf({ ...unit, make: () => unit.make().cloneNode(true) }, undefined, sized, `deal ${columns}`),
    );
    const results = await bench.run(jobs, (holders) => {
      const each = holders.map(loosened);
      abridge(holders);
      return each.map((own) => ({
        isCramped: own.some((block) => !block.matches(FIXED) && isTooWide(block)),
        blocks: own.map((block) => ({
          ...measureForPanel(block, height / 2),
          full: block.matches(FIXED),
          isLeft: false,
        })),
      }));
    });
    [isCramped, blocks] = [results.some((each) => each.isCramped), results.flatMap((each) => each.blocks)];
  }
  const pages = blocks.length ? pack(blocks, { ...packingOf(height, columns, DEALING_SIZE), squeeze: 0 }) : [];
  return pages.map(slicesOn).map((slices, index) => {
    const count = index < pages.length - 1 ? columns : undefined;
    return {
      key: `hand ${count} ${slices.map(({ block, from, to }) => `${contentsOf(block.element).serial} ${from} ${to}`)}`,
      shell,
      columns: count,
      make: () => slices.map((slice) => elementOf(slice, bench.isOnce)),
    };
  });
}

/** Fits a holder's blocks to a panel. Of those of a fixed size, only one that leaves room for a column shares it. */
function fill(holder: HTMLElement, height: number, columns?: number): Filled[] {
  const all = loosened(holder);
  const [fixed, blocks] = [all.filter((each) => each.matches(FIXED)), all.filter((each) => !each.matches(FIXED))];
  if (!blocks.length) return fixed.length ? fixed.map((each) => ({ fixed: each })) : [{}];
  const beside = fixed.find(({ offsetWidth }) => holder.clientWidth - offsetWidth > 1.2 * NARROWEST_COLUMN_PX);
  if (beside) holder.style.width = `calc(100% - var(--gutter) - ${beside.getBoundingClientRect().width}px)`;
  holder.replaceChildren(...blocks);
  keepFirstBoxes(holder);
  const panel = { holder, blocks, height };
  const fit = (columns && bestFit(panel, [columns])) || bestFit(panel, columnCounts(holder.clientWidth));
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
