import { isWhole, type Piece, stackHeight } from "./column.ts";
import { blocksIn, heightOfElement, isTooWide, linesPerRow, measure, type Measured } from "./measure.ts";
import { type Layout, pack } from "./pack.ts";
import { bandElement, create, elementOf } from "./pieces.ts";
import { type Misfit, misfitNote, misfitOf } from "./report.ts";
import { spread } from "./spread.ts";

/** Type sizes in points, from the least that can be read at arm's length. */
const SIZES = Array.from({ length: 40 }, (_, step) => 7.5 * 1.03 ** step);
/** The size at which tables are dealt onto panels when the author lists none. */
const DEALING_SIZE = 8;
const NARROWEST_COLUMN_PX = 150;
const USUAL_COLUMN_PX = 290;
const PX_PER_POINT = 4 / 3;

type Columns = Piece<Measured>[][];

/** A panel's blocks, waiting in `holder` to be measured at some size and number of columns. */
interface Panel {
  holder: HTMLElement;
  blocks: HTMLElement[];
  height: number;
}

/** Ways to fill a panel. A way that is harder to follow must earn its place with larger type. */
const WAYS: { worth: number; arrange(blocks: Measured[], layout: Layout): Columns | undefined }[] = [
  {
    worth: 1,
    arrange: (blocks, layout) =>
      onOnePage(
        blocks.map((block) => ({ ...block, owner: undefined })),
        layout,
        blocks,
        false,
      ),
  },
  { worth: 0.9, arrange: (blocks, layout) => spread(blocks, layout.columns) },
  { worth: 0.78, arrange: (blocks, layout) => onOnePage(blocks, layout, blocks, true) },
];

function onOnePage(packed: Measured[], layout: Layout, blocks: Measured[], splits: boolean): Columns | undefined {
  const [page, more] = pack(packed, layout);
  const columns = more ? undefined : page?.[0]!.columns;
  if (!columns || !(splits || columns.flat().every(isWhole))) return undefined;
  return columns.map((column) => column.map((piece) => ({ ...piece, block: blocks[packed.indexOf(piece.block)]! })));
}

function layoutOf({ height }: Panel, columns: number, size: number): Layout {
  const em = size * PX_PER_POINT;
  return { height, columns, squeeze: 0.1 * em, stretch: 1.1 * em, widen: 2 * em };
}

function setAt({ holder }: Panel, columns: number, size: number): void {
  holder.style.setProperty("--columns", String(columns));
  holder.style.setProperty("--size", `${size}pt`);
}

/** The blocks at this size; nothing if one is wider than a column, or mostly wraps when it needn't. */
function measureAt(panel: Panel, columns: number, size: number): Measured[] | undefined {
  setAt(panel, columns, size);
  const isUnsightly = (block: HTMLElement): boolean =>
    size > 10 && linesPerRow(block) > (block.hasAttribute("data-narrow") ? 1.02 : 1.6);
  if (panel.blocks.some((block) => isTooWide(block) || isUnsightly(block))) return undefined;
  return panel.blocks.map((block) => measure(block, panel.height / 2));
}

/** The numbers of columns that a panel could have, the likeliest first. */
function columnCounts({ holder: { clientWidth } }: Panel): number[] {
  const counts = Array.from(
    { length: Math.max(1, Math.floor(clientWidth / NARROWEST_COLUMN_PX)) },
    (_, index) => index + 1,
  );
  return counts.sort(
    (a, b) => Math.abs(clientWidth / a - USUAL_COLUMN_PX) - Math.abs(clientWidth / b - USUAL_COLUMN_PX),
  );
}

/** The least share of a panel that these blocks fill. It grows as fast as the type does, or faster where lines wrap. */
function shareFilled(blocks: readonly Measured[], { columns, height, squeeze }: Layout): number {
  return blocks.reduce((sum, block) => sum + block.height - block.give * squeeze, 0) / (columns * height);
}

/** The columns and the largest type at which everything fits. */
function bestFit(panel: Panel, counts: readonly number[]): { columns: Columns; size: number } | undefined {
  let best: { columns: Columns; size: number; score: number } | undefined;
  for (const count of counts) {
    const measured = new Map<number, Measured[] | undefined>();
    let largest = Infinity;
    for (const { worth, arrange } of WAYS) {
      const fitsAt = (size: number): boolean => {
        if (size > largest) return false;
        if (!measured.has(size)) measured.set(size, measureAt(panel, count, size));
        const [blocks, layout] = [measured.get(size), layoutOf(panel, count, size)];
        if (blocks) largest = Math.min(largest, size / Math.min(1, shareFilled(blocks, layout)));
        const columns = blocks && arrange(blocks, layout);
        if (!columns || columns.some((column) => !column.length || stackHeight(column, layout.squeeze) > panel.height))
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
function leftOver(panel: Panel): string[] {
  const tries = columnCounts(panel).map((count) => {
    setAt(panel, count, SIZES[0]!);
    const pages = pack(
      panel.blocks.map((block) => measure(block, 0)),
      layoutOf(panel, count, SIZES[0]!),
    );
    const later = pages
      .slice(1)
      .flatMap((bands) => bands.flatMap(({ columns }) => columns.flat().map(({ block }) => block.element)));
    return [...new Set([...later, ...panel.blocks.filter(isTooWide)].map((block) => block.dataset.title!))];
  });
  return (
    tries.filter((names) => names.length).sort((a, b) => a.length - b.length)[0] ??
    panel.blocks.map((block) => block.dataset.title!)
  );
}

/** Deals blocks onto as many panels as they take. All but the last are full, so their `columns` need no search. */
function deal(panel: Panel): { blocks: HTMLElement[]; columns?: number }[] {
  let columns = columnCounts(panel)[0]!;
  const isCramped = (): boolean => (setAt(panel, columns, DEALING_SIZE), panel.blocks.some(isTooWide));
  while (isCramped() && columns > 1) columns--;
  const blocks = panel.blocks.map((block) => measure(block, panel.height / 2));
  const pages = pack(blocks, { ...layoutOf(panel, columns, DEALING_SIZE), squeeze: 0 });
  if (pages.length === 1) return [{ blocks: panel.blocks }];
  return pages.map((bands, index) => ({
    blocks: bands.flatMap((band) => band.columns.flat().map(elementOf)),
    columns: index < pages.length - 1 ? columns : undefined,
  }));
}

/** A long title gets smaller type, and then a second line. */
function fitTitle(banner: HTMLElement): void {
  const title = banner.querySelector("h1")!;
  for (let em = 1.8; em > 0.6 && heightOfElement(title) > heightOfElement(banner); em -= 0.1)
    title.style.fontSize = `max(7.5pt, ${em}em)`;
}

/** Tables that share a pool share one set of tick boxes on a panel. */
function keepFirstBoxes(holder: HTMLElement): void {
  const seen = new Set<string | undefined>();
  for (const boxes of holder.querySelectorAll<HTMLElement>(".pool > .boxes")) {
    if (seen.has(boxes.dataset.pool)) boxes.remove();
    seen.add(boxes.dataset.pool);
  }
}

/** Sets each `.panel` in `flow` as one page; one marked `data-deal` becomes as many as it takes. */
export function setScreen(flow: HTMLElement, misfits: Misfit[]): HTMLElement[] {
  const height = heightOfElement(flow.querySelector(".gauge")!);
  const sources = [...flow.querySelectorAll<HTMLElement>(".panel")];
  const holder = flow.appendChild(create("div", "holder"));
  const hold = (blocks: HTMLElement[]): Panel => (holder.replaceChildren(...blocks), { holder, blocks, height });
  const contents = sources.flatMap((source) => {
    const blocks = blocksIn(source);
    fitTitle(source.querySelector(".banner")!);
    source.remove();
    // Two lanes serve only a table too long for a column; columns do the rest.
    for (const block of blocks) if (block.querySelectorAll("tr").length < 50) block.removeAttribute("data-narrow");
    return (
      source.hasAttribute("data-deal") && blocks.length ? deal(hold(blocks)) : [{ blocks, columns: undefined }]
    ).map((each) => ({ source, ...each }));
  });
  return contents.map(({ source, blocks, columns }, index) => {
    const panel = hold(blocks);
    keepFirstBoxes(holder);
    const fit = blocks.length
      ? (columns && bestFit(panel, [columns])) || bestFit(panel, columnCounts(panel))
      : undefined;
    const banner = source.querySelector(".banner")!.cloneNode(true) as HTMLElement;
    const counter = banner.lastElementChild!;
    counter.textContent = counter.textContent
      .replace("{number}", String(index + 1))
      .replace("{count}", String(contents.length));
    const body = create("div", "body");
    if (fit) {
      body.style.setProperty("--size", `${fit.size}pt`);
      body.append(
        bandElement(
          { gap: 0, height, columns: fit.columns, runsOn: true },
          layoutOf(panel, fit.columns.length, fit.size),
        ),
      );
    } else if (blocks.length) {
      const misfit = misfitOf("panel", source.hasAttribute("data-deal") ? blocks[0]! : source, leftOver(panel));
      misfits.push(misfit);
      body.append(misfitNote([misfit]));
    }
    return create("div", "page loose panel", banner, body);
  });
}
