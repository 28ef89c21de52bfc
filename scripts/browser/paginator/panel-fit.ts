/** The search for the columns and the type size at which a panel's blocks fill it. */
import { abridge } from "./abridge.ts";
import { atomsOf, balance, joined } from "./breaks.ts";
import { type Packing, type Slice, stackHeight } from "./column.ts";
import { blocksIn, isTooWide, linesPerRow, measure, type Measured } from "./measure.ts";
import { spread } from "./spread.ts";

/** Type sizes in points, from the least that can be read at arm's length. */
const SIZES = Array.from({ length: 40 }, (_, step) => 7.5 * 1.03 ** step);
export const NARROWEST_COLUMN_PX = 150;
const USUAL_COLUMN_PX = 290;
const PX_PER_POINT = 4 / 3;

/** A block whose size is its own, such as a map. */
export const FIXED = ".beside, .full";

export type Columns = Slice<Measured>[][];

/** A panel's blocks, waiting in `holder` to be measured at some size and number of columns. */
export interface Fitting {
  holder: HTMLElement;
  blocks: HTMLElement[];
  height: number;
}

/** Ways to fill a panel. A way that is harder to follow must earn its place with larger type. */
const WAYS: { worth: number; arrange(blocks: Measured[], packing: Packing): Columns | undefined }[] = [
  { worth: 1, arrange: (blocks, packing) => inOrder(blocks, packing, false) },
  {
    worth: 0.9,
    // Prose is read in order.
    arrange: (blocks, { columns }) => (blocks.every(({ owner }) => owner) ? spread(blocks, columns) : undefined),
  },
  { worth: 0.78, arrange: (blocks, packing) => inOrder(blocks, packing, true) },
];

function inOrder(blocks: Measured[], packing: Packing, splits: boolean): Columns | undefined {
  const atoms = atomsOf(blocks, { ...packing, height: splits ? packing.height : Infinity });
  let taken = 0;
  return balance(atoms, packing)?.map((count) => joined(atoms.slice(taken, (taken += count))));
}

/** A holder's blocks, taken out of their definitions. Two lanes serve only a table too long for a column. */
export function loosened(holder: HTMLElement): HTMLElement[] {
  const blocks = blocksIn(holder);
  for (const block of blocks) if (block.querySelectorAll("tr").length < 50) block.removeAttribute("data-narrow");
  holder.replaceChildren(...blocks);
  return blocks;
}

/** On a panel nothing spans the columns, and prose stays whole. */
export function measureForPanel(element: HTMLElement, splitsAbove: number): Measured {
  const block = measure(element, splitsAbove);
  return { ...block, wide: false, flows: false, split: block.rows && block.split };
}

export function packingOf(height: number, columns: number, size: number): Packing {
  const em = size * PX_PER_POINT;
  return { height, columns, squeeze: 0.1 * em, stretch: 1.1 * em, widen: 2 * em };
}

export function setAt(holder: HTMLElement, columns: number, size: number): void {
  holder.style.setProperty("--columns", String(columns));
  holder.style.setProperty("--size", `${size}pt`);
}

/** It is wider than its column, or mostly wraps when it needn't. */
export function isUnsightly(block: HTMLElement, size: number): boolean {
  return isTooWide(block) || (size > 10 && linesPerRow(block) > (block.hasAttribute("data-narrow") ? 1.02 : 1.6));
}

/** The blocks at this size; nothing if one is unsightly. */
function measureAt(panel: Fitting, columns: number, size: number): Measured[] | undefined {
  setAt(panel.holder, columns, size);
  abridge([panel.holder]);
  if (panel.blocks.some((block) => isUnsightly(block, size))) return undefined;
  return panel.blocks.map((block) => measureForPanel(block, panel.height / 2));
}

/** The numbers of columns that a panel could have, the likeliest first. */
export function columnCounts(clientWidth: number): number[] {
  const counts = Array.from(
    { length: Math.max(1, Math.floor(clientWidth / NARROWEST_COLUMN_PX)) },
    (_, index) => index + 1,
  );
  return counts.sort(
    (a, b) => Math.abs(clientWidth / a - USUAL_COLUMN_PX) - Math.abs(clientWidth / b - USUAL_COLUMN_PX),
  );
}

/** The least share of a panel that these blocks fill. It grows as fast as the type does, or faster where lines wrap. */
function shareFilled(blocks: readonly Measured[], { columns, height, squeeze }: Packing): number {
  return blocks.reduce((sum, block) => sum + block.height - block.give * squeeze, 0) / (columns * height);
}

/** The columns and the largest type at which everything fits. */
export function bestFit(panel: Fitting): { columns: Columns; size: number } | undefined {
  let best: { columns: Columns; size: number; score: number } | undefined;
  for (const count of columnCounts(panel.holder.clientWidth)) {
    const measured = new Map<number, Measured[] | undefined>();
    let largest = Infinity;
    for (const { worth, arrange } of WAYS) {
      const fitsAt = (size: number): boolean => {
        if (size > largest) return false;
        if (!measured.has(size)) measured.set(size, measureAt(panel, count, size));
        const [blocks, packing] = [measured.get(size), packingOf(panel.height, count, size)];
        if (blocks) largest = Math.min(largest, size / Math.min(1, shareFilled(blocks, packing)));
        const columns = blocks && arrange(blocks, packing);
        if (!columns || columns.some((column) => !column.length || stackHeight(column, packing.squeeze) > panel.height))
          return false;
        best = { columns, size, score: size * worth };
        return true;
      };
      let [low, high] = [SIZES.findIndex((size) => size * worth > (best?.score ?? 0)), SIZES.length - 1];
      if (low < 0 || !fitsAt(SIZES[low]!)) continue;
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (fitsAt(SIZES[middle]!)) low = middle;
        else high = middle - 1;
      }
    }
  }
  return best;
}

/** The definitions that are left over at the smallest type, in the columns that take the most. */
export function leftOver(panel: Fitting): string[] {
  const tries = columnCounts(panel.holder.clientWidth).map((count) => {
    setAt(panel.holder, count, SIZES[0]!);
    abridge([panel.holder]);
    const blocks = panel.blocks.map((block) => measureForPanel(block, 0));
    const packing = packingOf(panel.height, count, SIZES[0]!);
    const fits = blocks.findLastIndex((_, index) => inOrder(blocks.slice(0, index + 1), packing, true));
    const later = panel.blocks.slice(fits + 1);
    return [...new Set([...later, ...panel.blocks.filter(isTooWide)].map((block) => block.dataset.title!))];
  });
  return (
    tries.filter((names) => names.length).sort((a, b) => a.length - b.length)[0] ??
    panel.blocks.map((block) => block.dataset.title!)
  );
}
