/** The panels of a screen whose author lists none: as few as will do, in one size of type. */
import { abridge, heightOfRowsAlike } from "./abridge.ts";
import type { Bench } from "./bench.ts";
import { type Body, jobOf } from "./blocks.ts";
import type { Unit } from "./flow.ts";
import type { Measured } from "./measure.ts";
import { pack } from "./pack.ts";
import {
  columnCounts,
  type Columns,
  FIXED,
  isUnsightly,
  loosened,
  measureForPanel,
  packingOf,
  setAt,
} from "./panel-fit.ts";

/** In points. The first settles how many panels there are. */
const SIZES = Array.from({ length: 16 }, (_, step) => 8 * 1.04 ** step);
/** Each size that is tried costs a layout, so a large book's is chosen on this many of its definitions. */
const SAMPLE = 24;

export interface Dealt {
  panels: Columns[];
  size: number;
  isCramped: boolean;
  /** How many tables have each row on one line, with room to spare. */
  roomy: number;
}

export async function deal(shell: HTMLElement, units: readonly Unit[], body: Body, bench: Bench): Promise<Dealt> {
  const sample = units.filter((_, index) => index % Math.ceil(units.length / SAMPLE) === 0);
  const at = (some: readonly Unit[], columns: number, size: number): Promise<Dealt> =>
    dealAt(shell, some, { ...body, columns }, size, bench);
  for (let columns = columnCounts(body.width)[0]!; ; columns--) {
    const least = await at(sample, columns, SIZES[0]!);
    let [low, high] = [0, least.isCramped || least.panels.length < 2 ? 0 : SIZES.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      const { panels, isCramped, roomy } = await at(sample, columns, SIZES[middle]!);
      if (isCramped || roomy < least.roomy || panels.length > least.panels.length) high = middle - 1;
      else low = middle;
    }
    let all = await at(units, columns, SIZES[low]!);
    if (all.isCramped && low) all = await at(units, columns, SIZES[0]!);
    if (!all.isCramped || columns === 1) return all;
  }
}

async function dealAt(
  shell: HTMLElement,
  units: readonly Unit[],
  { height, columns }: Body,
  size: number,
  bench: Bench,
): Promise<Dealt> {
  const sized = shell.cloneNode() as HTMLElement;
  setAt(sized, columns, size);
  // Each unit may be laid out several times.
  const jobs = units.map((unit) =>
    jobOf({ ...unit, make: () => unit.make().cloneNode(true) }, undefined, sized, `deal ${columns} ${size}`),
  );
  const results = await bench.run(jobs, (holders) => {
    const each = holders.map(loosened);
    abridge(holders);
    return each.map((own) => ({
      isCramped: own.some((block) => !block.matches(FIXED) && isUnsightly(block, size)),
      blocks: own.map((block): Measured => ({
        ...measureForPanel(block, height / 2),
        full: block.matches(FIXED),
        isLeft: false,
      })),
    }));
  });
  const blocks = results.flatMap((each) => each.blocks);
  const pages = blocks.length ? pack(blocks, packingOf(height, columns, size), 1, bench.remember) : [];
  const panels = pages.map(([band]) => band!.columns.map(({ slices }) => slices));
  const roomy = blocks.filter(({ rows }) => rows && heightOfRowsAlike(rows)).length;
  return { panels, size, roomy, isCramped: results.some((each) => each.isCramped) };
}
